import Lexicon
import Platform
import Syntax

/// The settings and words in force for a file, ready to use. Files with the same ones share it.
package final class Configuration: Sendable {
  package let project: Project?
  package let problems: [Problem]
  package let settingsSources: [String]
  /// The files of another tool that stand in for the project's settings.
  package let imported: [ImportedSettings]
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
    sources: [String], imported: [ImportedSettings], userPrefersBritish: Bool
  ) {
    self.userPrefersBritish = userPrefersBritish
    (self.fragments, self.learned, self.project) = (fragments, learned, project)
    (settingsSources, self.imported) = (sources, imported)
    let values = fragments.reduce(into: SettingValues()) { $0.merge($1.settingsWithoutWords) }
    proseSettings = Settings(values, forProseFile: true)
    codeSettings = Settings(values, forProseFile: false)
    words = fragments.flatMap(\.lists) + fragments.compactMap(\.inlineWords)
    problems = fragments.flatMap(\.problems) + words.flatMap(\.problems)
    flaggedWords = FlaggedWords(joining: words.map(\.flagged))
    extraWords = ExtraWords(joining: words.map(\.extraWords))
    ignoredPatterns = fragments.flatMap(\.ignoredPatterns)
  }

  package func settings(forProse isProse: Bool) -> Settings {
    isProse ? proseSettings : codeSettings
  }

  package var languages: [String] { proseSettings.languages }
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
    Self.sourceNames.contains(Path.name(of: path)) || settingsSources.contains(path)
      || words.contains { $0.path == path }
  }

  private static let sourceNames = Set(
    [Project.settingsName, Project.wordListName] + OtherTool.allCases.flatMap(\.importer.fileNames)
      + ["_typos.toml", "typos.toml", ".typos.toml", ".codespellrc"])

  package func scopes(thatLearned word: String) -> [WordScope] {
    WordScope.allCases.filter { learned[$0]?.learned.contains(word) == true }
  }
}

/// Whose word list a learned word goes to.
package enum WordScope: String, CaseIterable, Sendable { case user, project }
