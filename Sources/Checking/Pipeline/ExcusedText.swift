import Configuration
import Platform
import TextModel

/// What the patterns of the settings and of a file's directives excuse in it.
struct ExcusedText: Sendable {
  /// Each pattern has its own time, so that a slow one takes nothing from the rest, until so many
  /// have used theirs up.
  private static let slowPatternAllowance = 3
  /// In bytes. A keystroke searches about that much.
  private static let checkpointSpacing = 4 << 10

  private var matches: [PatternMatches]
  /// Those that took too long here, and are not tried again.
  private(set) var slowPatterns: Set<String> = []

  init(by patterns: [Pattern], expectsEdits: Bool = false) {
    let spacing = expectsEdits ? Self.checkpointSpacing : nil
    matches = patterns.map { PatternMatches(of: $0, checkpointSpacing: spacing) }
  }

  mutating func follow(_ edit: TextEdit) {
    for index in matches.indices { matches[index].follow(edit) }
  }

  mutating func ranges(in text: [UInt8]) -> RangeList {
    guard !matches.isEmpty else { return RangeList() }
    let limit = Pattern.timeLimit(forByteCount: text.count)
    let end = ProcessorTime.ofThread + limit * Self.slowPatternAllowance
    for index in matches.indices
    where !matches[index].update(in: text, before: min(end, ProcessorTime.ofThread + limit)) {
      slowPatterns.insert(matches[index].pattern.source)
    }
    matches.removeAll { [slowPatterns] in slowPatterns.contains($0.pattern.source) }
    return RangeList(matches.flatMap(\.ranges))
  }
}
