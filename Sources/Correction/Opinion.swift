import TextModel

/// What the word network makes of a string, with the facts that the place network needs.
package struct Opinion: Sendable {
  // The thresholds are log odds as in training, where two rejected words in five are slips.
  // docs/accuracy.md gives the false alarms and the recall that they lead to.
  /// An occurrence is reported from here on.
  private static let reportedOdds: Float = -0.5
  /// The string is a mistake on its own, however often the file repeats it.
  private static let sureOdds: Float = 1.5
  /// Not even an identifier excuses it. Names such as `npattern` come close.
  private static let certainOdds: Float = 4.5

  /// That the string is a slip, wherever it stands.
  package let logOdds: Float
  /// Without one, the most that we can honestly say is that the word is unknown.
  private let hasCorrection: Bool
  private let nearestWord: UInt32
  private let isNearestAName: Bool
  private let length: UInt8
  private let casing: TypedWord.Casing
  private let usage: Usage

  init(_ typed: TypedWord, usage: Usage, readings: Readings, logOdds: Float) {
    let nearest = readings.nearest
    hasCorrection = nearest != nil || readings.splits || usage.standing == .commonTypo
    self.logOdds = usage.standing == .commonTypo ? max(logOdds, Self.certainOdds + 1) : logOdds
    nearestWord = nearest.map { FoldedHash.of(letters: $0.letters) } ?? 0
    isNearestAName = nearest?.isName ?? false
    (length, casing, self.usage) = (UInt8(clamping: typed.letters.count), typed.casing, usage)
  }

  func isSlip(given evidence: Suspicion.Evidence, _ model: SlipModel) -> Bool {
    guard hasCorrection, !isPartOfName(evidence.company) else { return false }
    var evidence = evidence
    if logOdds >= Self.certainOdds { evidence.isPartOfIdentifier = false }
    if logOdds >= Self.sureOdds, !evidence.isPartOfIdentifier {
      if casing.suitsAWord(given: evidence), evidence.hasNeighbor { return true }
      evidence.occurrences = 1
    }
    let inputs = inputs(for: evidence, english: model.english)
    return model.placeNetwork.logOdds(inputs) >= Self.reportedOdds
  }

  /// Any surname looks like a slip from some word, and the networks have seen few of them.
  private func isPartOfName(_ company: Suspicion.Company) -> Bool {
    switch company {
    case .ordinary: false
    case .unknownName: logOdds < Self.certainOdds
    case .name: usage.standing != .commonTypo
    }
  }

  package func inputs(for evidence: Suspicion.Evidence, english: EnglishModel) -> Network.Inputs {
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
    // A slip's word fits between its neighbors; the word nearest to a term does not.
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

extension TypedWord.Casing {
  /// Whether it is written as an ordinary word would be, and not as a name.
  func suitsAWord(given evidence: Suspicion.Evidence) -> Bool {
    self == .lower || (self == .capitalized && evidence.startsSentence)
  }
}

extension Suspicion.Evidence {
  var hasNeighbor: Bool { followsWord || precedesWord }
}
