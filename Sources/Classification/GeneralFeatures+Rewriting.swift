import LanguageModels
import Suggestions

extension GeneralFeatures {
  private typealias Limit = Thresholds.Rewriting.General

  /// Whether one edit gives a far commoner word, and nothing else could have been meant.
  var isOnePlainSlip: Bool {
    guard let nearest, let ownCost, nearest.confidence >= Limit.leastConfidence,
      let edit = nearest.candidate.edits.first, nearest.candidate.edits.count == 1
    else { return false }
    let wordCost = nearest.candidate.wordCost
    return length >= Limit.shortestWord && !isLoan && nameWitnesses == 0
      && wordCost <= Limit.rarestCorrection && ownCost >= wordCost + Limit.leastAdvantage
      && isSafeToUndo(edit, toward: nearest)
  }

  /// Some edits also part a listed word from one that the dictionary merely lacks.
  private func isSafeToUndo(_ edit: Edit, toward nearest: Nearest) -> Bool {
    // A change at an edge may be a prefix or an ending.
    let isInside = !nearest.firstLetterDiffers && !nearest.lastLetterDiffers
    switch edit.kind {
    // Spanish `autosómicos` is no `autonómicos`.
    case .substitution: return false
    // Italian and Dutch may mark the stress on any word: `àncora`, `héél`.
    case .accent: return edit.typed != Edit.AccentFault.needless.rawValue
    case .transposition: return isInside
    case .omission: return isInside && !nearest.endingDiffers
    // Dropping a letter turns `recompilando` and `críptica` into commoner words.
    case .insertion:
      let isUnheardOf =
        ownCost == WordFrequencies.unlisted && length >= Limit.shortestWithStrayLetter
      return isInside && coinage.rootCost == WordFrequencies.unlisted
        && (edit.isDoubling || isUnheardOf)
    }
  }
}
