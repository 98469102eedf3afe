import Configuration
import LanguageModels
import Lexicon
import Suggestions
import TextModel

/// Where a check gets its languages.
package protocol LanguageSource: Sendable {
  /// Nil if some are still loading and the caller does not wait.
  func languages(_ codes: [String], under configuration: Configuration, waits: Bool) -> LanguageSet?
}

/// The languages active in one place, the likeliest first.
package struct LanguageSet: Sendable {
  /// A guess from a language other than the passage's must be five times as likely to come first.
  private static let otherLanguageWeight = 0.2

  package var languages: [Language] = []
  /// Why some that were asked for are not here.
  package var problems: [Problem] = []
  /// Not nil where English was asked for without a region, and so in every national spelling.
  package var national: NationalSpellings?
  /// The base language of those that nobody named, and that only the text itself speaks for.
  private var detected: String?

  package init(_ languages: [Language] = [], national: NationalSpellings? = nil) {
    (self.languages, self.national) = (languages, national)
  }

  private var named: [Language] { languages.filter { $0.pack.language != detected } }
  /// Of those that were named.
  package var codes: [String] { named.map(\.speller.files.language) }
  /// As settings would name them.
  var names: [String] {
    named.map {
      national != nil && $0.pack.national != nil ? $0.pack.language : $0.speller.files.language
    }
  }
  package var baseLanguage: String? { languages.first?.pack.language }

  var isFirstDetected: Bool { detected != nil && baseLanguage == detected }

  func includes(_ baseLanguage: String) -> Bool {
    languages.contains { $0.pack.language == baseLanguage }
  }

  func adding(detected other: LanguageSet, asFirst: Bool) -> LanguageSet {
    var joint = LanguageSet(
      asFirst ? other.languages + languages : languages + other.languages,
      national: national ?? other.national)
    joint.detected = other.baseLanguage
    return joint
  }

  /// The best result in any of their dictionaries.
  func lookUp(_ word: Bytes) -> LookupResult {
    var best = LookupResult.uncovered
    for language in languages {
      let result = language.speller.lookUp(word)
      if result.isAccepted { return result }
      if result != .uncovered && best != .term { best = result }
    }
    return best
  }

  package func accepts(_ word: String) -> Bool {
    word.withBytes { word in
      let result = lookUp(word)
      return result.isAccepted || result != .uncovered && national?[word] != nil
    }
  }

  /// Those written in the word's script.
  func covering(_ word: String) -> LanguageSet {
    guard languages.count > 1 else { return self }
    var covering = self
    covering.languages.removeAll { !$0.speller.covers(word) }
    return covering
  }

  func merging(_ guesses: (Language) -> [Guess]) -> [Guess] {
    // The named languages only let their words pass in a passage that is plainly in another.
    let asked = isFirstDetected ? languages.filter { $0.pack.language == detected } : languages
    return asked.enumerated().flatMap { index, language in
      guesses(language).map { index > 0 ? $0.scaled(by: Self.otherLanguageWeight) : $0 }
    }
  }
}
