import Configuration
import Syntax
import TextModel

/// A document with the outcome of its check. It cannot change; fixes, completion and typing help
/// are questions put to it.
package struct CheckedDocument: Sendable {
  /// Past this many unknown words, the rest of a text is not checked.
  package static let unknownWordLimit = Scan.pendingLimit

  package let document: Document
  /// Ascending.
  package let findings: [Finding]
  package let problems: [Problem]
  let resolved: ResolvedSettings
  let languages: DocumentLanguages
  let scan: Scan
  let directives: FileDirectives
  let excused: ExcusedText

  package var text: LinedText { document.text }
  package var path: String? { document.path }
  package var fileType: FileType { document.fileType }
  package var isTranscoded: Bool { document.isTranscoded }
  package var configuration: Configuration { resolved.configuration }
  package var settings: Settings { resolved.settings }
  /// Whether typing may be rewritten anywhere in it.
  package var allowsRewriting: Bool { resolved.allowsRewriting }
  var counts: WordCounts { scan.counts ?? WordCounts() }

  /// As they were asked for, and as the dictionaries found are named. Directives may name others.
  package var requestedLanguages: [String] { resolved.languageCodes }
  package var loadedLanguages: [String] { languages.usual.codes }

  package var lacksDictionary: Bool {
    !languages.usual.problems.isEmpty || !directives.written.problems.isEmpty
      || languages.detected.values.contains(where: \.languages.isEmpty) || !missingLanguages.isEmpty
  }

  /// Those that its format or its path names, and that have no dictionary.
  package var missingLanguages: Set<String> {
    let isAsPathSays = scan.languageCounts.isForeign(in: languages)
    return directives.written.missingLanguages.union(
      languages.missingPathLanguage.flatMap { isAsPathSays ? [$0] : nil } ?? [])
  }

  /// Whether all of its text is in `missingLanguages`.
  package var isUnread: Bool {
    let counts = scan.languageCounts
    return findings.allSatisfy { $0.code == .language } && !missingLanguages.isEmpty
      && (languages.missingPathLanguage == nil ? counts.total : counts.checked) == 0
  }

  /// False if nothing was checked for want of one.
  package var hasWorkingDictionary: Bool {
    !findings.isEmpty || languages.usual.languages.contains { $0.speller.failure == nil }
  }

  /// Whether the check stopped at `unknownWordLimit`.
  package var isCutShort: Bool { scan.isCutShort }

  /// Whether one `language` finding stands for the whole document.
  package var isInAnotherLanguage: Bool { scan.languageCounts.isMostlyUnchecked }

  /// The language that the passage at `range` was checked in, if nobody named it.
  package func detectedLanguage(at range: Range<Int>) -> String? {
    guard languages.detected.values.contains(where: { !$0.languages.isEmpty }) else { return nil }
    var found: String?
    forEachPassage(near: range) { view in
      if view.passage.range.touches(range), view.languages.isFirstDetected {
        found = view.languages.languages.first?.speller.files.language
      }
    }
    return found
  }

  /// Those that `range` overlaps or, failing that, stands beside.
  package func findings(at range: Range<Int>) -> [Finding] {
    let touched = findings.filter { $0.range.touches(range) }
    let overlapped = touched.filter { $0.range.overlaps(range) }
    return overlapped.isEmpty ? touched : overlapped
  }

  /// The first misspelling that starts at or after `offset`, or the last that starts before it.
  package func misspelling(from offset: Int, backward: Bool, wraps: Bool) -> Finding? {
    let next = findings.partitionPoint { $0.range.lowerBound >= offset }
    func nearest(in part: ArraySlice<Finding>) -> Finding? {
      backward ? part.last(where: \.code.isSpelling) : part.first(where: \.code.isSpelling)
    }
    return nearest(in: backward ? findings[..<next] : findings[next...])
      ?? (wraps ? nearest(in: findings[...]) : nil)
  }

  package var detections: [Detection] {
    scan.segments.flatMap { segment in
      (segment.contents?.detections ?? []).map { detection in
        var detection = detection
        detection.range = detection.range.shifted(by: segment.start)
        return detection
      }
    }
  }

  /// Calls `body` with each passage in the steps around `range`.
  package func forEachPassage(near range: Range<Int>, _ body: (PassageView) -> Void) {
    forEachChunk(near: range) { chunk, bytes in
      chunk.withView(in: bytes) { words in
        for passage in chunk.passages {
          let languages =
            scan.detectedLanguages(ofPassageAt: passage.range.lowerBound)
            ?? self.languages.set(named: passage.languages)
          var view = PassageView(passage, of: words, languages: languages)
          view.rankLanguages()
          body(view)
        }
      }
    }
  }

  /// Calls `body` with each of `items`, which ascend, and the passage that it lies in.
  func forEachPassage<Item>(
    holding items: [Item], range: (Item) -> Range<Int>, _ body: (Item, PassageView) -> Void
  ) {
    var rest = items[...]
    while let first = rest.first.map(range) {
      // All in one segment are served by one reading of it.
      let end = scan.segmentEnd(containing: first.lowerBound)
      var batch = rest.prefix { range($0).lowerBound < end }
      rest = rest.dropFirst(batch.count)
      forEachPassage(near: first.union(batch.last.map(range) ?? first)) { view in
        while let item = batch.first, range(item).lowerBound < view.passage.range.upperBound {
          batch.removeFirst()
          if view.passage.range.overlaps(range(item)) { body(item, view) }
        }
      }
    }
  }

  /// Where typing may be rewritten, in the steps around `range`.
  package func rewritableRanges(near range: Range<Int>) -> RangeList {
    var ranges: [Range<Int>] = []
    forEachChunk(near: range) { chunk, _ in ranges += chunk.rewritableRanges }
    return RangeList(ranges)
  }

  private func forEachChunk(near range: Range<Int>, _ body: (ProseChunk, Bytes) -> Void) {
    guard text.bytes.count <= Document.sizeLimit else { return }
    text.bytes.withBytes { bytes in
      scan.forEachChunk(over: range.lowerBound - 1..<range.upperBound + 1, in: bytes) {
        body($0, bytes)
      }
    }
  }
}
