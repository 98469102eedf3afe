/// How likely a rejected word is to be a slip, as against a new term.
package struct Suspicion: Sendable {
  package enum Verdict: UInt8, Comparable, Sendable {
    case silent, unknownWord, misspelling

    package static func < (left: Verdict, right: Verdict) -> Bool { left.rawValue < right.rawValue }
  }

  /// What stands beside a capitalized word. A title's words are words in lower case too.
  package enum Company: Comparable, Sendable {
    case ordinary
    /// Another capitalized string that no dictionary has: a name, or a second slip.
    case unknownName
    /// An initial, or a word that is right only with its capital.
    case name
  }

  /// What the place and the file say about one occurrence.
  package struct Evidence: Hashable, Sendable {
    package var startsSentence = false
    package var isInString = false
    package var isInComment = false
    package var isIdentifier = false
    package var isQuoted = false
    package var isHyphenated = false
    /// Whether a word stands directly before it, and after it.
    package var followsWord = false
    package var precedesWord = false
    /// The `FoldedHash` of those words, or 0.
    package var previousWord: UInt32 = 0
    package var nextWord: UInt32 = 0
    /// As `Neighbors.capitalsSuggestAName` says.
    package var mayBeName = false
    package var company = Company.ordinary
    /// The words in its passage, and how many of them the dictionary accepts.
    package var passageWordCount = 0
    package var passageAcceptedCount = 0
    /// How often the file uses it as a word, this time included.
    package var occurrences = 1
    /// Whether it is part of an identifier somewhere in the file.
    package var isPartOfIdentifier = false

    package init() {}
  }

  private enum Basis {
    case knownTerm
    /// Such as `colour` under `en_US`.
    case otherSpelling
    /// Such as "monday" or "linux": programmers write them so, but prose should not.
    case lowerCaseName
    /// In a language for which nothing tells a slip from a term.
    case unmodelled
    case weighed(Inquiry)
  }

  /// With this confidence in the guess, a sure slip is rewritten wrongly less than once in 100.
  private static let rewrittenConfidence = 0.95

  static let knownTerm = Suspicion(basis: .knownTerm)
  static let otherSpelling = Suspicion(basis: .otherSpelling)
  static let lowerCaseName = Suspicion(basis: .lowerCaseName)
  static let unmodelled = Suspicion(basis: .unmodelled)

  private let basis: Basis

  private init(basis: Basis) { self.basis = basis }

  init(_ inquiry: Inquiry) { basis = .weighed(inquiry) }

  /// Whether it is an established term, silent on any evidence.
  package var isKnownTerm: Bool { if case .knownTerm = basis { true } else { false } }

  /// Microseconds the first time, then a tenth of one: it runs for every candidate whenever
  /// diagnostics are published.
  package func verdict(given evidence: Evidence) -> Verdict {
    switch basis {
    case .knownTerm: return .silent
    case .otherSpelling, .unmodelled: return .misspelling
    case .lowerCaseName:
      let isInCode = evidence.isInComment || evidence.isInString || evidence.isPartOfIdentifier
      return isInCode ? .silent : .unknownWord
    case .weighed(let inquiry):
      if inquiry.opinion(given: evidence)?.isSlip(given: evidence, inquiry.model) == true {
        return .misspelling
      }
      // A word that others use, or this file uses a third time, is not worth a hint.
      let usage = inquiry.usage
      let isVouchedFor =
        evidence.isPartOfIdentifier || evidence.occurrences > 2 || usage.proseLevel > 0
        || usage.identifierLevel > 1 || usage.standing == .rareWord
      return isVouchedFor ? .silent : .unknownWord
    }
  }

  /// Whether `guess` may replace the word with nobody looking: autocorrect and bulk fixes.
  package func isSure(of guess: Guess, given evidence: Evidence) -> Bool {
    // Surnames are often one letter from a word, and a wrong "fix" of one is hard to forgive.
    guard !evidence.mayBeName, !guess.word.contains(" "),
      guess.confidence >= Self.rewrittenConfidence
    else {
      return false
    }
    switch basis {
    case .knownTerm, .otherSpelling, .lowerCaseName: return false
    // The confidence is all there is to go by, and it assumes a mistake.
    case .unmodelled:
      return guess.confidence >= 0.99
        && (evidence.startsSentence || guess.word.first?.isLowercase == true)
    case .weighed(let inquiry):
      guard let opinion = inquiry.opinion(given: evidence) else { return false }
      return opinion.allowsRewriting && opinion.isSlip(given: evidence, inquiry.model)
    }
  }
}
