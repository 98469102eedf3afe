import JSONValue
import Platform
import TextModel

/// The commonest strings of one language on the web or in the news: words, names and slips.
struct WebWords {
  typealias Entry = (word: String, probability: Double)

  /// The commonest first, in their own letter case where the source keeps it.
  private(set) var entries: [Entry]
  let keepsCase: Bool

  /// Empty for a language that has no source.
  init(_ language: String, in folders: BuildFolders) throws {
    keepsCase = language != "ru"
    entries = try (keepsCase ? Self.ranked(language, folders) : Self.russianNews(folders))
      .filter { $0.word.allSatisfy(\.isLetter) }
  }

  /// The keys of spaCy's word vectors are hashes of the model's strings, in order of frequency.
  private static func ranked(_ language: String, _ folders: BuildFolders) throws -> [Entry] {
    let paths = files(under: folders.folder(of: "spacy-model-\(language)_core_news_md"))
    guard let keys = paths.first(where: { $0.hasSuffix("/vocab/key2row") }) else { return [] }
    let strings = try JSON(parsing: read(keys.dropLast("key2row".count) + "strings.json")[...])
    let words = Dictionary(
      (strings.strings ?? []).map { (murmurHash(Array($0.utf8)), $0) }
    ) { first, _ in first }
    return messagePackKeys(try read(keys)).enumerated().compactMap { rank, key in
      words[key].map { ($0, probability(atRank: Double(rank))) }
    }
  }

  /// Zipf's law, which falls more steeply beyond the first 10,000 words.
  private static func probability(atRank rank: Double) -> Double {
    0.09 / (rank + 3) * min(1, (10_000 / (rank + 1)).squareRoot())
  }

  /// Of a map of more than 65,535 unsigned integers to others.
  private static func messagePackKeys(_ bytes: [UInt8]) -> [UInt64] {
    var rest = bytes.dropFirst(5)
    func next() -> UInt64? {
      guard let tag = rest.popFirst() else { return nil }
      guard tag >= 0xCC else { return UInt64(tag) }
      let size = 1 << Int(tag - 0xCC)
      defer { rest = rest.dropFirst(size) }
      return rest.prefix(size).reduce(0) { $0 << 8 | UInt64($1) }
    }
    var keys: [UInt64] = []
    while let key = next(), next() != nil { keys.append(key) }
    return keys
  }

  /// Austin Appleby's MurmurHash64A, with spaCy's seed of 1.
  private static func murmurHash(_ bytes: [UInt8]) -> UInt64 {
    let factor: UInt64 = 0xc6a4_a793_5bd1_e995
    func folded(_ value: UInt64) -> UInt64 { value ^ value >> 47 }
    var hash = 1 ^ UInt64(bytes.count) &* factor
    for start in stride(from: 0, to: bytes.count, by: 8) {
      let block = bytes[start...].prefix(8)
      let value = block.reversed().reduce(0) { $0 << 8 | UInt64($1) }
      hash = (hash ^ (block.count == 8 ? folded(value &* factor) &* factor : value)) &* factor
    }
    return folded(folded(hash) &* factor)
  }

  /// Navec's vocabulary, within Natasha: its size, a count for each word, then the words.
  private static func russianNews(_ folders: BuildFolders) throws -> [Entry] {
    let archive = "/natasha/data/emb/navec_news_v1_1B_250K_300d_100q.tar"
    let path = folders.scratch + "/navec.gz"
    try write(run("tar", "-xOf", folders.folder(of: "natasha") + archive, "vocab.bin"), to: path)
    return try read(path).withUnsafeBytes { bytes in
      let numbers = bytes.bindMemory(to: UInt32.self)
      let counts = numbers.dropFirst().prefix(Int(numbers[0])).map(Double.init)
      let total = counts.reduce(0, +)
      let words = bytes[(4 + 4 * counts.count)...].split(separator: 0x0A)
      return zip(words, counts).map { (String(decoding: $0, as: UTF8.self), $1 / total) }
        .sorted { $0.probability > $1.probability }
    }
  }
}
