import LanguageModels

/// Weighs one occurrence of a string, given the word model's score.
package struct ContextModel: Sendable {
  package enum Name: String, NetworkFeature {
    case wordLogOdds, length, proseLevel, capitalOpensSentence, capitalInSentence, hasInnerCapitals
    case nearestIsName, startsSentence, isInString, isInComment, isQuoted, isHyphenated
    case followsWord, precedesWord, passageBrevity, rejectedShare, recurs, repeats, isNamedElsewhere
    case hasPreviousPair, previousAffinity, hasNextPair, nextAffinity
  }

  let network: Network
  let bigrams: BigramModel

  func logOdds(of score: TypoScore, in context: ContextFeatures) -> Float {
    network.logOdds(Self.inputs(of: score, in: context, bigrams: bigrams))
  }

  /// Centered and scaled to about 1. The weights were trained on exactly these values.
  package static func inputs(of score: TypoScore, in context: ContextFeatures, bigrams: BigramModel)
    -> Network.Inputs
  {
    // A slip's word fits between its neighbors; the word nearest to a term does not.
    func affinity(_ first: UInt32, _ second: UInt32) -> Double? {
      first != 0 && second != 0 ? bigrams.affinity(first, second) : nil
    }
    let opensSentence = context.previousWord == 0 && context.startsSentence
    let before = affinity(
      opensSentence ? BigramModel.sentenceStart : context.previousWord, score.nearestWord)
    let after = affinity(score.nearestWord, context.nextWord)
    let wordCount = Double(max(1, context.passageWordCount))
    func value(of name: Name) -> Double {
      switch name {
      case .wordLogOdds: Double(max(-12, min(12, score.logOdds))) / 3
      case .length: Double(min(Int(score.length), 12) - 7) / 3
      case .proseLevel: Double(score.stats.proseLevel) / 3
      case .capitalOpensSentence: Double(score.casing == .capitalized && context.startsSentence)
      case .capitalInSentence: Double(score.casing == .capitalized && !context.startsSentence)
      case .hasInnerCapitals: Double(score.casing == .upper || score.casing == .mixed)
      case .nearestIsName: Double(score.nearestIsName)
      case .startsSentence: Double(context.startsSentence)
      case .isInString: Double(context.isInString)
      case .isInComment: Double(context.isInComment)
      case .isQuoted: Double(context.isQuoted)
      case .isHyphenated: Double(context.isHyphenated)
      case .followsWord: Double(context.followsWord)
      case .precedesWord: Double(context.precedesWord)
      case .passageBrevity: 1 / wordCount
      case .rejectedShare: 2 * (wordCount - 1 - Double(context.passageAcceptedCount)) / wordCount
      case .recurs: Double(context.occurrences > 1)
      case .repeats: Double(min(context.occurrences, 8) - 1) / 4
      case .isNamedElsewhere: Double(context.isNamedElsewhere)
      case .hasPreviousPair: Double(before != nil)
      case .previousAffinity: (before ?? 0) / 2
      case .hasNextPair: Double(after != nil)
      case .nextAffinity: (after ?? 0) / 2
      }
    }
    return Network.inputs(Name.allCases, value: value)
  }
}
