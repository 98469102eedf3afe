import LanguageModels
import Lexicon
import Platform
import Suggestions
import TextModel

/// A rejected string, by features that mean the same in every language.
package struct GeneralFeatures: Sendable {
  let length: Int
  let casing: TypedWord.Casing
  let stats: CorpusStats
  /// The likeliest word, compound or pair of words that it could be a slip from.
  let nearest: Candidate?
  let firstLetterDiffers: Bool
  let lastLetterDiffers: Bool
  let isTwoWords: Bool
  /// In the language that lends words to all others: of the string, and of its likeliest stem.
  let loanCost: Cost
  let loanStemCost: Cost
  /// Whether the language's pack tells common words from rare ones.
  package var hasFrequencies: Bool
  /// Whether a capital in mid-sentence says little, as in German.
  let capitalizesNouns: Bool

  package init(_ entry: WordEntry, suggester: Suggester, loans: WordFrequencies?) {
    let typed = TypedWord(entry.base)
    // What follows an elision may be a name or a loan: `d'Immer`, `dell'array`.
    let last = TypedWord(String(entry.base.split(separator: "'").last ?? ""))
    let letters = last.letters
    func cost(of letters: ArraySlice<Letter>) -> Cost {
      loans?.cost(of: FoldedHash.of(letters: letters)) ?? WordFrequencies.unlisted
    }
    length = letters.count
    casing = last.casing
    stats =
      letters == typed.letters || loans == nil
      ? entry.stats : suggester.pack.stats(of: FoldedHash.of(letters: letters))
    isTwoWords = Self.splitsInTwo(letters, in: suggester.speller.index)
    nearest = suggester.candidates(for: typed, usesVocabulary: false, limits: .quick).first
    firstLetterDiffers = nearest.map { $0.letters.first != typed.letters.first } ?? false
    lastLetterDiffers = nearest.map { $0.letters.last != letters.last } ?? false
    loanCost = cost(of: letters[...])
    // A loan takes the prefixes and endings of its new language: `gestaged`, `commiter`.
    let stems = (0...Thresholds.Loan.longestPrefix).flatMap { prefix in
      (0...Thresholds.Loan.longestEnding).map { letters.dropFirst(prefix).dropLast($0) }
    }
    loanStemCost =
      stems.filter { $0.count >= Thresholds.Loan.shortestStem && $0.count < letters.count }
      .map(cost).min() ?? WordFrequencies.unlisted
    hasFrequencies = suggester.pack.has(.words)
    capitalizesNouns = suggester.pack.capitalizesNouns
  }

  /// Dictionaries of compounding languages lack many compounds. One letter may link the parts.
  private static func splitsInTwo(_ letters: [Letter], in index: WordIndex) -> Bool {
    func isWord(_ part: ArraySlice<Letter>) -> Bool {
      part.count >= Thresholds.shortestCompoundPart
        && index.graph.ending(of: part, roles: .word) != nil
    }
    return index.traits.contains(.hasCompounds)
      && letters.indices.contains {
        isWord(letters[$0...]) && (isWord(letters[..<$0]) || isWord(letters[..<$0].dropLast()))
      }
  }

  var isLoan: Bool { loanCost < Thresholds.Loan.knownCost }
}

/// Tells a slip from a term or a name in any language that has no slip model of its own.
package struct GeneralModel: Sendable {
  package enum Name: String, NetworkFeature {
    case length, isShort, hasNearest, editCost, furtherEdits, hasFrequencies, nearestCost
    case differsInCaseOnly, differsInAccentsOnly, differsInDoublingOnly, hasTransposition
    case firstLetterDiffers, lastLetterDiffers, nearestIsName, nearestIsSplit, nearestIsCompound
    case loanEase, loanStemEase, proseLevel, isTwoWords
    case capitalOpensSentence, capitalInSentence, capitalizesNouns, besideCapital, isQuoted
    case isHyphenated, rejectedShare, recurs, repeats, relatives, isNamedElsewhere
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
    func ofNearest(_ value: (Candidate) -> Double) -> Double { word.nearest.map(value) ?? 0 }
    func editsAreAll(_ matches: (Edit) -> Bool) -> Double {
      ofNearest { Double(!$0.edits.isEmpty && $0.edits.allSatisfy(matches)) }
    }
    func ease(_ cost: Cost) -> Double { max(0, (WordFrequencies.unlisted - cost).nats) / 6 }
    let wordCount = Double(max(1, context.passageWordCount))
    return Network.inputs(Name.allCases) { name in
      switch name {
      case .length: Double(min(word.length, 16) - 8) / 3
      case .isShort: Double(word.length <= 3)
      case .hasNearest: Double(word.nearest != nil)
      case .editCost: ofNearest { ($0.editCost.nats - 8) / 3 }
      case .furtherEdits: ofNearest { Double(max(0, $0.edits.count - 1)) }
      case .hasFrequencies: Double(word.hasFrequencies)
      case .nearestCost:
        word.hasFrequencies ? ofNearest { (min($0.wordCost.nats, 24) - 12) / 4 } : 0
      case .differsInCaseOnly: ofNearest { Double($0.edits.isEmpty) }
      case .differsInAccentsOnly: editsAreAll { $0.kind == .accent }
      case .differsInDoublingOnly: editsAreAll(\.isDoubling)
      case .hasTransposition: ofNearest { Double($0.edits.contains { $0.kind == .transposition }) }
      case .firstLetterDiffers: Double(word.firstLetterDiffers)
      case .lastLetterDiffers: Double(word.lastLetterDiffers)
      case .nearestIsName: ofNearest { Double($0.isName && !word.capitalizesNouns) }
      case .nearestIsSplit: ofNearest { Double($0.origin == .split) }
      case .nearestIsCompound: ofNearest { Double($0.origin == .compound) }
      case .loanEase: ease(word.loanCost)
      case .loanStemEase: ease(word.loanStemCost)
      case .proseLevel: Double(word.stats.proseLevel) / 4
      case .isTwoWords: Double(word.isTwoWords)
      case .capitalOpensSentence: Double(word.casing == .capitalized && context.startsSentence)
      case .capitalInSentence: Double(word.casing == .capitalized && !context.startsSentence)
      case .capitalizesNouns: Double(word.capitalizesNouns && word.casing == .capitalized)
      case .besideCapital: Double(context.nameContext != .none)
      case .isQuoted: Double(context.isQuoted)
      case .isHyphenated: Double(context.isHyphenated)
      case .rejectedShare:
        2 * (wordCount - 1 - Double(context.passageAcceptedCount)) / (wordCount + 8)
      case .recurs: Double(context.occurrences > 1)
      case .repeats: log2(Double(min(context.occurrences, 16))) / 2
      case .relatives: log2(Double(min(context.relatives, 15) + 1)) / 2
      case .isNamedElsewhere: Double(context.isNamedElsewhere)
      }
    }
  }
}
