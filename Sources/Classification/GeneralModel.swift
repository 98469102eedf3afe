import LanguageModels
import Platform
import Suggestions

/// Tells a slip from a term or a name in any language that has no slip model of its own.
package struct GeneralModel: Sendable {
  package enum Name: String, NetworkFeature {
    case length, isShort, hasNearest, editCost, furtherEdits, nearestCost, nearestConfidence
    case explainedOdds, differsInCaseOnly, differsInAccentsOnly, differsInDoublingOnly
    case hasTransposition, hasOmission, hasSubstitution, firstLetterDiffers, lastLetterDiffers
    case nearestIsName, nearestIsSplit, nearestIsCompound
    case hasFrequencies, isListed, ownEase, nearestAdvantage, rivalsNearest
    case hasCompounds, compoundEase, compoundAdvantage, rootEase, stemEase, termStemEase
    case loanEase, loanStemEase, proseLevel, isListedName, nameWitnesses
    case capitalOpensSentence, capitalInSentence, capitalizesNouns, besideCapital, besideName
    case isQuoted, isHyphenated, followsWord, precedesWord, rejectedShare, rejectedNeighbors
    case recurs, repeats, relatives, isNamedElsewhere, usesNearest, lacksNearest
  }

  private let network: Network

  init(_ pack: LanguagePack) throws(Failure) {
    network = try Network(.generalModel, in: pack, features: Name.names)
  }

  func logOdds(of word: GeneralFeatures, in context: ContextFeatures) -> Float {
    network.logOdds(Self.inputs(of: word, in: context))
  }

  /// Centered and scaled to about 1. The weights were trained on exactly these values.
  package static func inputs(of word: GeneralFeatures, in context: ContextFeatures)
    -> Network.Inputs
  {
    func ofNearest(_ value: (Candidate) -> Double) -> Double {
      word.nearest.map { value($0.candidate) } ?? 0
    }
    func hasEdit(_ kind: Edit.Kind) -> Double {
      ofNearest { Double($0.edits.contains { $0.kind == kind }) }
    }
    func ease(_ cost: Cost, from most: Cost = WordFrequencies.unlisted) -> Double {
      max(0, (most - cost).nats) / 6
    }
    func clamped(_ cost: Cost) -> Double { max(-10, min(10, cost.nats)) / 4 }
    let ownCost = word.ownCost ?? WordFrequencies.unlisted
    let isListed = ownCost < WordFrequencies.unlisted
    let isCapitalized = word.casing == .capitalized
    let wordCount = Double(max(1, context.passageWordCount))
    let compoundLimit = 2 * WordFrequencies.unlisted
    return Network.inputs(Name.allCases) { name in
      switch name {
      case .length: Double(min(word.length, 16) - 8) / 3
      case .isShort: Double(word.length <= 3)
      case .hasNearest: Double(word.nearest != nil)
      case .editCost: ofNearest { ($0.editCost.nats - 8) / 3 }
      case .furtherEdits: ofNearest { Double(max(0, $0.edits.count - 1)) }
      case .nearestCost:
        word.ownCost != nil ? ofNearest { (min($0.wordCost.nats, 24) - 12) / 4 } : 0
      case .nearestConfidence: word.nearest?.confidence ?? 0
      case .explainedOdds: word.explainedLogOdds / 8
      case .differsInCaseOnly: ofNearest { Double($0.edits.isEmpty) }
      case .differsInAccentsOnly: Double(word.differsInAccentsOnly)
      case .differsInDoublingOnly: Double(word.differsInDoublingOnly)
      case .hasTransposition: hasEdit(.transposition)
      case .hasOmission: hasEdit(.omission)
      case .hasSubstitution: hasEdit(.substitution)
      case .firstLetterDiffers: Double(word.nearest?.firstLetterDiffers == true)
      case .lastLetterDiffers: Double(word.nearest?.lastLetterDiffers == true)
      case .nearestIsName: ofNearest { Double($0.isName && !word.capitalizesNouns) }
      case .nearestIsSplit: ofNearest { Double($0.origin == .split) }
      case .nearestIsCompound: ofNearest { Double($0.origin == .compound) }
      case .hasFrequencies: Double(word.ownCost != nil)
      case .isListed: Double(isListed)
      case .ownEase: ease(ownCost)
      case .nearestAdvantage: isListed ? ofNearest { clamped(ownCost - $0.wordCost) } : 0
      case .rivalsNearest:
        isListed ? ofNearest { Double(!$0.edits.isEmpty && ownCost < $0.wordCost + .perNat) } : 0
      case .hasCompounds: Double(word.hasCompounds)
      case .compoundEase: ease(word.coinage.compoundCost, from: compoundLimit) / 2
      case .compoundAdvantage:
        word.coinage.compoundCost < compoundLimit
          ? ofNearest { clamped($0.cost - word.coinage.compoundCost) } : 0
      case .rootEase: ease(word.coinage.rootCost)
      case .stemEase: ease(word.coinage.stemCost)
      case .termStemEase: ease(word.coinage.termStemCost)
      case .loanEase: ease(word.loanCost)
      case .loanStemEase: ease(word.loanStemCost)
      case .proseLevel: Double(word.stats.proseLevel) / 4
      case .isListedName: Double(isCapitalized && word.nameWitnesses > 0)
      case .nameWitnesses: Double(word.nameWitnesses) / 6
      case .capitalOpensSentence: Double(isCapitalized && context.startsSentence)
      case .capitalInSentence: Double(isCapitalized && !context.startsSentence)
      case .capitalizesNouns: Double(word.capitalizesNouns && isCapitalized)
      case .besideCapital: Double(context.nameContext != .none)
      case .besideName: Double(context.nameContext == .besideName)
      case .isQuoted: Double(context.isQuoted)
      case .isHyphenated: Double(context.isHyphenated)
      case .followsWord: Double(context.followsWord)
      case .precedesWord: Double(context.precedesWord)
      case .rejectedShare:
        2 * (wordCount - 1 - Double(context.passageAcceptedCount)) / (wordCount + 8)
      case .rejectedNeighbors: Double(context.rejectedNeighbors)
      case .recurs: Double(context.occurrences > 1)
      case .repeats: log2(Double(min(context.occurrences, 16))) / 2
      case .relatives: log2(Double(min(context.relatives, 15) + 1)) / 2
      case .isNamedElsewhere: Double(context.isNamedElsewhere)
      case .usesNearest: Double(context.usesNearestWord)
      // A long text would have the right word elsewhere too. Under 64 words it says nothing.
      case .lacksNearest:
        word.nearest == nil || context.usesNearestWord
          ? 0 : Double(max(0, min(context.doublingsOfLength, 13) - 6)) / 5
      }
    }
  }
}
