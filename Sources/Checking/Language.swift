import Classification
import Configuration
import LanguageModels
import Lexicon
import Platform
import Suggestions
import TextModel

/// A dictionary and its pack, with each stage of the pipeline set up for them.
package final class Language: Sendable {
  package let speller: Speller
  package let pack: LanguagePack
  package let suggester: Suggester
  package let completer: Completer
  package let classifier: Classifier
  let identifier: LanguageIdentifier

  package init(_ speller: Speller, pack: LanguagePack, identifier: LanguageIdentifier)
    throws(Failure)
  {
    (self.speller, self.pack, self.identifier) = (speller, pack, identifier)
    suggester = try Suggester(speller, pack: pack)
    completer = Completer(speller, pack: pack)
    classifier = try Classifier(suggester, loans: identifier.frequencies(of: LanguagePacks.lender))
  }
}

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

  package init(_ languages: [Language] = []) { self.languages = languages }

  package var codes: [String] { languages.map(\.speller.files.language) }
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
    return best
  }

  package func accepts(_ word: String) -> Bool { word.withBytes(lookUp).isAccepted }

  /// Those written in the word's script.
  func covering(_ word: String) -> LanguageSet {
    languages.count > 1 ? LanguageSet(languages.filter { $0.speller.covers(word) }) : self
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

/// The languages that a document has needed so far.
struct DocumentLanguages: Sendable {
  private var own: LanguageSet?
  private var named: [[String]: LanguageSet] = [:]

  /// By the codes that a passage names. No codes stand for the document's own languages.
  subscript(codes: [String]) -> LanguageSet? {
    get { codes.isEmpty ? own : named[codes] }
    set { if codes.isEmpty { own = newValue } else { named[codes] = newValue } }
  }

  var usual: LanguageSet { own ?? LanguageSet() }

  func set(named codes: [String]) -> LanguageSet { self[codes] ?? LanguageSet() }

  /// Why dictionaries that had loaded no longer answer.
  var failures: [Problem] {
    ([usual] + named.values).flatMap(\.languages).compactMap {
      $0.speller.failure.map { Problem($0.description) }
    }
  }
}
