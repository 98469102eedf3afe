import Checking
import Configuration
import Platform
import Workspace

extension Command {
  static let review = Command(
    name: "review", operands: "[PATH...]",
    summary: "Go through the findings one by one, and fix them",
    options: [.strict, .exclude, .language, .noUserConfig]
  ) { (arguments) throws(Failure) in
    let workspace = arguments.makeWorkspace()
    let walk = FileWalk(
      arguments.operands, workspace: workspace, excluding: arguments.all(.exclude))
    let options = CheckOptions(reportsHints: arguments.has(.strict))
    var panel = ReviewPanel(
      session: ReviewSession(files: walk.files, workspace: workspace, options: options))
    try Terminal.withScreen { while panel.takeTurn() {} }
    var summary = RunSummary(walk: walk)
    summary.add(panel.session.problems)
    try Console.write(panel.hasShownAny ? panel.session.summary + "\n" : "Nothing to review.\n")
    if panel.hasShownAny, !summary.hasErrors,
      walk.files.contains(where: { workspace.configuration(forFile: $0.path).baseline != nil })
    {
      let left = try dropMendedEntries(of: walk, languages: arguments.languageCodes)
      try Console.write("The baseline now lists \(left.counting("finding")).\n")
    }
    return summary.hasErrors ? .error : .clean
  }
}

/// Returns how many entries are left. A word that only this user has learned is not mended.
private func dropMendedEntries(of walk: FileWalk, languages: [String]?) throws(Failure) -> Int {
  let workspace = Workspace.forWholeProject()
  if let languages {
    workspace.withSettings {
      $0.setEditorSettings(["languages": .init(languages)], source: "--language")
    }
  }
  // With hints, since `--strict` may have put them there.
  let options = CheckOptions(reportsHints: true)
  return try BaselineRun(workspace: workspace, options: options, keepsOnlyListed: true)
    .update(from: walk).reduce(0) { $0 + $1.count }
}
