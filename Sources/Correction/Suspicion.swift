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

  /// That the string is a slip, wherever it stands. Nil where no model weighs it.
  package var logOddsOfSlip: Double? {
    guard case .weighed(let inquiry) = basis else { return nil }
    var inSentence = Evidence()
    inSentence.followsWord = true
    return inquiry.opinion(given: inSentence).map { Double($0.logOdds) }
  }

  package var hasModel: Bool { if case .unmodelled = basis { false } else { true } }

  /// Whether other projects use it, or a list has it as a word or as a doubtful typo.
  package var isUsedElsewhere: Bool {
    guard case .weighed(let inquiry) = basis else { return true }
    return inquiry.usage.proseLevel > 0 || inquiry.usage.identifierLevel > 0
      || inquiry.usage.standing != .undecided
  }
}
