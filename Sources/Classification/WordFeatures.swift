import LanguageModels
import Lexicon
import Suggestions

/// A rejected string, read both as a new word and as a slip from the nearest word.
package struct WordFeatures {
  /// The inputs of the word model.
  package enum Name: String, NetworkFeature {
    case length, isShort, newWordCost, oddestLetterCost, proseLevel, identifierLevel, isRareWord
    case hasNonASCII, splitEase, shorterPartLength, splitAffinity, stemEase, rootEase, endsInS
    case hasNearest, editCost, nearestCost, slipAdvantage, letterAdvantage, furtherEdits
    case nearestProseLevel, nearestIsTerm, nearestIsName, firstLetterDiffers, lastLetterDiffers
    case hasTransposition, hasSubstitution, hasOmission, hasDoubling, isDerived, derivationEase
    case derivationBeatsNearest
  }

  /// The cheapest way to read it as two words. New terms are made so: `hardcoded`. So is `ofthe`.
  struct Split {
    var cost: Cost
    var shorterLength: Int
    var affinity: Double
  }

  /// The likeliest word that it could be a slip from.
  struct Nearest {
    var candidate: Candidate
    var stats: CorpusStats
    /// By the letter model.
    var newWordCost: Cost
  }

  var typed: TypedWord
  var stats: CorpusStats
  /// By the letter model: of all its letters, and of the least expected.
  var newWordCost: (total: Cost, worst: Cost)
  var split: Split?
  /// Of the word that is left without a suffix, and without a prefix; `.max` if none is.
  var stemCost: Cost
  var rootCost: Cost
  /// The same by any regular affix, or by two.
  var derivationCost: Cost
  var nearest: Nearest?

  var isPlainDerivation: Bool { derivationCost != .max && nearest?.candidate.edits.count != 1 }

  package var inputs: Network.Inputs { Network.inputs(Name.allCases, value: value) }

  /// Centered and scaled to about 1. The weights were trained on exactly these values.
  private func value(of name: Name) -> Double {
    let letters = typed.letters
    func ofNearest(_ value: (Candidate) -> Double) -> Double {
      nearest.map { value($0.candidate) } ?? 0
    }
    func hasEdit(_ matches: (Edit) -> Bool) -> Double {
      ofNearest { Double($0.edits.contains(where: matches)) }
    }
    return switch name {
    case .length: Double(min(letters.count, 16) - 7) / 3
    case .isShort: Double(letters.count <= 3)
    case .newWordCost: (min(newWordCost.total.nats, 60) - 22) / 8
    case .oddestLetterCost: (newWordCost.worst.nats - 6) / 2
    case .proseLevel: Double(stats.proseLevel) / 2
    case .identifierLevel: Double(stats.identifierLevel) / 2
    case .isRareWord: Double(stats.label == .rareWord)
    case .hasNonASCII: Double(letters.contains { $0 >= 0x80 })
    case .splitEase: split.map { max(0, 40 - $0.cost.nats) / 10 } ?? 0
    case .shorterPartLength: split.map { Double(min($0.shorterLength, 5)) / 3 } ?? 0
    case .splitAffinity: (split?.affinity ?? 0) / 2
    case .stemEase: max(0, 24 - stemCost.nats) / 10
    case .rootEase: max(0, 24 - rootCost.nats) / 10
    case .isDerived: Double(derivationCost != .max)
    case .derivationEase: max(0, 24 - derivationCost.nats) / 10
    case .derivationBeatsNearest: Double(isPlainDerivation)
    case .endsInS: Double(letters.last == Letter(ascii: "s"))
    case .hasNearest: Double(nearest != nil)
    case .editCost: ofNearest { ($0.editCost.nats - 8) / 3 }
    case .nearestCost: ofNearest { ($0.wordCost.nats - 11) / 3 }
    case .slipAdvantage: ofNearest { max(-20, min(20, (newWordCost.total - $0.cost).nats)) / 5 }
    case .letterAdvantage: nearest.map { (newWordCost.total - $0.newWordCost).nats / 5 } ?? 0
    case .furtherEdits: ofNearest { Double($0.edits.count - 1) }
    case .nearestProseLevel: Double(nearest?.stats.proseLevel ?? 0) / 3
    case .nearestIsTerm: ofNearest { Double($0.origin == .term) }
    case .nearestIsName: ofNearest { Double($0.isName) }
    case .firstLetterDiffers: ofNearest { Double($0.letters.first != letters.first) }
    case .lastLetterDiffers: ofNearest { Double($0.letters.last != letters.last) }
    case .hasTransposition: hasEdit { $0.kind == .transposition }
    case .hasSubstitution: hasEdit { $0.kind == .substitution }
    case .hasOmission: hasEdit { $0.kind == .omission }
    case .hasDoubling: hasEdit { $0.isDoubling }
    }
  }
}

extension Double {
  init(_ isTrue: Bool) { self = isTrue ? 1 : 0 }
}
