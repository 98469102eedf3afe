import Lexicon
import Platform
import Syntax
import TextModel

/// A text with its findings, ignored words and marks. It is a value, so a copy can be worked on
/// elsewhere while editing goes on.
package struct Document: Sendable {
  /// In bytes: twenty times the longest novels.
  package static let sizeLimit = 64 << 20
  /// An editor slows down long before this, and nobody reads so many.
  package static let editorFindingLimit = 10_000

  /// Each edit moves the text after it. More than this many at once, as from a formatter, are
  /// joined into one.
  private static let separateEditLimit = 200

  package private(set) var text: LinedText
  /// Whether the file's own bytes are in another encoding, so that an edit cannot be written back.
  package internal(set) var isTranscoded = false
  package let path: String?
  /// Ascending. They are current once `check` has returned `.done`.
  package private(set) var findings: [Finding] = []
  package private(set) var problems: [Problem] = []
  private var isChecked = false { didSet { unfinishedPass = nil } }
  package var typing = TypingHistory()

  var scan: Scan
  var judge: PassageJudge
  var verdicts = Verdicts()
  var unfinishedPass: FindingPass?
  var ignoredWords = WordSet() { didSet { isChecked = false } }
  var marks = Marks() { didSet { isChecked = false } }
  var fileDirectives = FileDirectives()
  private(set) var chosenLanguages: [String]?
  private let library: LanguageLibrary

  package var rules: Rules { judge.rules }

  init(
    _ text: LinedText, path: String?, fileType: FileType, audience: Audience,
    configuration: Configuration, library: LanguageLibrary
  ) {
    self.text = text
    self.path = path
    self.library = library
    let rules = Rules(
      configuration, fileType: fileType, audience: audience, path: path, languages: nil)
    judge = PassageJudge(rules, library: library)
    scan = Self.makeScan(rules)
  }

  private static func makeScan(_ rules: Rules) -> Scan {
    Scan(rules.reader, segmentSize: rules.audience.makesEdits ? 1 << 10 : 1 << 15)
  }

  // MARK: Changes

  /// A range beyond the text is cut to it.
  package mutating func apply(_ edit: TextEdit) {
    let edit = TextEdit(edit.range.clamped(to: 0..<text.bytes.count), edit.text)
    let removed = edit.range.count <= 4 ? text[edit.range] : nil
    text.apply(edit)
    scan.invalidate(for: edit)
    marks.follow(edit)
    marks.noteEdited(edit)
    typing.record(edit, replacing: removed, in: text)
  }

  /// Each change counts positions in the text that the one before left. One with no range is the
  /// whole new text.
  package mutating func apply(
    _ changes: [(range: PositionRange?, text: String)], counting encoding: PositionEncoding
  ) {
    let whole = changes.lastIndex { $0.range == nil }
    if let whole { replaceText(with: changes[whole].text) }
    let edits = changes[(whole.map { $0 + 1 } ?? 0)...].compactMap { change in
      change.range.map { (range: $0, text: change.text) }
    }
    guard edits.count > Self.separateEditLimit else {
      for (range, new) in edits { apply(TextEdit(range.offsets(in: text, encoding), new)) }
      return
    }
    var (pieces, movedMarks) = (PiecedText(text, counting: encoding), marks)
    for (range, new) in edits {
      movedMarks.follow(pieces.replace(range, with: new))
    }
    let edit = text.bytes.withBytes { old in pieces.bytes.withBytes { TextEdit(from: old, to: $0) }
    }
    apply(edit)
    marks = movedMarks
    marks.noteEdited(edit)
  }

  /// Only the part that differs is read again.
  package mutating func replaceText(with new: String) {
    let edit = text.bytes.withBytes { old in new.withBytes { TextEdit(from: old, to: $0) } }
    if !edit.range.isEmpty || !edit.text.isEmpty { apply(edit) }
  }

  package mutating func reconfigure(_ configuration: Configuration) {
    let fresh = Rules(
      configuration, fileType: rules.fileType, audience: rules.audience, path: path,
      languages: chosenLanguages)
    judge = PassageJudge(fresh, library: library)
    fileDirectives = FileDirectives()
    startOver()
  }

  /// Nil goes back to the languages of the settings.
  package mutating func setLanguages(_ codes: [String]?) {
    chosenLanguages = codes
    reconfigure(rules.configuration)
  }

  package mutating func ignore(_ word: String) { ignoredWords.insert(word) }

  package mutating func mark(_ range: Range<Int>, misspelled: Bool) {
    marks.set(range.clamped(to: 0..<text.bytes.count), misspelled: misspelled)
  }

  /// From now on all of the text is reported, whatever `checkScope` says.
  package mutating func widenScope() { marks.coversEverything = true }

  private mutating func startOver() {
    scan = Self.makeScan(rules)
    verdicts = Verdicts()
    isChecked = false
  }

  // MARK: Checking

  /// Brings `findings` up to date. With a deadline it also returns rather than wait for a language
  /// to load; the next call goes on where this one stopped.
  @discardableResult
  package mutating func check(until deadline: ContinuousClock.Instant? = nil) -> Progress {
    guard !isChecked else { return .done }
    guard text.bytes.count <= Self.sizeLimit else {
      let limit = "larger than the limit of \(Self.sizeLimit >> 20) MB, so it is not checked"
      finish([], problems: [Problem("\(name) is \(limit)")])
      return .done
    }
    judge.waitsForLanguages = deadline == nil
    guard let languages = judge.languages() else { return .waitingForLanguage }
    repeat {
      let progress = text.bytes.withBytes { scan.advance(in: $0, with: &judge, until: deadline) }
      guard progress == .done else { return progress }
    } while takeUpDirectives() || startLookingForNativePassages()

    guard var found = collectFindings(until: deadline) else { return .outOfTime }
    var problems =
      rules.configuration.problems + languages.problems + fileDirectives.problems
      + judge.dictionaryFailures
    if let slow = fileDirectives.slowPatterns.min() {
      let others = fileDirectives.slowPatterns.count > 1 ? ", as are others" : ""
      problems.append(
        Problem("\(name): the pattern \(slow) takes too long, and is left out\(others)"))
    }
    if rules.audience == .editor && found.count > Self.editorFindingLimit {
      found.removeLast(found.count - Self.editorFindingLimit)
      let limit = "only the first \(Self.editorFindingLimit) findings are shown"
      problems.append(Problem("\(name): \(limit)", isError: false))
    }
    if isCutShort {
      let limit = "more than \(Scan.candidateLimit) unknown words, so the rest is not checked"
      problems.append(Problem("\(name) has \(limit)"))
    }
    finish(found, problems: problems)
    return .done
  }

  var name: String { path ?? "The document" }
  /// After a check: whether it stopped at the limit on unknown words.
  var isCutShort: Bool { scan.firstUnread != nil }

  private mutating func finish(_ found: [Finding], problems: [Problem]) {
    findings = found
    self.problems = problems
    isChecked = true
  }

  /// True if the text must be read again, because it seems to be in another language.
  private mutating func startLookingForNativePassages() -> Bool {
    guard isInAnotherLanguage, !judge.looksForNativePassages else { return false }
    judge.looksForNativePassages = true
    startOver()
    return true
  }

  /// True if the text must be read again, because directives now flag other words.
  private mutating func takeUpDirectives() -> Bool {
    guard let directives = scan.takeDirectives(), directives != fileDirectives.written else {
      return false
    }
    let flagsOthers = directives.flaggedWords != fileDirectives.written.flaggedWords
    fileDirectives = FileDirectives(directives)
    guard flagsOthers else { return false }
    judge.rules.flaggedWords = FlaggedWords(joining: [
      rules.configuration.flaggedWords, FlaggedWords(directives.flaggedWords),
    ])
    startOver()
    return true
  }
}

/// A file's directives, ready to use.
struct FileDirectives: Sendable {
  private(set) var written = Directives()
  private(set) var ignoredWords = WordSet()
  private(set) var patterns: [Pattern] = []
  private(set) var problems: [Problem] = []
  /// The patterns, of the settings too, that took too long here and are not tried again.
  var slowPatterns: Set<String> = []

  init(_ directives: Directives = Directives()) {
    written = directives
    ignoredWords = WordSet(directives.ignoredWords)
    let errors = Set(directives.problems.filter(\.isError).map(\.message))
    problems = directives.problems.filter { $0.isError || !errors.contains($0.message) }
    for source in directives.ignoredPatterns {
      do {
        patterns.append(try Pattern(written: source, bareFlags: "im"))
      } catch {
        problems.append(Problem(error.description, isError: false))
      }
    }
  }
}
