import Lexicon
import Platform
import Syntax

/// The settings and words in force for a file, ready to use. Files with the same ones share it.
package final class Configuration: Sendable {
  package let project: Project?
  package let problems: [Problem]
  package let settingsSources: [String]
  /// The files of other tools that stand in for the project's settings.
  package let imported: [ImportedSettings]
  /// What they say in a project that has settings of ours too. It only holds fixes back.
  package let otherTools: Configuration?
  package let baseline: Baseline?
  package let flaggedWords: FlaggedWords
  package let extraWords: ExtraWords
  package let ignoredPatterns: [Pattern]
  /// By their locale. It decides the spelling of guesses where a document shows none.
  package let userPrefersBritish: Bool
  private let proseSettings: Settings
  private let codeSettings: Settings
  private let fragments: [SettingsFragment]
  private let words: [ListedWords]
  private let learned: [WordScope: ListedWords]

  /// `fragments` are in rising order of precedence.
  init(
    _ fragments: [SettingsFragment], learned: [WordScope: ListedWords], project: Project?,
    sources: [String], imported: [ImportedSettings], otherTools: Configuration?,
    baseline: Result<Baseline, Failure>?, userPrefersBritish: Bool
  ) {
    (self.otherTools, self.baseline) = (otherTools, try? baseline?.get())
    self.userPrefersBritish = userPrefersBritish
    (self.fragments, self.learned, self.project) = (fragments, learned, project)
    (settingsSources, self.imported) = (sources, imported)
    let values = fragments.reduce(into: SettingValues()) { $0.merge($1.settingsWithoutWords) }
    proseSettings = Settings(values, forProseFile: true)
    codeSettings = Settings(values, forProseFile: false)
    words = fragments.flatMap(\.lists) + fragments.compactMap(\.inlineWords)
    // Beside settings of ours, other tools' are in force only for their own files.
    let isBesideOurs = project?.settingsFile != nil && !imported.isEmpty
    var problems =
      fragments.filter { !isBesideOurs || !$0.isImported }.flatMap(\.problems)
      + words.flatMap(\.problems)
    if case .failure(let error) = baseline { problems.append(Problem(error)) }
    self.problems = problems
    flaggedWords = FlaggedWords(joining: words.map(\.flagged))
    extraWords = ExtraWords(joining: words.map(\.extraWords))
    ignoredPatterns = fragments.flatMap(\.ignoredPatterns)
  }

  package func settings(forProse isProse: Bool) -> Settings {
    isProse ? proseSettings : codeSettings
  }

  package var languages: [String] { proseSettings.languages }
  /// Then one that has no dictionary is no error.
  package var areLanguagesImported: Bool {
    fragments.last { $0.settings.values[.languages] != nil }?.isImported == true
  }
  /// Absolute.
  package var dictionaryPaths: [String] { proseSettings.dictionaryPaths }

  /// For showing to the user.
  package var writtenValues: SettingValues {
    fragments.reduce(into: SettingValues()) { $0.merge($1.settings) }
  }

  /// Each list that exists, with its number of words.
  package var wordLists: [(path: String, count: Int)] {
    words.compactMap { list in list.path.map { ($0, list.entryCount) } }
  }

  package func accepts(_ word: String) -> Bool { words.contains { $0.accepted.accepts(word) } }

  package func ignores(_ path: String) -> Bool {
    fragments.contains { $0.ignoredPaths.contains(path) }
  }

  /// Whether a run with no paths reads the file. The innermost settings that limit it decide.
  package func readsByDefault(_ path: String) -> Bool {
    fragments.reversed().lazy.compactMap(\.defaultFiles).first?.contains(path) ?? true
  }

  /// By `fileTypes`, and whether the user's own settings say so.
  package func fileType(of path: String) -> (type: FileType, isTrusted: Bool)? {
    fragments.reversed().lazy.compactMap { $0.fileType(of: path) }.first
  }

  /// Whether a walk can pass over the folder, since no `!` pattern could bring back a file in it.
  package func ignoresAll(below folder: String) -> Bool {
    fragments.contains {
      !$0.ignoredPaths.hasExceptions && $0.ignoredPaths.contains(folder, isFolder: true)
    }
  }

  /// Whether the file is spelling settings or a word list, which hold odd words on purpose.
  package func isSource(_ path: String) -> Bool {
    Self.sourceNames.contains(Path.name(of: path)) || words.contains { $0.path == path }
      || settingsSources.contains(path) && !imported.contains { $0.origin.path == path }
  }

  private static let sourceNames = Set(
    [Project.settingsName, Project.wordListName, Project.baselineName]
      + OtherTool.allCases.flatMap(\.importer.fileNames))

  /// In the folders that are searched whatever the settings say.
  package static func isInstalled(_ language: String) -> Bool {
    (try? DictionaryFiles.find(language, in: [])) != nil
  }

  package func scopes(thatLearned word: String) -> [WordScope] {
    WordScope.allCases.filter { learned[$0]?.learned.contains(word) == true }
  }
}

/// Whose word list a learned word goes to.
package enum WordScope: String, CaseIterable, Sendable { case user, project }
