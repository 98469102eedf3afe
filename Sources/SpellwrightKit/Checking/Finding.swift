import Correction
import Lexicon
import Syntax

package enum FindingCode: String, CaseIterable, Sendable {
  case misspelling
  case unknownWord = "unknown-word"
  case grammar, language

  package var isSpelling: Bool { self == .misspelling || self == .unknownWord }
}

package enum Severity: String, CaseIterable, Sendable { case error, warning, information, hint }

@dynamicMemberLookup
package struct Finding: Sendable {
  package var range: Range<Int>
  package let report: Report

  // These two are read for each finding at each keystroke, and a key path is slow.
  package var code: FindingCode { report.code }
  package var message: String { report.message }

  package subscript<Value>(dynamicMember path: KeyPath<Report, Value>) -> Value {
    report[keyPath: path]
  }
}

/// All of a finding but its place, so that an edit elsewhere leaves it as it is.
package final class Report: Sendable {
  package let code: FindingCode
  /// The word as a dictionary would list it; for grammar and language, the words at issue.
  package let word: String
  package let message: String
  /// Best first. For `language`, the code of the likely language.
  package let guesses: [Guess]
  package let kind: Passage.Kind
  /// The grammar rule's name.
  package let rule: String?
  let escaping: Escaping
  let suspect: Suspect?

  init(
    _ code: FindingCode, word: String, message: String, guesses: [Guess], kind: Passage.Kind,
    escaping: Escaping = .none, rule: String? = nil, suspect: Suspect? = nil
  ) {
    self.code = code
    self.word = word
    self.message = message
    self.guesses = guesses
    self.kind = kind
    self.escaping = escaping
    self.rule = rule
    self.suspect = suspect
  }

  convenience init(_ code: FindingCode, about suspect: Suspect, guesses: [Guess]) {
    let word = suspect.word
    let subject =
      if word.utf8.count > Language.wordLengthLimit {
        "Not checked: a word of more than \(Language.wordLengthLimit) bytes"
      } else if suspect.namedCorrections != nil {
        "Flagged word \"\(word)\""
      } else {
        code == .misspelling ? "Misspelled \"\(word)\"" : "Unknown word \"\(word)\""
      }
    let message = subject + (guesses.first.map { ": did you mean \"\($0.word)\"?" } ?? "")
    self.init(
      code, word: word, message: message, guesses: guesses, kind: suspect.kind,
      escaping: suspect.escaping, suspect: suspect)
  }

  /// The word less a possessive ending, which a learned word takes anyway.
  package var wordToLearn: String { WordSet.withoutPossessive(word) }

  /// Whether the user's own settings forbid the word.
  package var isFlagged: Bool { suspect?.namedCorrections != nil }
}
