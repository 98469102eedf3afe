import Checking
import Configuration
import Lexicon
import Platform
import Workspace

/// One `spellwright init`: settings, terms, fixes, and a baseline for what is left.
struct ProjectSetup {
  private let arguments: Arguments
  private let workspace = Workspace.forWholeProject()
  private let root = Path.currentFolder
  private var questions: Questions
  /// The files to commit.
  private var written: [String] = []
  private var fixedFileCount = 0

  private var project: Project {
    workspace.configuration(forFolder: root).project.flatMap { $0.root == root ? $0 : nil }
      ?? Project(root: root)
  }

  init(_ arguments: Arguments) throws(Failure) {
    self.arguments = arguments
    questions = Questions(assumesYes: arguments.has(.yes))
    if let outer = workspace.configuration(forFolder: root).project, outer.root != root,
      [outer.settingsFile, outer.wordList, outer.baseline].contains(where: {
        $0.flatMap(FileStamp.init) != nil
      })
    {
      throw Failure(
        "settings here would hide those of the project in \(outer.root); run `spellwright init` there"
      )
    }
  }

  mutating func run() throws(Failure) {
    Heap.reserveForBatchWork()
    let settingsFile = Path.join(root, Project.settingsName)
    let survey =
      if FileStamp(settingsFile) == nil {
        try writeSettings(to: settingsFile)
      } else {
        try ProjectSurvey(root: root, workspace: workspace)
      }
    try addTerms(of: survey)
    var findings = try OldFindings(after: survey, workspace: workspace)
    try offerFixes(for: &findings)
    let hadBaseline = FileStamp(project.baseline) != nil
    if !hadBaseline { try save(findings.baseline) }
    guard !written.isEmpty || fixedFileCount > 0 else {
      let advice = hadBaseline ? " `spellwright check --update-baseline` renews the baseline." : ""
      return try say("The project is set up already; nothing changed." + advice)
    }
    let fixed = fixedFileCount > 0 ? ["the \(fixedFileCount.counting("fixed file"))"] : []
    try say("\nCommit \((written + fixed).joined(separator: ", ")).")
    if !hadBaseline { try say("`spellwright check` now fails only on new mistakes.") }
  }

  private func say(_ line: String) throws(Failure) { try Console.write(line + "\n") }

  /// Returns a survey under the new settings.
  private mutating func writeSettings(to path: String) throws(Failure) -> ProjectSurvey {
    try project.requireInside(path)
    var settings = try FirstSettings(root: root, workspace: workspace, questions: &questions)
    if let codes = arguments.languageCodes {
      let missing = workspace.configuration(forFolder: root).dictionaries(for: codes).missing
      if let problem = missing.first { throw Failure(problem.message) }
      settings.setLanguages(codes)
    }
    // They are written first, so that one reading serves a project that needs no more languages.
    let draft = settings.bytes
    try File.replace(path, expecting: nil, with: draft)
    var survey = try surveyUnderNewSettings(at: path)
    if arguments.languageCodes == nil { settings.addLanguages(of: survey.languages) }
    if settings.bytes != draft {
      try File.replace(path, expecting: draft, with: settings.bytes)
      survey = try surveyUnderNewSettings(at: path)
    }
    written.append(Project.settingsName)
    try say("Wrote \(Project.settingsName).")
    for note in settings.notes { try say("  " + note.printable) }
    return survey
  }

  /// A failure takes the file away, since the next run would keep it as it is.
  private func surveyUnderNewSettings(at path: String) throws(Failure) -> ProjectSurvey {
    workspace.withSettings { $0.forget() }
    do {
      return try ProjectSurvey(root: root, workspace: workspace)
    } catch {
      unlink(path)
      throw error
    }
  }

  private mutating func addTerms(of survey: ProjectSurvey) throws(Failure) {
    var (terms, doubtful) = survey.terms.sorted(given: survey.words)
    if questions.isInteractive, !doubtful.isEmpty {
      try say(
        "\n\(doubtful.count.counting("word")) may be terms. Type q to leave the rest to the baseline."
      )
    }
    for entry in doubtful {
      let guess = entry.guess.map { ", or \"\($0)\"?" } ?? "?"
      let question =
        "\(entry.count)× \(entry.word), as in \"\(entry.example.trimmed)\": a term\(guess)"
      guard let isTerm = try questions.confirm("  " + question.printable) else { break }
      if isTerm { terms.append(entry) }
    }
    guard !terms.isEmpty else { return }
    let words = terms.map(\.word).sorted { $0.lowercased() < $1.lowercased() }
    try workspace.updateWordList(at: project.writableWordList()) { (list) throws(Failure) in
      try list.add(words.map { WordList.Entry($0) })
    }
    written.append(Project.wordListName)
    let examples = terms.prefix(5).map(\.word.printable).joined(separator: ", ")
    try say(
      "Added \(terms.count.counting("term")) to \(Project.wordListName), such as \(examples).")
  }

  /// Only `--fix` or the user's own yes changes a text.
  private mutating func offerFixes(for findings: inout OldFindings) throws(Failure) {
    func summary(of fixes: [OldFindings.FileFix]) -> String {
      let count = fixes.reduce(0) { $0 + $1.edits.count }
      return "\(count.counting("sure typo")) in \(fixes.count.counting("file"))"
    }
    guard !findings.fixes.isEmpty else { return }
    let possible = summary(of: findings.fixes)
    if !arguments.has(.fix) {
      guard questions.isInteractive, try questions.offer("Fix \(possible)?") else {
        return try say("`spellwright check --fix --no-baseline` would fix \(possible).")
      }
    }
    let made = try findings.makeFixes()
    fixedFileCount = made.count
    if !made.isEmpty { try say("Fixed \(summary(of: made)).") }
  }

  private mutating func save(_ baseline: BaselineUpdate) throws(Failure) {
    for (path, count) in try baseline.save() {
      let name = Path.route(to: path, from: root).printable
      written.append(name)
      try say(
        "Put \(count.counting("old finding")) into \(name); `spellwright review` goes through them."
      )
    }
  }
}
