import TextModel

/// A pattern's matches in a text that is being edited.
///
/// A match may have any length. But PCRE2's partial matching shows the places that no attempt reads
/// past, and a search after an edit needs to run only from one such checkpoint to the next.
package struct PatternMatches: Sendable {
  package let pattern: Pattern
  /// Ascending, and never empty. Current once `update` has returned true.
  package private(set) var ranges: [Range<Int>] = []
  private let checkpointSpacing: Int
  private var checkpoints: [Int] = []
  /// It spans all edits since the last update.
  private var edited: Range<Int>? = 0..<0

  /// `checkpointSpacing` is in bytes, and nil for a text that stays as it is.
  package init(of pattern: Pattern, checkpointSpacing: Int?) {
    self.pattern = pattern
    self.checkpointSpacing = (pattern.dependsOnStart ? nil : checkpointSpacing) ?? .max / 2
  }

  package mutating func follow(_ edit: TextEdit) {
    let seen = edit.range.lowerBound...edit.range.upperBound + pattern.lookbehindReach
    checkpoints.removeAll(where: seen.contains)
    let growth = edit.growth
    for index in checkpoints.partitionPoint(where: { $0 > seen.upperBound })..<checkpoints.count {
      checkpoints[index] += growth
    }
    let first = ranges.partitionPoint { $0.upperBound > edit.range.lowerBound }
    ranges.removeSubrange(
      first..<max(first, ranges.partitionPoint { $0.lowerBound >= edit.range.upperBound }))
    for index in first..<ranges.count { ranges[index] = ranges[index].shifted(by: growth) }
    edited = (edited.map(edit.map) ?? edit.insertedRange).union(edit.insertedRange)
  }

  /// False if it takes too long. `deadline` is in this thread's processor time.
  package mutating func update(in text: [UInt8], before deadline: Duration) -> Bool {
    guard let edited else { return true }
    let search = PatternSearch(for: pattern, before: deadline)
    let kept = checkpoints.partitionPoint { $0 >= edited.lowerBound }
    let start = checkpoints[..<kept].last ?? 0
    var later = checkpoints[checkpoints.partitionPoint { $0 > edited.upperBound }...]
    var (found, fresh) = ([Range<Int>](), [Int]())
    var (settled, end) = (start, start)
    while settled < text.count, settled != later.first {
      // An open attempt gets twice the text each time, which keeps the whole linear.
      let least = 2 * end - settled
      later = later.drop { $0 <= least }
      end = min(later.first ?? .max, Self.endOfSpace(from: least + checkpointSpacing, in: text))
      guard let next = search.addMatches(in: settled..<end, of: text, to: &found) else {
        return false
      }
      settled = next
      if settled == end, end < text.count, end != later.first { fresh.append(end) }
    }
    checkpoints.replaceSubrange(kept..<later.startIndex, with: fresh)
    let first = ranges.partitionPoint { $0.lowerBound >= start }
    ranges.replaceSubrange(first..<ranges.partitionPoint { $0.lowerBound >= end }, with: found)
    self.edited = nil
    return true
  }

  /// Not that of a line: PCRE2 lets no `^` match at the very end, and reports no partial match for it.
  private static func endOfSpace(from offset: Int, in text: [UInt8]) -> Int {
    text.dropFirst(offset).firstIndex(of: UInt8(ascii: " ")).map { $0 + 1 } ?? text.count
  }
}
