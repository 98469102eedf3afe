import Configuration
import TextModel

extension CheckedDocument {
  /// In bytes. A neighbor is looked for no farther away.
  private static let neighborReach = 60

  /// What a baseline would list the finding as.
  package func baselineEntry(for finding: Finding) -> Baseline.Entry {
    let (bytes, range, word) = (text.bytes, finding.range, finding.details.word)
    let start = min(ByteOrderMark.length(in: bytes), range.lowerBound)
    let before = Self.nearestWord(in: bytes[start..<range.lowerBound].reversed()).reversed()
    let after = Self.nearestWord(in: bytes[range.upperBound...])
    // A repeated word may span a line's end, whichever kind the checkout has.
    let isPlain = word.utf8.allSatisfy { (0x21..<0x80).contains($0) }
    let inOneLine =
      isPlain ? word : word.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    return Baseline.Entry(
      before: String(decoding: before, as: UTF8.self), text: inOneLine,
      after: String(decoding: after, as: UTF8.self))
  }

  /// The first run of letters in the line. All beyond ASCII counts as letters.
  private static func nearestWord(in side: some Collection<UInt8>) -> [UInt8] {
    var word: [UInt8] = []
    for byte in side.prefix(neighborReach) {
      if byte >= 0x80 || (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(byte | 0x20) {
        word.append(byte)
      } else if !word.isEmpty || byte == 0x0a || byte == 0x0d {
        break
      }
    }
    return word
  }

  /// The ranges of the findings that its project's baseline lists.
  package var baselinedRanges: Set<Range<Int>> {
    guard let path, !findings.isEmpty, let old = configuration.baseline?[path], !old.isEmpty else {
      return []
    }
    // Hints go last, so that one cannot use up the entry of a finding that fails.
    let ordered =
      findings.filter { settings.severity(of: $0.code) != .hint }
      + findings.filter { settings.severity(of: $0.code) == .hint }
    return Set(ordered.map(baselineEntry).indices(listedIn: old).map { ordered[$0].range })
  }
}

extension Finding {
  /// For one that has no place in a text: it stands at the start, and its message says where it is.
  package func atStart(naming place: String) -> Finding {
    Finding(
      range: 0..<0,
      details: FindingDetails(
        code, word: details.word, message: "\(message) (\(place))", guesses: details.guesses,
        kind: details.kind))
  }
}
