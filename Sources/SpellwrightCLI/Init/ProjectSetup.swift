import Checking
import Configuration
import Lexicon
import Platform
import Workspace

/// One `spellwright init`: settings, terms, fixes, and a baseline for what is left.
struct ProjectSetup {
  private let arguments: Arguments
  private let workspace: Workspace
  private let options = CheckOptions(reportsHints: false)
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
    // The user's own words are left out: the project's list must serve everyone.
    var user = UserFolders()
    user.configuration = nil
    workspace = Workspace(user: user)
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
    if FileStamp(settingsFile) == nil { try writeSettings(to: settingsFile) }
    let walk = FileWalk([], workspace: workspace)
    let survey = try ProjectSurvey(of: walk, workspace: workspace)
    try addTerms(of: survey)
    try offerFixes(in: walk)
    let hadBaseline = FileStamp(project.baseline) != nil
    if !hadBaseline { try writeBaseline(from: walk) }
    guard !written.isEmpty || fixedFileCount > 0 else {
      let advice = hadBaseline ? " `spellwright check --update-baseline` renews the baseline." : ""
      return try say("The project is set up already; nothing changed." + advice)
    }
    let fixed = fixedFileCount > 0 ? ["the \(fixedFileCount.counting("fixed file"))"] : []
    try say("\nCommit \((written + fixed).joined(separator: ", ")).")
    if !hadBaseline { try say("`spellwright check` now fails only on new mistakes.") }
  }

  private func say(_ line: String) throws(Failure) { try Console.write(line + "\n") }

  private mutating func writeSettings(to path: String) throws(Failure) {
    try project.requireInside(path)
    let walk = FileWalk(["."], workspace: workspace)
    var settings = try FirstSettings(
      root: root, walk: walk, workspace: workspace, questions: &questions)
    if let codes = arguments[.language]?.split(separator: ",").map(\.trimmed) {
      let missing = workspace.configuration(forFolder: root).dictionaries(for: codes).missing
      if let problem = missing.first { throw Failure(problem.message) }
      settings.setLanguages(codes)
    } else {
      settings.addLanguages(of: try ProjectSurvey(of: walk, workspace: workspace).languages)
    }
    try File.replace(path, expecting: nil, with: settings.bytes)
    workspace.withSettings { $0.forget() }
    written.append(Project.settingsName)
    try say("Wrote \(Project.settingsName).")
    for note in settings.notes { try say("  " + note.printable) }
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
  private mutating func offerFixes(in walk: FileWalk) throws(Failure) {
    func fixes(writing writes: Bool) -> [FileResult] {
      let reporter = FileReporter(
        workspace: workspace, options: options, format: .text, changes: nil)
      let silence = Printer(
        format: .text, summary: RunSummary(walk: walk), fileCount: walk.files.count)
      defer { silence.clearProgress() }
      return BulkFixer(reporter: reporter, writes: writes, lacksIgnoreRules: walk.lacksIgnoreRules)
        .results(for: walk.files, input: nil, progress: silence).filter { $0.fixedCount > 0 }
    }
    func summary(of results: [FileResult]) -> String {
      let count = results.reduce(0) { $0 + $1.fixedCount }
      return "\(count.counting("sure typo")) in \(results.count.counting("file"))"
    }
    if !arguments.has(.fix) {
      let possible = fixes(writing: false)
      guard !possible.isEmpty else { return }
      guard questions.isInteractive, try questions.offer("Fix \(summary(of: possible))?") else {
        return try say(
          "`spellwright check --fix --no-baseline` would fix \(summary(of: possible)).")
      }
    }
    let made = fixes(writing: true)
    fixedFileCount = made.count
    if !made.isEmpty { try say("Fixed \(summary(of: made)).") }
  }

  private mutating func writeBaseline(from walk: FileWalk) throws(Failure) {
    for (path, count) in try BaselineRun(workspace: workspace, options: options).update(from: walk)
    {
      let name = Path.route(to: path, from: root).printable
      written.append(name)
      try say(
        "Put \(count.counting("old finding")) into \(name); `spellwright review` goes through them."
      )
    }
  }
}
