import Checking
import Configuration
import JSONValue
import Lexicon
import Platform
import Workspace

extension Option {
  fileprivate static let yes = Option(
    name: "yes", summary: "Accept the proposed terms without asking")
}

extension Command {
  static let initialize = Command(
    name: "init", summary: "Write \(Project.settingsName) here, and propose the project's terms",
    options: [.yes, .language]
  ) { (arguments) throws(Failure) in
    // The user's own words are left out: the project's list must serve everyone.
    var user = UserFolders()
    user.configuration = nil
    let workspace = Workspace(user: user)
    let project = Project(root: Path.currentFolder)
    if let outer = workspace.configuration(forFolder: Path.currentFolder).project,
      outer.root != project.root,
      outer.settingsFile != nil && outer.otherTool == nil || FileStamp(outer.wordList) != nil
    {
      throw Failure(
        "settings here would hide those of the project in \(outer.root); run `spellwright init` there"
      )
    }
    try writeSettings(for: project, workspace: workspace, languages: arguments[.language])

    let walk = FileWalk(["."], workspace: workspace)
    let state = Locked((survey: TermSurvey(), summary: RunSummary(walk: walk)))
    var options = CheckOptions(reportsHints: true)
    options.checksGrammar = false
    workspace.check(walk.files, options: options) { file, outcome in
      guard case .checked(let document) = outcome else {
        return (TermSurvey(), outcome.problems(of: file))
      }
      return (TermSurvey(document), outcome.problems(of: file))
    } deliver: { survey, problems in
      state.withLock {
        $0.survey.merge(survey)
        $0.summary.add(problems)
      }
      return true
    }
    let (survey, summary) = state.withLock { $0 }
    try propose(
      survey,
      to: (workspace.configuration(forFolder: project.root).project ?? project).writableWordList(),
      isAccepted: arguments.has(.yes))
    return summary.hasErrors ? .error : .clean
  }

  private static func writeSettings(for project: Project, workspace: Workspace, languages: String?)
    throws(Failure)
  {
    let path = Path.join(project.root, Project.settingsName)
    guard FileStamp(path) == nil else {
      return try Console.write("Kept \(Project.settingsName) as it is.\n")
    }
    try project.requireInside(path)
    let configuration = workspace.configuration(forFolder: Path.currentFolder)
    if let problem = configuration.problems.first(where: \.isError) {
      throw Failure(problem.message)
    }
    var settings = ImportedSettings.carriedOver(configuration.imported, to: project.root)
    if let languages {
      settings["languages"] = JSON(languages.split(separator: ",").map(\.trimmed))
    }
    if settings["languages"].isNull { settings["languages"] = Setting.languages.defaultValue }
    try File.replace(path, expecting: nil, with: Array(settings.fileText.utf8))
    workspace.withSettings { $0.refresh() }
    let source =
      configuration.imported.last { $0.problem == nil }.map {
        ", with the settings of \(Path.name(of: $0.path).printable)"
      }
      ?? ""
    try Console.write("Wrote \(Project.settingsName)\(source).\n")
    for note in configuration.imported.flatMap(\.notUnderstood) {
      try Console.write("  not carried over: \(note.printable)\n")
    }
  }

  private static func propose(_ survey: TermSurvey, to path: String, isAccepted: Bool)
    throws(Failure)
  {
    let (terms, typos) = (survey.recurringTerms, survey.probableTypos)
    if !typos.isEmpty {
      let rows = typos.map {
        ($0.word.printable, "\($0.count)×" + ($0.guess.map { "  -> \($0.printable)" } ?? ""))
      }
      try Console.write(
        "\nProbable typos, which are not added (`spellwright review` goes through them):\n"
          + Console.table(rows))
    }
    guard !terms.isEmpty else { return try Console.write("\nNo recurring terms need adding.\n") }
    try Console.write(
      "\nRecurring terms:\n" + Console.table(terms.map { ($0.word.printable, "\($0.count)×") })
        + "\n")
    var isAccepted = isAccepted
    if !isAccepted, Descriptor.standardInput.isTerminal {
      try Console.write("Add \(terms.count.counting("term")) to \(Project.wordListName)? [y/N] ")
      isAccepted = readLine()?.lowercased().hasPrefix("y") == true
    }
    guard isAccepted else {
      return try Console.write("`spellwright init --yes` adds them to \(Project.wordListName).\n")
    }
    try WordList.update(path) { (list) throws(Failure) in
      try list.add(terms.map { WordList.Entry($0.word) })
    }
    try Console.write("Added \(terms.count.counting("term")) to \(Project.wordListName).\n")
  }
}
