import Syntax
import TextModel

/// Some segments to put before the model of context. It is slow, and any thread can run it.
package struct Weighing: Sendable {
  package struct Result: Sendable {
    let revision: Revision
    let segments: Range<Int>
    let range: Range<Int>
    /// Ascending, with ranges in the whole text.
    let findings: [GrammarFinding]
  }

  /// One text as one set of settings reads it. A result holds for no other.
  final class Revision: Sendable {}

  /// In bytes: some 6 ms of work. An edit waits for the one that is running, and then for its own.
  static let size = 1 << 10

  let revision: Revision
  let segments: Range<Int>
  let range: Range<Int>
  let reader: Reader
  let text: [UInt8]
  let passages: PassageChecker

  package func run() -> Result {
    var (reader, passages, chunk) = (reader, passages, ProseChunk())
    passages.weighing = .apart
    passages.loader.waits = true
    var contents = SegmentContents()
    text.withBytes { text in
      var offset = range.lowerBound
      while offset < range.upperBound {
        offset = reader.read(text, from: offset, into: &chunk).end
        _ = passages.add(chunk, in: text, to: &contents, at: 0)
      }
    }
    return Result(revision: revision, segments: segments, range: range, findings: contents.learned)
  }
}

/// What deferred weighings have found. It follows edits, so that a finding stays in view while its
/// sentence is weighed again.
struct LearnedFindings: Sendable {
  /// Ascending, with ranges in the whole text.
  private(set) var all: [GrammarFinding] = []
  /// Weighing starts here, where the writer is looking.
  private(set) var lastEdit = 0

  mutating func follow(_ edit: TextEdit) {
    lastEdit = edit.range.lowerBound
    all.removeAll { $0.range.touches(edit.range) }
    for index in all.indices {
      all[index].range = edit.map(all[index].range)
      all[index].passage = edit.map(all[index].passage)
    }
  }

  /// Returns whether anything changed.
  mutating func take(_ result: Weighing.Result) -> Bool {
    let first = all.partitionPoint { $0.range.lowerBound >= result.range.lowerBound }
    let end = all.partitionPoint { $0.range.lowerBound >= result.range.upperBound }
    defer { all.replaceSubrange(first..<end, with: result.findings) }
    return !all[first..<end].elementsEqual(result.findings) {
      $0.range == $1.range && $0.details.code == $1.details.code
        && $0.details.message == $1.details.message
    }
  }
}

extension Scan {
  /// The first run of segments that are not weighed, from `offset` on if there is one.
  func segmentsToWeigh(from offset: Int) -> Range<Int>? {
    let read = 0..<(firstUnread ?? segments.count)
    var near = min(segments.partitionPoint { $0.start > offset } - 1, read.upperBound)
    // An edit may have had the segment before its own read again.
    if near > 0, !segments[near - 1].isWeighed { near -= 1 }
    let isDue = { (index: Int) in !segments[index].isWeighed }
    guard let first = read[near...].first(where: isDue) ?? read[..<near].first(where: isDue)
    else { return nil }
    let limit = segments[first].start + Weighing.size
    return read[first...].prefix { isDue($0) && segments[$0].start < limit }
  }
}
