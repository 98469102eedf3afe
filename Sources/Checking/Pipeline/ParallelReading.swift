import Dispatch
import Platform
import Syntax
import TextModel

/// The first reading of one text on several threads. Each step of the reader depends on the one
/// before, so they take turns to read a segment, and then check its passages side by side.
struct ParallelReading: Sendable {
  private struct Cursor {
    var offset = 0
    var reader: Reader
    var pendingCount = 0
  }

  /// In bytes. A shorter text is checked before another thread has started.
  static let shortestText = 1 << 10
  /// For each thread, so that all end at about the same time.
  private static let turnCount = 16

  private let text: [UInt8]
  private let threads: Int
  private let segmentSize: Int
  private let cursor: Locked<Cursor>

  init(_ text: [UInt8], by reader: Reader, threads: Int, longestSegment: Int) {
    (self.text, self.threads, cursor) = (text, threads, Locked(Cursor(reader: reader)))
    segmentSize = min(text.count / (threads * Self.turnCount) + 1, longestSegment)
  }

  /// They cover the text. The last is unread if the limit on pending findings is near.
  func segments(with passages: inout PassageChecker) -> [Segment] {
    let outcome = Locked((segments: [Segment](), loader: passages.loader))
    DispatchQueue.concurrentPerform(iterations: threads) { [passages] _ in
      var (passages, chunks) = (passages, [ProseChunk]())
      while let segment = text.withBytes({ nextSegment(in: $0, with: &passages, chunks: &chunks) })
      {
        outcome.withLock { $0.segments.append(segment) }
      }
      outcome.withLock { [loader = passages.loader] in $0.loader.adoptLanguages(of: loader) }
    }
    let (read, loader) = outcome.withLock { $0 }
    passages.loader = loader
    let rest = cursor.withLock { Segment(start: $0.offset, reader: $0.reader) }
    return read.sorted { $0.start < $1.start } + (rest.start < text.count ? [rest] : [])
  }

  /// `chunks` are kept for their capacity.
  private func nextSegment(
    in text: Bytes, with passages: inout PassageChecker, chunks: inout [ProseChunk]
  ) -> Segment? {
    var stepCount = 0
    let taken = cursor.withLock { cursor -> Segment? in
      guard cursor.offset < text.count, cursor.pendingCount < Scan.pendingLimit / 2 else {
        return nil
      }
      var segment = Segment(start: cursor.offset, reader: cursor.reader)
      while cursor.offset < min(segment.start + segmentSize, text.count) {
        if stepCount == chunks.count { chunks.append(ProseChunk()) }
        let step = cursor.reader.read(text, from: cursor.offset, into: &chunks[stepCount])
        segment.lookahead = max(segment.lookahead, step.lookaheadEnd - segment.start)
        (cursor.offset, stepCount) = (step.end, stepCount + 1)
      }
      return segment
    }
    guard var segment = taken else { return nil }
    var contents = SegmentContents()
    for chunk in chunks[..<stepCount] {
      _ = passages.add(chunk, in: text, to: &contents, at: segment.start)
    }
    segment.contents = contents
    cursor.withLock { $0.pendingCount += contents.pending.count }
    return segment
  }
}
