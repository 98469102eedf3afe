import Configuration
import TextModel

extension CheckedDocument {
  /// In bytes. A neighbor is looked for no farther away.
  private static let neighborReach = 60

  /// What a baseline would list the finding as.
  package func baselineEntry(for finding: Finding) -> Baseline.Entry {
    let (bytes, range) = (text.bytes, finding.range)
    func nearestWord(in side: some Collection<UInt8>) -> [UInt8] {
      let isInWord = { (byte: UInt8) in byte >= 0x80 || (97...122).contains(byte | 0x20) }
      let line = side.prefix(Self.neighborReach).prefix { $0 != 0x0a && $0 != 0x0d }
      return Array(line.drop { !isInWord($0) }.prefix(while: isInWord))
    }
    let start = min(ByteOrderMark.length(in: bytes), range.lowerBound)
    let before = nearestWord(in: bytes[start..<range.lowerBound].reversed()).reversed()
    return Baseline.Entry(
      before: String(decoding: before, as: UTF8.self),
      // A repeated word may span a line's end, whichever kind the checkout has.
      text: finding.word.split(whereSeparator: \.isWhitespace).joined(separator: " "),
      after: String(decoding: nearestWord(in: bytes[range.upperBound...]), as: UTF8.self))
  }

  /// The ranges of the findings that its project's baseline lists.
  package var baselinedRanges: Set<Range<Int>> {
    guard let path, !findings.isEmpty, let old = configuration.baseline?[path], !old.isEmpty else {
      return []
    }
    // Else a hint on the same word could use up the entry of a finding that fails.
    let ordered =
      findings.filter { settings.severity(of: $0.code) != .hint }
      + findings.filter { settings.severity(of: $0.code) == .hint }
    return Set(ordered.map(baselineEntry).indices(listedIn: old).map { ordered[$0].range })
  }
}
