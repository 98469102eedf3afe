import Configuration
import JSONValue
import Lexicon
import Platform

// What a workspace writes: learned words, and the choice of a file's languages.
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
    let (project, userFile) = withSettings { ($0.project(forFile: path), $0.user.settingsFile) }
    var (file, pattern) = (userFile, path)
    if let project, project.otherTool == nil, let relative = Path.relative(path, to: project.root) {
      (file, pattern) = (Path.join(project.root, Project.settingsName), "/" + relative)
      try project.requireInside(file ?? "")
    }
    guard let file else { throw Failure("There is no settings file to keep the language in") }
    let literal: [String] = pattern.map {
      "*?[\\".contains($0) ? "\\\($0)" : "{}".contains($0) ? "?" : "\($0)"
    }
    let entry: JSON = ["files": [.string(literal.joined())], "languages": JSON(codes)]
    try SettingsFileEditor.append(entry, to: .overrides, inFileAt: file)
    withSettings { $0.forget() }
  }

  /// Dismisses a finding for good: in the project's settings where we can, else in the user's.
  package func dismiss(_ phrase: String, seenInFile path: String?) throws(Failure) {
    var (project, file) = withSettings { ($0.project(forFile: path), $0.user.settingsFile) }
    if let project, project.otherTool == nil {
      file = Path.join(project.root, Project.settingsName)
      try project.requireInside(file ?? "")
    }
    guard let file else { throw Failure("There is no settings file to keep the phrase in") }
    try SettingsFileEditor.append(.string(phrase), to: .dismissedPhrases, inFileAt: file)
    withSettings { $0.forget() }
  }

  /// Adds a language to the user's or the project's. Settings that name none get `present` too.
  package func addLanguage(
    _ code: String, to present: [String], scope: WordScope, file path: String?
  )
    throws(Failure)
  {
    guard LanguageCode(code).isWellFormed else { throw Failure("That is not a language code") }
    var file = withSettings(\.user.settingsFile)
    if scope == .project {
      guard let project = withSettings({ $0.project(forFile: path) }), project.otherTool == nil
      else { throw Failure("There are no project settings: run `spellwright init` in its root") }
      file = Path.join(project.root, Project.settingsName)
      try project.requireInside(file ?? "")
    }
    guard let file else { throw Failure("There is no settings file to keep the language in") }
    try SettingsFileEditor.append(
      .string(code), to: .languages, implying: present.map(JSON.string), inFileAt: file)
    withSettings { $0.forget() }
  }
}
