import Configuration
import JSONValue
import Lexicon
import Platform

// What a workspace writes: learned words, languages and dismissed phrases.
extension Workspace {
  /// The list that words of `scope` go to, for the file at `path`.
  package func wordList(for scope: WordScope, file path: String?) throws(Failure) -> String {
    guard scope == .project else {
      guard let list = withSettings(\.user.wordList) else {
        throw Failure("There is no folder for your words: set HOME or XDG_CONFIG_HOME")
      }
      return list
    }
    guard let project = withSettings({ $0.project(forFile: path) }) else {
      throw Failure(
        "\(path ?? "This document") is in no project: run `spellwright init` in its root")
    }
    return try project.writableWordList()
  }

  /// Returns once the change is on disk and in force.
  package func updateWordList(at path: String, _ change: (inout WordList) throws(Failure) -> Void)
    throws(Failure)
  {
    try WordList.update(path, change)
    withSettings { $0.forget() }
  }

  /// Sets a file's languages for good: in its project's settings where we can, else in the user's.
  package func rememberLanguages(_ codes: [String], forFile path: String) throws(Failure) {
    let project = projectWithOurSettings(forFile: path)
    let relative = project.flatMap { Path.relative(path, to: $0.root) }
    let literal = PathPatterns.literal(relative.map { "/" + $0 } ?? path)
    let entry: JSON = ["files": [.string(literal)], "languages": JSON(codes)]
    try append(entry, to: .overrides, of: relative == nil ? nil : project, keeping: "language")
  }

  /// Dismisses a finding for good: in the project's settings where we can, else in the user's.
  package func dismiss(_ phrase: String, seenInFile path: String?) throws(Failure) {
    let project = projectWithOurSettings(forFile: path)
    try append(.string(phrase), to: .dismissedPhrases, of: project, keeping: "phrase")
  }

  /// Adds a language to the user's or the project's. Settings that name none get `present` too.
  package func addLanguage(
    _ code: String, to present: [String], scope: WordScope, file path: String?
  )
    throws(Failure)
  {
    guard LanguageCode(code).isWellFormed else { throw Failure("That is not a language code") }
    let project = scope == .project ? projectWithOurSettings(forFile: path) : nil
    guard scope == .user || project != nil else {
      throw Failure("There are no project settings: run `spellwright init` in its root")
    }
    try append(
      .string(code), to: .languages, implying: present.map(JSON.string), of: project,
      keeping: "language")
  }

  /// Nil where another tool's settings apply, which a file of ours would displace.
  private func projectWithOurSettings(forFile path: String?) -> Project? {
    withSettings { $0.project(forFile: path) }.flatMap { $0.followsOtherTools ? nil : $0 }
  }

  /// To the user's settings if there is no `project`. `subject` names the entry in an error.
  private func append(
    _ entry: JSON, to setting: Setting, implying implied: [JSON] = [], of project: Project?,
    keeping subject: String
  ) throws(Failure) {
    let projectFile = project.map { Path.join($0.root, Project.settingsName) }
    guard let file = projectFile ?? withSettings(\.user.settingsFile) else {
      throw Failure("There is no settings file to keep the \(subject) in")
    }
    try project?.requireInside(file)
    try SettingsFileEditor.append(entry, to: setting, implying: implied, inFileAt: file)
    withSettings { $0.forget() }
  }
}
