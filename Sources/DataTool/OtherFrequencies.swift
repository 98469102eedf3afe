import JSONValue
import Platform
import TextModel

/// Builds the word frequencies of the languages other than English.
enum OtherFrequencies {
  private typealias Counts = [UInt32: Double]

  static func build(_ folders: BuildFolders) throws {
    for language in try folders.store.packs().languages where language != "en" {
      var sources = [
        (try subtitles(language, folders), 0.5), (try manuals(language, folders), 0.25),
      ]
      if language == "ru" { sources.append((try russianNews(folders), 0.5)) }
      var probabilities = Counts()
      // A small source would make each of its words look common, so a full share takes a million.
      let totals = sources.map { counts, _ in counts.values.reduce(0, +) }
      let shares = zip(sources, totals).map { $0.1 * min(1, $1 / 1e6) }
      for (index, source) in sources.enumerated() {
        let factor = shares[index] / shares.reduce(0, +) / totals[index]
        for (word, count) in source.0 { probabilities[word, default: 0] += count * factor }
      }
      guard !probabilities.isEmpty else { continue }
      try folders.store.save(Table(language, .words, wordTable(probabilities)))
    }
  }

  /// pyspellchecker's counts. Words that it did not count at all are listed at 50.
  private static func subtitles(_ language: String, _ folders: BuildFolders) throws -> Counts {
    let folder = folders.folder(of: "pyspellchecker") + "/spellchecker/resources"
    let path = "\(folder)/\(language).json.gz"
    let members = FileStamp(path) == nil ? [] : try JSON(parsing: read(path)[...]).members ?? []
    let counts = members.map { (FoldedHash.of($0.key), Double($0.value.int ?? 0)) }
    return Counts(counts.filter { $0.1 > 50 }, uniquingKeysWith: +)
  }

  /// The translated manuals and messages among the mined packages, which know what films do not.
  private static func manuals(_ language: String, _ folders: BuildFolders) throws -> Counts {
    var counts = Counts()
    func count(_ text: some Collection<UInt8>) {
      for word in String(decoding: text, as: UTF8.self).split(whereSeparator: { !$0.isLetter }) {
        counts[FoldedHash.of(String(word)), default: 0] += 1
      }
    }
    let paths = ["apache2-doc", "python3-django", "wagtail"].map(folders.folder).flatMap(files)
    for path in paths where path.split(separator: "/").contains(language[...]) {
      if path.hasSuffix(".html") {
        forEachChunk(of: try read(path), named: path) { chunk, text in
          for word in chunk.words {
            chunk.withSpelling(of: word, in: text) { count($0.buffer) }
          }
        }
      } else if path.hasSuffix(".po") {
        var isTranslation = false
        for line in try read(path).split(separator: 0x0A) {
          if line.first != UInt8(ascii: "\"") { isTranslation = line.starts(with: "msgstr".utf8) }
          if isTranslation { count(line.drop { $0 != UInt8(ascii: "\"") }) }
        }
      }
    }
    return counts
  }

  /// Navec's vocabulary, within Natasha: its size, a count for each word, then the words.
  private static func russianNews(_ folders: BuildFolders) throws -> Counts {
    let archive = "/natasha/data/emb/navec_news_v1_1B_250K_300d_100q.tar"
    let path = folders.scratch + "/navec.gz"
    try write(run("tar", "-xOf", folders.folder(of: "natasha") + archive, "vocab.bin"), to: path)
    return try read(path).withUnsafeBytes { bytes in
      let numbers = bytes.bindMemory(to: UInt32.self)
      let words = bytes[(4 + 4 * Int(numbers[0]))...].split(separator: 0x0A)
      return Counts(
        zip(words, numbers.dropFirst()).map {
          (FoldedHash.of(String(decoding: $0, as: UTF8.self)), Double($1))
        }, uniquingKeysWith: +)
    }
  }
}
