import Platform
import TextModel

/// The checked contents of a dictionary's two files.
///
/// Hunspell loads missing and broken files without complaint and then rejects every word,
/// so nothing reaches it that has not passed through here.
struct DictionarySource {
  /// The largest dictionaries in use, Turkish and Basque, are under 40 MB.
  static let sizeLimit = 64 << 20
  /// How many entries `scripts` samples, and how many bytes it reads to find each.
  private static let sampleCount = 200
  private static let sampleLength = 200

  let affixes: [UInt8]
  /// The lines of the `.dic` file after its count.
  let entries: ArraySlice<UInt8>
  let transcoder: Transcoder

  init(_ files: DictionaryFiles) throws(DictionaryError) {
    func broken(_ suffix: String, _ cause: String) -> DictionaryError {
      DictionaryError(
        description: "The dictionary \(files.basePath)\(suffix) \(cause). Replace it, "
          + "or install \(LanguageCode(files.language).debianPackage) again.")
    }
    func read(_ suffix: String) throws(DictionaryError) -> [UInt8] {
      let path = files.basePath + suffix
      guard FileStamp(path)?.size ?? 0 <= Self.sizeLimit else {
        throw broken(suffix, "is larger than \(Self.sizeLimit >> 20) MB")
      }
      guard var data = try? File.read(path, limit: Self.sizeLimit) else {
        throw broken(suffix, "cannot be read")
      }
      data.removeFirst(ByteOrderMark.length(in: data))
      return data
    }

    affixes = try read(".aff")
    let encoding = Self.encoding(of: affixes)
    guard let transcoder = Transcoder(encoding: encoding) else {
      throw broken(".aff", "names the unknown encoding \(encoding.debugDescription)")
    }
    self.transcoder = transcoder

    let words = try read(".dic")
    let countLine = words.prefix { $0 != UInt8(ascii: "\n") }
    let digits = countLine.drop(while: \.isBlank).prefix {
      (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0)
    }
    guard let count = Int(String(decoding: digits, as: UTF8.self)), 1...Self.sizeLimit ~= count
    else { throw broken(".dic", "does not start with its number of words") }
    entries = words[countLine.endIndex...].dropFirst()
    // The count is only a hint, but real files come close to it, and an entry takes two bytes.
    guard !entries.allSatisfy(\.isBlank), count < 1000 || entries.count >= 2 * count else {
      throw broken(".dic", "is cut short")
    }
    // Hunspell sizes its hash table by the count, and takes minutes to fill one far too small.
    guard entries.count / 1000 <= count + 1000 else {
      throw broken(".dic", "holds far more words than its first line says")
    }
  }

  /// The scripts of at least one in twenty sampled entries. Rarer ones are symbols or loan words.
  var scripts: Set<Script> {
    var counts: [Script: Int] = [:]
    let step = max(1, entries.count / Self.sampleCount)
    for offset in stride(from: entries.startIndex, to: entries.endIndex, by: step) {
      let nearby = entries[offset...].prefix(Self.sampleLength)
      let line =
        offset == entries.startIndex ? nearby : nearby.drop { $0 != UInt8(ascii: "\n") }.dropFirst()
      let word = transcoder.decode(line.prefix { $0 != UInt8(ascii: "/") && !$0.isBlank }) ?? ""
      for script in Set(word.unicodeScalars.compactMap(Script.init(ofLetter:))) {
        counts[script, default: 0] += 1
      }
    }
    let total = counts.values.reduce(0, +)
    return Set(counts.filter { $0.value * 20 >= total }.keys)
  }

  private static func encoding(of affixes: [UInt8]) -> String {
    var rest = affixes[...]
    while !rest.isEmpty {
      let line = rest.prefix { $0 != UInt8(ascii: "\n") }
      rest = rest[line.endIndex...].dropFirst()
      guard line.starts(with: "SET".utf8) else { continue }
      if let name = line.split(whereSeparator: \.isBlank).dropFirst().first {
        return String(decoding: name.prefix(40), as: UTF8.self)
      }
    }
    return "ISO8859-1"
  }
}

extension UInt8 {
  /// White space or a control character.
  var isBlank: Bool { self <= 0x20 }
}
