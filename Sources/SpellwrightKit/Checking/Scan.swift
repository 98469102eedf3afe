import Syntax
import TextModel

/// How far a check got.
package enum Progress: Sendable { case done, outOfTime, waitingForLanguage }

/// A text as segments, of which only those near an edit are read again.
struct Scan: Sendable {
  /// Some 60 MB of candidates, which a hundred novels would not reach. Reading stops there.
  static let candidateLimit = 200_000

  /// Never empty. Each runs to the start of the next.
  var segments: [Segment]
  /// Nil until someone needs it: most clean files never do.
  private(set) var counts: WordCounts?
  /// A segment closes at the first step past this. A keystroke reads about that much.
  private let segmentSize: Int
  private var directivesMayDiffer = true
  private(set) var candidateCount = 0
  /// The sums of the segments' own.
  private(set) var foreignWordCount = 0
  private(set) var nativeWordCount = 0
  /// The candidates in each segment, or -1 if it is unread. A pass over these copies no segment.
  private var candidateCounts = [-1]

  init(_ reader: Reader, segmentSize: Int) {
    segments = [Segment(start: 0, reader: reader)]
    self.segmentSize = segmentSize
  }

  /// Joins the segments that saw the edited text into one unread segment, and shifts the rest.
  mutating func invalidate(for edit: TextEdit) {
    let (start, end) = (edit.range.lowerBound, edit.range.upperBound)
    let containing = segments.partitionPoint { $0.start > start } - 1
    let last = max(containing, segments.partitionPoint { $0.start >= end } - 1)
    let first =
      (0..<containing).first { segments[$0].start + segments[$0].reach > start } ?? containing
    let growth = edit.growth
    for index in last + 1..<segments.count { segments[index].start += growth }
    replace(
      first..<last + 1,
      with: [Segment(start: segments[first].start, reader: segments[first].reader)])
  }

  /// Reads the unread segments, and on from each until the reader is in a state that it had before.
  mutating func advance(
    in text: Bytes, with judge: inout PassageJudge, until deadline: ContinuousClock.Instant?
  ) -> Progress {
    var reading = Reading()
    var progress = Progress.done
    while progress == .done, let first = firstUnread {
      var room = Self.candidateLimit - candidateCount(before: first)
      guard room > 0 else { break }
      var (offset, reader, next) = (segments[first].start, segments[first].reader, first + 1)
      var fresh: [Segment] = []
      var isInStep = false
      while !isInStep && progress == .done && room > 0 {
        var segment = Segment(start: offset, reader: reader)
        var contents = SegmentContents()
        while offset < text.count, offset - segment.start < segmentSize, !isInStep {
          let step = reader.read(text, from: offset, into: &reading)
          guard judge.add(reading, in: text, to: &contents, at: segment.start) else {
            progress = .waitingForLanguage
            break
          }
          segment.reach = max(segment.reach, step.horizon - segment.start)
          offset = step.end
          while next < segments.count, segments[next].start < offset { next += 1 }
          isInStep =
            next < segments.count && segments[next].start == offset
            && segments[next].reader == reader
        }
        if progress == .done { segment.contents = contents }
        fresh.append(segment)
        room -= contents.candidates.count
        if offset >= text.count && progress == .done {
          (next, isInStep) = (segments.count, true)
        } else if !isInStep && progress == .done {
          if let deadline, .now > deadline { progress = .outOfTime }
          if progress == .outOfTime || room <= 0 {
            fresh.append(Segment(start: offset, reader: reader))
          }
        }
      }
      replace(first..<next, with: fresh)
    }
    return progress
  }

  /// After `advance` is done, there is one only if the text has too many candidates.
  var firstUnread: Int? { candidateCounts.firstIndex(of: -1) }

  /// The first segment from `index` on that has candidates, or else the number of segments.
  func segmentWithCandidates(from index: Int) -> Int {
    candidateCounts[index...].firstIndex { $0 > 0 } ?? segments.count
  }

  /// Far from the limit, the count of all will do, and saves a pass over the segments.
  private func candidateCount(before index: Int) -> Int {
    candidateCount < Self.candidateLimit / 2
      ? candidateCount : candidateCounts[..<index].reduce(0, +)
  }

  /// The file's directives, if they may have changed since the last call.
  mutating func takeDirectives() -> Directives? {
    guard directivesMayDiffer else { return nil }
    directivesMayDiffer = false
    var all = Directives()
    for segment in segments { all.add(segment.contents?.directives ?? Directives()) }
    return all
  }

  /// From here on the counts are kept up to date.
  mutating func startCounting() {
    guard counts == nil else { return }
    let contents = segments.compactMap(\.contents)
    // About one word in five is new; a table that starts too small is merely rebuilt.
    var counts = WordCounts(
      capacity: min(
        contents.reduce(0) { $0 + $1.wordHashes.count + $1.identifierParts.count } / 2, 1 << 14))
    for part in contents { counts.add(part, times: 1) }
    self.counts = counts
  }

  /// `Int.max` for the last.
  func segmentEnd(containing offset: Int) -> Int {
    segments.dropFirst(segments.partitionPoint { $0.start > offset }).first?.start ?? .max
  }

  /// Reads again the steps that hold part of `range`, for what the segments do not keep.
  func forEachReading(over range: Range<Int>, in text: Bytes, _ body: (Reading) -> Void) {
    let segment = segments[max(segments.partitionPoint { $0.start > range.lowerBound } - 1, 0)]
    var (offset, reader, reading) = (segment.start, segment.reader, Reading())
    while offset < min(range.upperBound, text.count) {
      offset = reader.read(text, from: offset, into: &reading).end
      if offset > range.lowerBound { body(reading) }
    }
  }

  private mutating func replace(_ indices: Range<Int>, with fresh: [Segment]) {
    for segment in segments[indices] { count(segment, times: -1) }
    for segment in fresh { count(segment, times: 1) }
    segments.replaceSubrange(indices, with: fresh)
    candidateCounts.replaceSubrange(
      indices, with: fresh.map { $0.contents?.candidates.count ?? -1 })
  }

  private mutating func count(_ segment: Segment, times: Int32) {
    guard let contents = segment.contents else { return }
    counts?.add(contents, times: times)
    candidateCount += Int(times) * contents.candidates.count
    foreignWordCount += Int(times) * contents.foreignWordCount
    nativeWordCount += Int(times) * contents.nativeWordCount
    if !contents.directives.isEmpty { directivesMayDiffer = true }
  }
}
