import Correction
import Lexicon
import Platform
import TextModel

/// The settings and words in force for a file, ready to use. Files with the same ones share it.
package final class Configuration: Sendable {
  /// With absolute paths.
  package let settings: Settings
  package let project: Project?
  package let problems: [Problem]
  package let settingsSources: [String]
  package let cspell: [CSpellSettings]
  /// Each list that exists, with its number of words.
  package let wordLists: [(path: String, count: Int)]
  /// Those that can be unlearned.
  package let learnedWords: [WordScope: WordSet]
  let acceptedWords: WordSet
  let flaggedWords: FlaggedWords
  let extraWords: ExtraWords
  let ignoredPatterns: [Pattern]
  private let ignoredPaths: [PathPatterns]

  init(_ builder: ConfigurationBuilder, cspell: [CSpellSettings]) {
    settings = builder.settings
    project = builder.project
    problems = builder.problems
    settingsSources = builder.sources
    self.cspell = cspell
    wordLists = builder.wordLists
    learnedWords = builder.learnedWords
    acceptedWords = WordSet(builder.accepted)
    let flagged = FlaggedWords(builder.flagged)
    flaggedWords = flagged
    extraWords = ExtraWords(builder.accepted.filter { flagged.corrections(for: $0) == nil })
    ignoredPatterns = builder.ignoredPatterns
    ignoredPaths = builder.ignoredPaths
  }

  package func ignores(_ path: String) -> Bool { ignoredPaths.contains { $0.contains(path) } }

  /// Whether a walk can pass over the folder, since no `!` pattern could bring back a file in it.
  func ignoresAll(below folder: String) -> Bool {
    ignoredPaths.contains { !$0.hasExceptions && $0.contains(folder) }
  }

  /// Whether the file is spelling settings or a word list, which hold odd words on purpose.
  package func isSource(_ path: String) -> Bool {
    let name = Path.name(of: path)
    return name == Project.settingsName || name == Project.wordListName
      || Self.foreignSourceNames.contains(name) || settingsSources.contains(path)
      || wordLists.contains { $0.path == path }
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
    WordScope.allCases.filter { learnedWords[$0]?.contains(word) == true }
  }
}

/// Whose word list a learned word goes to.
package enum WordScope: String, CaseIterable, Sendable { case user, project }

/// Words to report although a dictionary has them, each with the corrections that the user named.
struct FlaggedWords: Sendable {
  private var correctionsByKey: [String: [String]] = [:]
  /// Lets the hot path pass over other words without making strings.
  private var hashes: Set<UInt32> = []

  /// Each entry is `word` or `word->correction, correction`.
  init(_ entries: [String]) { add(entries) }

  mutating func add(_ entries: [String]) {
    for entry in entries {
      let sides = entry.split(separator: "->", maxSplits: 1)
      guard let key = sides.first.map({ WordSet.key($0.trimmed) }) else { continue }
      correctionsByKey[key] = sides.dropFirst().flatMap { $0.split(separator: ",").map(\.trimmed) }
      // A compound is found by its first part. The hash folds only ASCII case.
      let head = String(key.prefix { $0 != "-" })
      for form in [head, head.uppercased(), head.capitalizedFirst] {
        hashes.formUnion([form, form + "'s"].map { QuickHash.folded($0) })
      }
    }
  }

  func mayContain(_ foldedHash: UInt32) -> Bool { !hashes.isEmpty && hashes.contains(foldedHash) }

  /// Nil if the word is not flagged.
  func corrections(for word: String) -> [String]? {
    guard !correctionsByKey.isEmpty else { return nil }
    let key = WordSet.key(word)
    return correctionsByKey[key]
      ?? correctionsByKey[WordSet.withoutPossessive(key)]?.map { $0 + "'s" }
  }
}
