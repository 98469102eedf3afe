import Configuration
import Platform
import Workspace

/// What a run over files tells on standard error: problems as they come, progress, and a summary.
struct RunSummary: Sendable {
  /// A run shorter than this is over before progress could be read.
  static let quietMilliseconds = 500
  private static let mostLanguagesNamed = 8

  private(set) var findingCount = 0
  private(set) var fixedCount = 0

  private var checkedCount = 0
  private var unknownTypeCount = 0
  private var heldBackCount = 0
  private var baselinedCount = 0
  private var foreignCount = 0
  private var missing = (languages: Set<String>(), fileCount: 0)
  private var seenCount = 0
  private var importedSettingsFiles: Set<String> = []
  private let isVerbose: Bool
  private var skipped: [SkipReason: Int] = [:]
  private var problems: Set<Problem> = []
  /// Nil once the run is over.
  private var nextProgress: ContinuousClock.Instant? = .now + .milliseconds(quietMilliseconds)
  private var showsProgress = false

  init(isVerbose: Bool = false, walk: FileWalk) {
    self.isVerbose = isVerbose
    add(walk.problems)
    for (entry, reason) in walk.skipped { skip(entry, reason) }
  }

  var hasErrors: Bool { problems.contains(where: \.isError) }

  mutating func add(_ new: [Problem]) {
    for problem in new where problems.insert(problem).inserted {
      clearProgress()
      Console.complain((problem.isError ? "" : "warning: ") + problem.message)
    }
  }

  mutating func add(_ result: FileResult) {
    add(result.problems)
    switch result.coverage {
    case .checked: checkedCount += 1
    case .skipped(let reason): skip(result.file, reason)
    case .unknownType:
      unknownTypeCount += 1
      explain("read \(result.file.shownPath) for sure typos only: unknown type")
    }
    if !result.missingLanguages.isEmpty {
      missing = (missing.languages.union(result.missingLanguages), missing.fileCount + 1)
      explain(
        "no dictionary for \(result.missingLanguages.sorted().joined(separator: ", ")) in \(result.file.shownPath)"
      )
    }
    importedSettingsFiles.formUnion(result.importedSettingsFiles)
    baselinedCount += result.baselinedCount
    findingCount += result.findingCount
    fixedCount += result.fixedCount
    heldBackCount += result.heldBack.count
    for line in result.heldBack { explain(line) }
    foreignCount += result.foreignLines.count
    for line in result.foreignLines {
      explain("did not check \(result.file.shownPath):\(line): another language")
    }
  }

  private mutating func skip(_ file: FileWalk.Entry, _ reason: SkipReason) {
    skipped[reason, default: 0] += 1
    explain("skipped \(file.shownPath): \(reason.rawValue)")
  }

  private mutating func explain(_ line: String) {
    guard isVerbose else { return }
    clearProgress()
    Console.note(line)
  }

  mutating func showProgress(adding count: Int, of total: Int) {
    seenCount += count
    guard let due = nextProgress, .now >= due else { return }
    nextProgress = .now + .milliseconds(100)
    showsProgress = Descriptor.standardError.isTerminal
    if showsProgress {
      Descriptor.standardError.write("\rChecked \(seenCount) of \(total) files\u{1b}[K")
    }
  }

  mutating func clearProgress() {
    if showsProgress { Descriptor.standardError.write("\r\u{1b}[K") }
    showsProgress = false
  }

  /// `fixVerb` says what became of the fixes, in a run that made or showed any.
  mutating func finish(fixVerb: String?) {
    clearProgress()
    nextProgress = nil
    let fixes = fixVerb.map { "\(fixedCount) \($0), " } ?? ""
    var line =
      "Checked \(checkedCount.counting("file")): \(fixes)\(findingCount.counting("finding"))\(fixVerb == nil ? "" : " left")."
    if heldBackCount > 0 {
      line +=
        " \(heldBackCount) not sure or safe to fix\(isVerbose ? "" : " (--verbose says why)")."
    }
    if baselinedCount > 0 {
      line += " The baseline hides \(baselinedCount) (--no-baseline shows them)."
    }
    if foreignCount > 0 {
      line +=
        " \(foreignCount.counting("passage")) in another language \(foreignCount == 1 ? "was" : "were") not checked."
    }
    if unknownTypeCount > 0 {
      line += " Read \(unknownTypeCount.counting("file")) of unknown type for sure typos only."
    }
    if missing.fileCount > 0 {
      let codes = missing.languages.sorted()
      let more =
        codes.count > Self.mostLanguagesNamed
        ? " and \(codes.count - Self.mostLanguagesNamed) more" : ""
      line +=
        " No dictionary for \(codes.prefix(Self.mostLanguagesNamed).joined(separator: ", "))\(more), so that text in \(missing.fileCount.counting("file")) was not checked."
    }
    if !skipped.isEmpty {
      let parts = SkipReason.allCases.compactMap { reason in
        skipped[reason].map { "\($0) \(reason.rawValue)" }
      }
      line +=
        " Skipped \(skipped.values.reduce(0, +)): \(parts.joined(separator: ", "))\(isVerbose ? "" : " (--verbose lists them)")."
    }
    Console.note(line)
    guard !importedSettingsFiles.isEmpty else { return }
    let paths = importedSettingsFiles.map { Path.route(to: $0, from: Path.currentFolder) }.sorted()
    Console.note(
      "Settings came from \(paths.joined(separator: ", ")). `spellwright doctor` says how our defaults differ."
    )
  }
}
