import Configuration
import Lexicon
import Suggestions
import Syntax

@dynamicMemberLookup
package struct Finding: Sendable {
  package var range: Range<Int>
  package let details: FindingDetails

  // These two are read for each finding at each keystroke, and a key path is slow.
  package var code: FindingCode { details.code }
  package var message: String { details.message }

  package subscript<Value>(dynamicMember path: KeyPath<FindingDetails, Value>) -> Value {
    details[keyPath: path]
  }
}

/// All of a finding but its place, so that an edit elsewhere leaves it as it is.
package final class FindingDetails: Sendable {
  package let code: FindingCode
  /// The word as a dictionary would list it; for grammar and language, the words at issue.
  package let word: String
  package let message: String
  /// Best first. For `language`, the code of the likely language.
  package let guesses: [Guess]
  package let kind: Passage.Kind
  /// The grammar rule's name.
  package let rule: String?
  /// For grammar: what `dismissedPhrases` would list it as.
  package let phrase: String?
  /// Whether the model of context found it.
  package let isLearned: Bool
  let escaping: Escaping
  let occurrence: WordOccurrence?

  init(
    _ code: FindingCode, word: String, message: String, guesses: [Guess], kind: Passage.Kind,
    escaping: Escaping = .none, rule: String? = nil, phrase: String? = nil, isLearned: Bool = false,
    occurrence: WordOccurrence? = nil
  ) {
    self.code = code
    self.word = word
    self.message = message
    self.guesses = guesses
    self.kind = kind
    self.escaping = escaping
    self.rule = rule
    self.phrase = phrase
    self.isLearned = isLearned
    self.occurrence = occurrence
  }

  convenience init(_ code: FindingCode, about occurrence: WordOccurrence, guesses: [Guess]) {
    let word = occurrence.word
    let subject =
      if word.utf8.count > Speller.wordLengthLimit {
        "Not checked: a word of more than \(Speller.wordLengthLimit) bytes"
      } else if let variety = occurrence.nationalSpelling?.variety {
        "\"\(word)\" is \(variety == .british ? "British" : "American"), unlike most of this document"
      } else if occurrence.namedCorrections != nil {
        "Flagged word \"\(word)\""
      } else {
        code == .misspelling ? "Misspelled \"\(word)\"" : "Unknown word \"\(word)\""
      }
    let message = subject + (guesses.first.map { ": did you mean \"\($0.word)\"?" } ?? "")
    self.init(
      code, word: word, message: message, guesses: guesses, kind: occurrence.kind,
      escaping: occurrence.escaping, occurrence: occurrence)
  }

  /// The word less a possessive ending, which a learned word takes anyway.
  package var wordToLearn: String { WordSet.withoutPossessive(word) }

  /// Whether the user's own settings forbid the word.
  package var isFlagged: Bool { occurrence?.namedCorrections != nil }
}
