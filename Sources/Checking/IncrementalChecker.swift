import Configuration
import Lexicon
import TextModel

/// How far a check got.
package enum Progress: Sendable { case done, outOfTime, waitingForLanguage }

/// Keeps a document's findings up to date, reading again only what an edit may have changed.
///
/// It is a value, so a copy can be worked on elsewhere while editing goes on.
package struct IncrementalChecker: Sendable {
  package private(set) var document: Document {
    didSet { (isCurrent, unfinishedPass) = (false, nil) }
  }

  private var passages: PassageChecker
  private var scan: Scan
  private var directives = FileDirectives()
  private var excused: ExcusedText
  private var unfinishedPass: FindingPass?
  private var findings: [Finding] = []
  private var problems: [Problem] = []
  private var isCurrent = false
  private var learned = LearnedFindings()
  private var revision = Weighing.Revision()

  package init(
    _ document: Document, configuration: Configuration, options: CheckOptions,
    languages source: any LanguageSource
  ) {
    var document = document
    document.takeType(from: configuration)
    let resolved = ResolvedSettings(configuration, options: options, for: document)
    self.document = document
    passages = PassageChecker(resolved, source: source)
    // An American document must be known as one, or a British user's guesses would not suit it.
    if configuration.userPrefersBritish { passages.fileFacts.hasSeemedBritish = true }
    scan = Scan(document.fileType, under: resolved)
    excused = ExcusedText(by: configuration.ignoredPatterns, expectsEdits: options.expectsEdits)
  }

  package var configuration: Configuration { passages.resolved.configuration }
  package var settings: Settings { passages.resolved.settings }
  /// Then it is to be reconfigured when a language has loaded.
  package var usesDraftLanguage: Bool { passages.languages.hasDraft }
  package var allowsRewriting: Bool { passages.resolved.allowsRewriting }

  /// Current once `check` has returned `.done`. It shares the text, so an edit made while it is
  /// kept makes a copy.
  package var result: CheckedDocument {
    CheckedDocument(
      document: document, findings: findings, problems: problems, resolved: passages.resolved,
      languages: passages.languages, scan: scan, directives: directives, excused: excused)
  }

  // MARK: Changes

  /// A range beyond the text is cut to it.
  @discardableResult
  package mutating func apply(_ edit: TextEdit) -> Document.Change {
    let change = document.apply(edit)
    invalidate(for: change.edit)
    return change
  }

  /// Each change counts positions in the text that the one before left. One with no range is the
  /// whole new text. `didApply` gets each edit with the text that it left.
  package mutating func apply(
    _ changes: [(range: PositionRange?, text: String)], counting encoding: PositionEncoding,
    didApply: (Document.Change, LinedText) -> Void = { _, _ in }
  ) {
    var edits: [TextEdit] = []
    document.apply(changes, counting: encoding) { change, text in
      edits.append(change.edit)
      didApply(change, text)
    }
    for edit in edits { invalidate(for: edit) }
  }

  private mutating func invalidate(for edit: TextEdit) {
    scan.invalidate(for: edit)
    excused.follow(edit)
    learned.follow(edit)
    if passages.weighing == .deferred { revision = Weighing.Revision() }
  }

  /// Only the part that differs is read again.
  package mutating func replaceText(with new: String) {
    if let edit = document.edit(toBecome: new) { apply(edit) }
  }

  package mutating func reconfigure(_ configuration: Configuration) {
    // They stay in view until they are weighed again.
    let learned = learned
    defer { self.learned = learned }
    self = IncrementalChecker(
      document, configuration: configuration, options: passages.resolved.options,
      languages: passages.loader.source)
  }

  /// Nil goes back to the languages of the settings.
  package mutating func setLanguages(_ codes: [String]?) {
    document.chosenLanguages = codes
    reconfigure(configuration)
  }

  package mutating func ignore(_ word: String) { document.ignoredWords.insert(word) }

  package mutating func setIgnoredWords(_ words: WordSet) {
    if words != document.ignoredWords { document.ignoredWords = words }
  }

  package mutating func mark(_ range: Range<Int>, misspelled: Bool) {
    let range = range.clamped(to: 0..<document.text.bytes.count)
    document.marks.set(range, misspelled: misspelled)
  }

  /// From now on all of the text is reported, whatever `checkScope` says.
  package mutating func widenScope() { document.marks.coversEverything = true }

  // MARK: Checking

  /// Brings `result` up to date. With a deadline it also returns rather than wait for a language to
  /// load; the next call goes on where this one stopped.
  @discardableResult
  package mutating func check(until deadline: ContinuousClock.Instant? = nil) -> Progress {
    guard !isCurrent else { return .done }
    guard document.text.bytes.count <= Document.sizeLimit else {
      let limit = "larger than the limit of \(Document.sizeLimit >> 20) MB, so it is not checked"
      (findings, problems, isCurrent) = ([], [Problem("\(document.name) is \(limit)")], true)
      return .done
    }
    let progress = readChangedText(until: deadline)
    guard progress == .done else { return progress }
    guard let found = collectFindings(until: deadline) else { return .outOfTime }
    let limit = passages.resolved.options.findingLimit
    findings = found.count > limit ? Array(found.prefix(limit)) : found
    problems = currentProblems(exceedsFindingLimit: found.count > limit)
    isCurrent = true
    return .done
  }

  /// With `defersWeighing`, the next piece of work for the model of context. Nil if there is none
  /// left, or if `check` has not finished.
  package func nextWeighing() -> Weighing? {
    guard isCurrent, passages.weighing == .deferred, passages.resolved.grammar != nil,
      let segments = scan.segmentsToWeigh(from: learned.lastEdit)
    else { return nil }
    let (first, text) = (scan.segments[segments.lowerBound], document.text.bytes)
    let end = scan.segments.dropFirst(segments.upperBound).first?.start ?? text.count
    return Weighing(
      revision: revision, segments: segments, range: first.start..<end, reader: first.reader,
      text: text, passages: passages)
  }

  /// Returns whether the findings have changed, so that `check` is due. A result that an edit has
  /// overtaken is dropped.
  package mutating func take(_ result: Weighing.Result) -> Bool {
    guard result.revision === revision else { return false }
    for index in result.segments { scan.segments[index].isWeighed = true }
    guard learned.take(result) else { return false }
    (isCurrent, unfinishedPass) = (false, nil)
    return true
  }

  /// Passages are looked up under a few facts of the whole file, which only reading it shows. Where
  /// they turn out otherwise than was assumed, it is read again.
  private mutating func readChangedText(until deadline: ContinuousClock.Instant?) -> Progress {
    passages.loader.waits = deadline == nil
    guard passages.loader.usual() != nil else { return .waitingForLanguage }
    let text = document.text.bytes
    let threads = deadline == nil ? passages.resolved.options.threads : 1
    while true {
      scan.start(on: text, with: &passages, threads: threads)
      let progress = text.withBytes { scan.advance(in: $0, with: &passages, until: deadline) }
      guard progress == .done else { return progress }
      if let written = scan.takeDirectives(), written != directives.written {
        directives = FileDirectives(written)
        excused = ExcusedText(
          by: configuration.ignoredPatterns + directives.patterns,
          expectsEdits: passages.resolved.options.expectsEdits)
      }
      // Flagging a common word can cut the scan short before the directive that flags it.
      let unread = scan.isCutShort ? passages.fileFacts.flaggedWords : []
      let counts = scan.languageCounts
      // A scan that was cut short saw too little, and would see something else the next time.
      let second = scan.isCutShort ? passages.fileFacts.secondLanguage : counts.secondLanguage
      let facts = PassageChecker.FileFacts(
        flaggedWords: unread + directives.written.flaggedWords.filter { !unread.contains($0) },
        hasSeemedForeign: passages.fileFacts.hasSeemedForeign || counts.isMostlyUnchecked,
        hasSeemedBritish: passages.fileFacts.hasSeemedBritish || counts.british > 0,
        secondLanguage: second)
      if facts == passages.fileFacts { return .done }
      passages.fileFacts = facts
      scan = Scan(document.fileType, under: passages.resolved)
    }
  }

  /// Ascending. Nil if the deadline passed first.
  private mutating func collectFindings(until deadline: ContinuousClock.Instant?) -> [Finding]? {
    if scan.pendingCount > 0 || passages.resolved.options.expectsEdits { scan.startCounting() }
    var pass =
      unfinishedPass.take()
      ?? FindingPass(
        over: scan, isForeign: scan.languageCounts.isForeign(in: passages.languages),
        excused: scan.pendingCount == 0 && learned.all.isEmpty
          ? RangeList() : excused.ranges(in: document.text.bytes))
    let filter = FindingPass.Filter(document, resolved: passages.resolved, directives: directives)
    let isDone = document.text.bytes.withBytes {
      pass.advance(over: &scan, of: $0, filter: filter, until: deadline)
    }
    guard isDone else {
      unfinishedPass = pass
      return nil
    }
    let marked = document.marks.misspelled.compactMap { result.finding(marked: $0, filter: filter) }
    let weighed = pass.admit(learned, filter: filter)
    var all = pass.takeFound()
    all += weighed + marked
    // Sorting copies each finding, and most lists need none.
    if all.indices.dropFirst().contains(where: {
      all[$0].range.lowerBound < all[$0 - 1].range.lowerBound
    }) {
      all.sort { $0.range.lowerBound < $1.range.lowerBound }
    }
    return all
  }

  private func currentProblems(exceedsFindingLimit: Bool) -> [Problem] {
    let name = document.name
    var all =
      configuration.problems + passages.languages.usual.problems + directives.problems
      + passages.languages.failures
    if let slow = excused.slowPatterns.min() {
      let others = excused.slowPatterns.count > 1 ? ", as are others" : ""
      all.append(Problem("\(name): the pattern \(slow) takes too long, and is left out\(others)"))
    }
    // The command line counts these in its summary.
    let missing = passages.resolved.options.expectsEdits ? directives.written.missingLanguages : []
    all += missing.sorted().map {
      Problem("No dictionary for \($0), so translations into it are not checked", isError: false)
    }
    if exceedsFindingLimit {
      let limit = "only the first \(passages.resolved.options.findingLimit) findings are shown"
      all.append(Problem("\(name): \(limit)", isError: false))
    }
    if scan.isCutShort {
      let limit = "more than \(Scan.pendingLimit) unknown words, so the rest is not checked"
      all.append(Problem("\(name) has \(limit)"))
    }
    return all
  }
}
