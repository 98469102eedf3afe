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

  package init(_ languages: [Language] = [], national: NationalSpellings? = nil) {
    (self.languages, self.national) = (languages, national)
  }

  package var codes: [String] { languages.map(\.speller.files.language) }
  /// As settings would name them.
  var names: [String] {
    languages.map {
      national != nil && $0.pack.national != nil ? $0.pack.language : $0.speller.files.language
    }
  }
  package var baseLanguage: String? { languages.first?.pack.language }

  func includes(_ baseLanguage: String) -> Bool {
    languages.contains { $0.pack.language == baseLanguage }
  }

  /// The best result in any of them.
  func lookUp(_ word: Bytes) -> LookupResult {
    var best = LookupResult.uncovered
    for language in languages {
      let result = language.speller.lookUp(word)
      if result.isAccepted { return result }
      if result != .uncovered && best != .term { best = result }
    }
    return best != .uncovered && national?[word] != nil ? .accepted : best
  }

  package func accepts(_ word: String) -> Bool { word.withBytes(lookUp).isAccepted }

  /// Those written in the word's script.
  func covering(_ word: String) -> LanguageSet {
    languages.count > 1
      ? LanguageSet(languages.filter { $0.speller.covers(word) }, national: national) : self
  }

  func merging(_ guesses: (Language) -> [Guess]) -> [Guess] {
    languages.enumerated().flatMap { index, language in
      guesses(language).map { guess in
        var guess = guess
        if index > 0 { guess.confidence *= Self.otherLanguageWeight }
        return guess
      }
    }
  }
}
