import Configuration
import Lexicon
import TextModel

/// From pending findings to findings: the part of a check that looks at the whole file.
///
/// It can stop when time runs out and go on later, as long as nothing has changed meanwhile.
struct FindingPass: Sendable {
  /// What the user has said not to report.
  struct Filter {
    let resolved: ResolvedSettings
    fileprivate let marks: UserMarks
    fileprivate let isNearEditsOnly: Bool
    private let ignoredWords: (byUser: WordSet, byDirective: WordSet)

    init(_ document: Document, resolved: ResolvedSettings, directives: FileDirectives) {
      self.resolved = resolved
      marks = document.marks
      isNearEditsOnly =
        resolved.options.honorsCheckScope && resolved.settings.checkScope == .nearEdits
      ignoredWords = (document.ignoredWords, directives.ignoredWords)
    }

    fileprivate var ignoresAnyWord: Bool {
      !ignoredWords.byUser.isEmpty || !ignoredWords.byDirective.isEmpty
    }

    func ignores(_ occurrence: WordOccurrence) -> Bool {
      func isListed(_ word: String) -> Bool {
        ignoredWords.byUser.accepts(word) || ignoredWords.byDirective.accepts(word)
      }
      return isListed(occurrence.word) || occurrence.whole.map(isListed) == true
    }
  }

  private var found: [Finding] = []
  private var segment = 0
  private var position = 0
  private let segmentCount: Int
  private let excused: RangeList
  private let isForeign: Bool
  private var hasLanguageFinding = false
  /// A misspelled part is reported once for each identifier.
  private var reportedNames: Set<[String]> = []

  /// In a document that `isForeign`, only passages that are clearly in an active language count.
  init(over scan: borrowing Scan, isForeign: Bool, excused: RangeList) {
    segmentCount = scan.pendingCount > 0 ? scan.firstUnread ?? scan.segments.count : 0
    (self.isForeign, self.excused) = (isForeign, excused)
  }

  /// False if time ran out. It stops soon after the limit on findings.
  mutating func advance(
    over scan: inout Scan, of text: Bytes, filter: Filter, until deadline: ContinuousClock.Instant?
  ) -> Bool {
    guard let counts = scan.counts else { return true }
    let file = FileWords(
      counts: counts, terms: scan.terms, style: filter.resolved.nationalStyle(of: counts),
      text: text)
    while segment < segmentCount, found.count <= filter.resolved.options.findingLimit {
      let origin = scan.segments[segment].start
      // Taken out, so that changing one copies nothing.
      var pending = scan.segments[segment].takePending()
      let isDone = advance(over: &pending, at: origin, file, filter, until: deadline)
      scan.segments[segment].contents?.pending = pending
      guard isDone else { return false }
      (segment, position) = (scan.segmentWithPending(from: segment + 1), 0)
    }
    return true
  }

  private mutating func advance(
    over pending: inout [PendingFinding], at origin: Int, _ file: FileWords, _ filter: Filter,
    until deadline: ContinuousClock.Instant?
  ) -> Bool {
    while position < pending.count {
      var mayHaveSearched = false
      visit(&pending[position], at: origin, file, filter, didWork: &mayHaveSearched)
      position += 1
      // Reading the clock takes longer than the rest.
      if mayHaveSearched, let deadline, .now > deadline { return false }
    }
    return true
  }

  private mutating func visit(
    _ pending: inout PendingFinding, at origin: Int, _ file: FileWords, _ filter: Filter,
    didWork: inout Bool
  ) {
    guard let code = pending.code(in: file, under: filter.resolved, didWork: &didWork),
      filter.resolved.reports(code, inProse: pending.occurrence?.isInProse ?? true),
      admit(pending, as: code, at: origin, filter),
      let details = pending.details(code, in: file, under: filter.resolved, didWork: &didWork)
    else { return }
    found.append(Finding(range: pending.range.shifted(by: origin), details: details))
  }

  /// Once `advance` is done.
  mutating func takeFound() -> [Finding] { exchange(&found, with: []) }

  /// Those that are reported. Their ranges are in the whole text.
  mutating func admit(_ learned: LearnedFindings, filter: Filter) -> [Finding] {
    learned.all.filter {
      filter.resolved.reportedCodes.contains($0.details.code)
        && admit($0.pending, as: $0.details.code, at: 0, filter)
    }.map { Finding(range: $0.range, details: $0.details) }
  }

  /// Whether it is reported. What is reported only once is noted.
  private mutating func admit(
    _ pending: borrowing PendingFinding, as code: FindingCode, at origin: Int, _ filter: Filter
  ) -> Bool {
    let range = pending.range.shifted(by: origin)
    guard !excused.encloses(range), !filter.marks.hides(range),
      !filter.isNearEditsOnly || filter.marks.isEdited(pending.passage.shifted(by: origin))
    else { return false }
    guard let kind = pending.occurrence?.kind else {
      defer { hasLanguageFinding = hasLanguageFinding || code == .language }
      return !(code == .language && isForeign && hasLanguageFinding)
    }
    guard !isForeign || pending.isInNativePassage else { return false }
    // Taking the occurrence out copies it, which costs more than all the rest.
    guard filter.ignoresAnyWord || kind == .identifier, let occurrence = pending.occurrence else {
      return true
    }
    guard !filter.ignores(occurrence) else { return false }
    return kind != .identifier || occurrence.neededCertainty
      || reportedNames.insert([occurrence.whole ?? "", occurrence.word]).inserted
  }
}

extension Segment {
  fileprivate mutating func takePending() -> [PendingFinding] {
    defer { contents?.pending = [] }
    return contents?.pending ?? []
  }
}
