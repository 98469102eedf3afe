import TextModel

/// How likely a rejected word is to be a slip, as against a new term.
package struct Suspicion: Sendable {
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

  private enum Basis {
    case knownTerm
    /// Such as "colour" under `en_US`.
    case otherSpelling
    /// In a language for which nothing tells a slip from a term.
    case unmodelled
    case weighed(SlipModel)
  }

  // The thresholds are log odds as in training, where two rejected words in five are slips.
  // docs/accuracy.md gives the false alarms and the recall that they lead to.
  /// An occurrence is reported from here on.
  private static let reportedOdds: Float = -0.5
  /// The string is a mistake on its own, so repeats and identifiers cannot excuse it.
  private static let sureOdds: Float = 2.5
  /// An occurrence may be rewritten, if the guess is as sure as `rewrittenConfidence`.
  private static let rewrittenOdds: Float = 3
  private static let rewrittenConfidence = 0.95

  static let knownTerm = Suspicion(basis: .knownTerm)
  static let otherSpelling = Suspicion(basis: .otherSpelling)
  static let unmodelled = Suspicion(basis: .unmodelled)

  private let basis: Basis
  /// That the string is a slip, wherever it stands.
  package private(set) var logOdds: Float = 0
  private var nearestWord: UInt32 = 0
  private var isNearestAName = false
  private var length: UInt8 = 0
  private var casing = TypedWord.Casing.lower
  private var usage = Usage()

  private init(basis: Basis) { self.basis = basis }

  init(_ typed: TypedWord, usage: Usage, nearest: Candidate?, logOdds: Float, model: SlipModel) {
    basis = .weighed(model)
    self.logOdds = usage.standing == .commonTypo ? max(logOdds, Self.sureOdds + 3) : logOdds
    nearestWord = nearest.map { FoldedHash.of(letters: $0.letters) } ?? 0
    isNearestAName = nearest?.isName ?? false
    (length, casing, self.usage) = (UInt8(clamping: typed.letters.count), typed.casing, usage)
  }

  /// Whether it is an established term, silent on any evidence.
  package var isKnownTerm: Bool { if case .knownTerm = basis { true } else { false } }

  /// A tenth of a microsecond: it runs for every candidate whenever diagnostics are published.
  package func verdict(given evidence: Evidence) -> Verdict {
    switch basis {
    case .knownTerm: return .silent
    case .otherSpelling, .unmodelled: return .misspelling
    case .weighed(let model):
      if logOdds(given: evidence, model) >= Self.reportedOdds { return .misspelling }
      let isVouchedFor =
        evidence.isPartOfIdentifier || evidence.occurrences > 2 || usage.proseLevel > 0
        || usage.identifierLevel > 1 || usage.standing == .rareWord
      return isVouchedFor ? .silent : .unknownWord
    }
  }

  /// Whether `guess` may replace the word with nobody looking: autocorrect and bulk fixes.
  package func isSure(of guess: Guess, given evidence: Evidence) -> Bool {
    guard !guess.word.contains(" "), guess.confidence >= Self.rewrittenConfidence else {
      return false
    }
    switch basis {
    case .knownTerm, .otherSpelling: return false
    // The confidence is all there is to go by, and it assumes a mistake: a name would be lost.
    case .unmodelled:
      return guess.confidence >= 0.99
        && (evidence.startsSentence || guess.word.first?.isLowercase == true)
    case .weighed(let model):
      return logOdds >= Self.rewrittenOdds && logOdds(given: evidence, model) >= Self.reportedOdds
    }
  }

  private func logOdds(given evidence: Evidence, _ model: SlipModel) -> Float {
    var evidence = evidence
    if logOdds >= Self.sureOdds {
      let isWrittenAsAWord = casing == .lower || (casing == .capitalized && evidence.startsSentence)
      if isWrittenAsAWord, evidence.followsWord || evidence.precedesWord { return .infinity }
      (evidence.occurrences, evidence.isPartOfIdentifier) = (1, false)
    }
    return model.placeNetwork.logOdds(inputs(for: evidence, english: model.english))
  }

  package func inputs(for evidence: Evidence, english: EnglishModel) -> Network.Inputs {
    var writer = Network.Inputs.Writer()
    writer.add(Double(max(-12, min(12, logOdds))) / 3)
    writer.add(Double(min(Int(length), 12) - 7) / 3)
    writer.add(Double(usage.proseLevel) / 3)
    writer.add(casing == .capitalized && evidence.startsSentence)
    writer.add(casing == .capitalized && !evidence.startsSentence)
    writer.add(casing == .upper || casing == .mixed)
    writer.add(isNearestAName)
    writer.add(evidence.startsSentence)
    writer.add(evidence.isInString)
    writer.add(evidence.isInComment)
    writer.add(evidence.isQuoted)
    writer.add(evidence.isHyphenated)
    writer.add(evidence.followsWord)
    writer.add(evidence.precedesWord)
    writer.add(1 / Double(max(1, evidence.passageWordCount)))
    let others = Double(max(1, evidence.passageWordCount) - 1)
    writer.add(2 * (others - Double(evidence.passageAcceptedCount)) / (others + 1))
    writer.add(evidence.occurrences > 1)
    writer.add(Double(min(evidence.occurrences, 8) - 1) / 4)
    // An identifier is always part of itself.
    writer.add(evidence.isPartOfIdentifier && !evidence.isIdentifier)
    // A slip's word fits between its neighbours; the word nearest to a term does not.
    let previous =
      evidence.previousWord == 0 && evidence.startsSentence
      ? EnglishModel.sentenceStart : evidence.previousWord
    for (first, second) in [(previous, nearestWord), (nearestWord, evidence.nextWord)] {
      let isKnown = first != 0 && second != 0
      writer.add(isKnown)
      writer.add(isKnown ? english.affinity(first, second) / 2 : 0)
    }
    return writer.inputs
  }
}
