import Syntax
import TextModel

/// A text as segments, of which only those near an edit are read again.
struct Scan: Sendable {
  /// Some 60 MB of pending findings, which a hundred novels would not reach. Reading stops there.
  static let pendingLimit = 200_000

  /// Never empty. Each runs to the start of the next.
  var segments: [Segment]
  /// Nil until someone needs it: most clean files never do.
  private(set) var counts: WordCounts?
  /// Empty until then too.
  private(set) var terms = DocumentTerms()
  /// A segment closes at the first step past this. A keystroke reads about that much.
  private let segmentSize: Int
  private var directivesMayDiffer = true
  private(set) var pendingCount = 0
  /// The sum of the segments' own.
  private(set) var languageCounts = LanguageCounts()
  /// The pending findings in each segment, or -1 if it is unread. A pass over these copies no segment.
  private var pendingCounts = [-1]

  init(_ fileType: FileType, under resolved: ResolvedSettings) {
    segments = [Segment(start: 0, reader: Reader(fileType, options: resolved.readerOptions))]
    segmentSize = resolved.options.expectsEdits ? 1 << 10 : 1 << 15
  }

  /// After `advance` is done: whether it stopped at `pendingLimit`.
  var isCutShort: Bool { firstUnread != nil }

  /// Joins the segments that saw the edited text into one unread segment, and shifts the rest.
  mutating func invalidate(for edit: TextEdit) {
    let (start, end) = (edit.range.lowerBound, edit.range.upperBound)
    let containing = segments.partitionPoint { $0.start > start } - 1
    let last = max(containing, segments.partitionPoint { $0.start >= end } - 1)
    let first =
      (0..<containing).first { segments[$0].start + segments[$0].lookahead > start } ?? containing
    let growth = edit.growth
    for index in last + 1..<segments.count { segments[index].start += growth }
    replace(
      first..<last + 1,
      with: [Segment(start: segments[first].start, reader: segments[first].reader)])
  }

  /// Reads a long text on several threads, if none of it is read yet. It waits for languages.
  mutating func start(on text: [UInt8], with passages: inout PassageChecker, threads: Int) {
    guard threads > 1, pendingCounts == [-1], text.count >= ParallelReading.shortestText else {
      return
    }
    let reading = ParallelReading(
      text, by: segments[0].reader, threads: threads, longestSegment: min(segmentSize, 8 << 10))
    replace(segments.indices, with: reading.segments(with: &passages))
  }

  /// Reads the unread segments, and on from each until the reader is in a state that it had before.
  mutating func advance(
    in text: Bytes, with passages: inout PassageChecker, until deadline: ContinuousClock.Instant?
  ) -> Progress {
    var chunk = ProseChunk()
    var progress = Progress.done
    while progress == .done, let first = firstUnread {
      var room = Self.pendingLimit - pendingCount(before: first)
      guard room > 0 else { break }
      var (offset, reader) = (segments[first].start, segments[first].reader)
      // The first old segment that the fresh ones have not passed.
      var next = first + 1
      var fresh: [Segment] = []
      var isInStep = false
      while !isInStep && progress == .done && room > 0 {
        var segment = Segment(start: offset, reader: reader)
        var contents = SegmentContents(expecting: min(segmentSize, text.count - offset))
        while offset < text.count, offset - segment.start < segmentSize, !isInStep {
          let step = reader.read(text, from: offset, into: &chunk)
          guard passages.add(chunk, in: text, to: &contents, at: segment.start) else {
            progress = .waitingForLanguage
            break
          }
          segment.lookahead = max(segment.lookahead, step.lookaheadEnd - segment.start)
          offset = step.end
          while next < segments.count, segments[next].start < offset { next += 1 }
          isInStep =
            next < segments.count && segments[next].start == offset
            && segments[next].reader == reader
        }
        if progress == .done { segment.contents = contents }
        fresh.append(segment)
        room -= contents.pending.count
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

  var firstUnread: Int? { pendingCounts.firstIndex(of: -1) }

  /// The first segment from `index` on that has pending findings, or else the number of segments.
  func segmentWithPending(from index: Int) -> Int {
    pendingCounts[index...].firstIndex { $0 > 0 } ?? segments.count
  }

  /// Far from the limit, the count of all will do, and saves a pass over the segments.
  private func pendingCount(before index: Int) -> Int {
    pendingCount < Self.pendingLimit / 2
      ? pendingCount : pendingCounts[..<index].reduce(0, +)
  }

  /// The file's directives, if they may have changed since the last call.
  mutating func takeDirectives() -> WrittenDirectives? {
    guard directivesMayDiffer else { return nil }
    directivesMayDiffer = false
    var all = WrittenDirectives()
    for segment in segments { all.add(segment.contents?.directives ?? WrittenDirectives()) }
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
    for part in contents {
      counts.add(part, times: 1)
      terms.add(part, times: 1)
    }
    self.counts = counts
  }

  /// `Int.max` for the last.
  func segmentEnd(containing offset: Int) -> Int {
    segments.dropFirst(segments.partitionPoint { $0.start > offset }).first?.start ?? .max
  }

  /// Nil unless the passage that starts there was checked in a language that nobody named.
  func detectedLanguages(ofPassageAt start: Int) -> LanguageSet? {
    let segment = segments[max(segments.partitionPoint { $0.start > start } - 1, 0)]
    return segment.contents?.detectedPassages.first { $0.start == start - segment.start }?.languages
  }

  /// Reads again the steps that hold part of `range`, for what the segments do not keep.
  func forEachChunk(over range: Range<Int>, in text: Bytes, _ body: (ProseChunk) -> Void) {
    let segment = segments[max(segments.partitionPoint { $0.start > range.lowerBound } - 1, 0)]
    var (offset, reader, chunk) = (segment.start, segment.reader, ProseChunk())
    while offset < min(range.upperBound, text.count) {
      offset = reader.read(text, from: offset, into: &chunk).end
      if offset > range.lowerBound { body(chunk) }
    }
  }

  private mutating func replace(_ indices: Range<Int>, with fresh: [Segment]) {
    for segment in segments[indices] { count(segment, times: -1) }
    for segment in fresh { count(segment, times: 1) }
    segments.replaceSubrange(indices, with: fresh)
    pendingCounts.replaceSubrange(
      indices, with: fresh.map { $0.contents?.pending.count ?? -1 })
  }

  private mutating func count(_ segment: Segment, times: Int32) {
    guard let contents = segment.contents else { return }
    counts?.add(contents, times: times)
    if counts != nil { terms.add(contents, times: times) }
    pendingCount += Int(times) * contents.pending.count
    languageCounts.add(contents.languageCounts, times: Int(times))
    if !contents.directives.isEmpty { directivesMayDiffer = true }
  }
}
