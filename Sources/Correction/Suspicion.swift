/// How likely a rejected word is to be a slip, as against a new term.
package struct Suspicion: Hashable, Sendable {
  package enum Verdict: UInt8, Comparable, Sendable {
    case silent, unknownWord, misspelling

    package static func < (left: Verdict, right: Verdict) -> Bool { left.rawValue < right.rawValue }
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
    /// The words in its passage, and how many of them the dictionary accepts.
    package var passageWordCount = 0
    package var passageAcceptedCount = 0
    /// How often the file uses it as a word, this time included.
    package var occurrences = 1
    /// Whether it is part of an identifier somewhere in the file.
    package var isPartOfIdentifier = false

    package init() {}
  }

  /// Whether it is an established term, silent on any evidence.
  package var isKnownTerm: Bool { false }

  /// Nanoseconds: it runs for every candidate whenever diagnostics are published.
  package func verdict(given evidence: Evidence) -> Verdict { .misspelling }

  /// Whether `guess` may replace the word with nobody looking: autocorrect and bulk fixes.
  package func isSure(of guess: Guess, given evidence: Evidence) -> Bool { false }
}
