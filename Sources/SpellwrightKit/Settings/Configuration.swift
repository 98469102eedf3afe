import Correction
import Lexicon
import Platform
import TextModel

/// The settings and words in force for a file, ready to use. Files with the same ones share it.
package final class Configuration: Sendable {
  /// With absolute paths, and without the words, which `wholeSettings` has.
  package let settings: Settings
  package let project: Project?
  package let problems: [Problem]
  package let settingsSources: [String]
  package let cspell: [CSpellSettings]
  let flaggedWords: FlaggedWords
  let extraWords: ExtraWords
  let ignoredPatterns: [Pattern]
  private let fragments: [SettingsFragment]
  private let words: [ListedWords]
  private let learned: [WordScope: ListedWords]

  /// `fragments` are in rising order of precedence.
  init(
    _ fragments: [SettingsFragment], learned: [WordScope: ListedWords], project: Project?,
    sources: [String], cspell: [CSpellSettings]
  ) {
    (self.fragments, self.learned, self.project) = (fragments, learned, project)
    (settingsSources, self.cspell) = (sources, cspell)
    settings = fragments.reduce(into: Settings()) { $0.merge($1.settingsWithoutWords) }
    words = fragments.flatMap(\.lists) + fragments.compactMap(\.inlineWords)
    problems = fragments.flatMap(\.problems) + words.flatMap(\.problems)
    flaggedWords = FlaggedWords(joining: words.map(\.flagged))
    extraWords = ExtraWords(joining: words.map(\.extraWords))
    ignoredPatterns = fragments.flatMap(\.ignoredPatterns)
  }

  /// For showing to the user.
  package var wholeSettings: Settings {
    fragments.reduce(into: Settings()) { $0.merge($1.settings) }
  }

  /// Each list that exists, with its number of words.
  package var wordLists: [(path: String, count: Int)] {
    words.compactMap { list in list.path.map { ($0, list.entryCount) } }
  }

  func accepts(_ word: String) -> Bool { words.contains { $0.accepted.accepts(word) } }

  package func ignores(_ path: String) -> Bool {
    fragments.contains { $0.ignoredPaths.contains(path) }
  }

  /// Whether a walk can pass over the folder, since no `!` pattern could bring back a file in it.
  func ignoresAll(below folder: String) -> Bool {
    fragments.contains {
      !$0.ignoredPaths.hasExceptions && $0.ignoredPaths.contains(folder, isFolder: true)
    }
  }

  /// Whether the file is spelling settings or a word list, which hold odd words on purpose.
  package func isSource(_ path: String) -> Bool {
    let name = Path.name(of: path)
    return name == Project.settingsName || name == Project.wordListName
      || Self.foreignSourceNames.contains(name) || settingsSources.contains(path)
      || words.contains { $0.path == path }
  }

  private static let foreignSourceNames = Set(
    CSpellSettings.fileNames + ["_typos.toml", "typos.toml", ".typos.toml", ".codespellrc"])

  package var availableLanguages: [String] {
    DictionaryFiles.all(in: settings.strings(.dictionaryPaths)).map(\.language)
  }

  package func dictionaries(for codes: [String]) -> (found: [DictionaryFiles], missing: [Problem]) {
    var (found, missing): ([DictionaryFiles], [Problem]) = ([], [])
    for code in codes {
      do {
        found.append(try DictionaryFiles.find(code, in: settings.strings(.dictionaryPaths)))
      } catch {
        missing.append(Problem(error.description))
      }
    }
    return (found, missing)
  }

  package func scopes(thatLearned word: String) -> [WordScope] {
    WordScope.allCases.filter { learned[$0]?.learned.contains(word) == true }
  }
}

/// Whose word list a learned word goes to.
package enum WordScope: String, CaseIterable, Sendable { case user, project }
