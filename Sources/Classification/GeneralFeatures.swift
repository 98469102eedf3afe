import LanguageModels
import Lexicon
import Platform
import Suggestions
import TextModel

/// A rejected string, by features that mean the same in every language.
package struct GeneralFeatures: Sendable {
  /// The likeliest word, compound or pair of words that it could be a slip from.
  struct Nearest {
    let candidate: Candidate
    let confidence: Double
    let firstLetterDiffers: Bool
    let lastLetterDiffers: Bool
    /// In its last three letters.
    let endingDiffers: Bool
  }

  let length: Int
  /// With an elision or an ending after an apostrophe, which `length` leaves out.
  private let writtenLength: Int
  let casing: TypedWord.Casing
  let stats: CorpusStats
  let nearest: Nearest?
  /// That it is a slip from any word that the search found, and not from some other.
  let explainedLogOdds: Double
  let coinage: Coinage
  /// Of the string itself in its language's text, slips and all. Nil without a pack.
  let ownCost: Cost?
  /// In the language that lends words to all others: of the string, and of its likeliest stem.
  let loanCost: Cost
  let loanStemCost: Cost
  let nameWitnesses: Int
  let hasCompounds: Bool
  /// Whether a capital in mid-sentence says little, as in German.
  let capitalizesNouns: Bool

  /// Without `loans`, no word counts as borrowed.
  init(_ entry: WordEntry, suggester: Suggester, loans: WordFrequencies?) {
    let (pack, index) = (suggester.pack, suggester.speller.index)
    let typed = TypedWord(entry.base)
    let main = TypedWord(Self.doubtfulPart(of: entry.base, in: index))
    let (letters, hash) = (main.letters, FoldedHash.of(letters: main.letters))
    func costAsLoan(_ letters: ArraySlice<Letter>) -> Cost {
      loans?.cost(of: FoldedHash.of(letters: letters)) ?? WordFrequencies.unlisted
    }
    (length, writtenLength, casing) = (letters.count, typed.letters.count, main.casing)
    stats = letters == typed.letters || loans == nil ? entry.stats : pack.stats(of: hash)

    let candidates = suggester.candidates(for: typed, usesVocabulary: false, limits: .quick)
    let odds = suggester.ranker.probabilities(
      of: candidates, for: Ranker.Input(typed, neighbors: Neighbors()))
    nearest = zip(candidates, odds).max { $0.1 < $1.1 }.map {
      Nearest(
        candidate: $0, confidence: $1, firstLetterDiffers: $0.letters.first != typed.letters.first,
        lastLetterDiffers: $0.letters.last != typed.letters.last,
        endingDiffers: $0.letters.suffix(3) != typed.letters.suffix(3))
    }
    let explained = odds.reduce(0, +)
    explainedLogOdds = log((explained + 1e-6) / (max(0, 1 - explained) + 1e-9))

    coinage = Coinage(of: letters, in: index, pack: pack, costAsLoan: costAsLoan)
    ownCost = pack.has(.words) ? pack.frequencies.cost(of: hash) : nil
    loanCost = costAsLoan(letters[...])
    let stems = Transliteration.latinSpellings(of: letters).flatMap(Self.stems)
    let stemCost = Set(stems).subtracting([letters[...]]).map(costAsLoan).min() ?? .max
    loanStemCost = stemCost < Thresholds.Loan.rarestStem ? stemCost : WordFrequencies.unlisted
    nameWitnesses = pack.witnesses(ofName: hash)
    hasCompounds = index.traits.contains(.hasCompounds)
    capitalizesNouns = pack.capitalizesNouns
  }

  /// An apostrophe parts a name or a loan from an elision or an ending: `d'Immer`, `Gatsby'ego`.
  /// Where the elision is wrong, or the rest is right, the fault is in the whole.
  private static func doubtfulPart(of word: String, in index: WordIndex) -> String {
    guard let mark = word.lastIndex(of: "'") else { return word }
    let (head, tail) = (String(word[..<mark]), String(word[mark...].dropFirst()))
    guard index.traits.contains(.hasElisions) else { return head }
    let isElided = index.graph.ending(of: TypedWord(head + "'").letters, roles: .elision) != nil
    let isWord = index.graph.ending(of: TypedWord(tail).letters, roles: .word)?.capitals == 0
    return isElided && !isWord ? tail : word
  }

  /// A loan takes the prefixes and endings of its new language: `gestaged`, `commiter`.
  private static func stems(of letters: [Letter]) -> [ArraySlice<Letter>] {
    (0...Thresholds.Loan.longestPrefix).flatMap { prefix in
      (0...Thresholds.Loan.longestEnding).map { letters.dropFirst(prefix).dropLast($0) }
    }.filter { $0.count >= Thresholds.Loan.shortestStem }
  }

  /// The spelling of the likeliest word behind it.
  package var nearestWord: String? { nearest?.candidate.spelling }

  var isLoan: Bool { loanCost < Thresholds.Loan.knownCost || isInflectedLoan }

  /// Without frequencies, a rare nearest word cannot be told from a common one.
  var isInflectedLoan: Bool {
    loanStemCost <= Thresholds.Loan.inflected.rarestStem && !differsInAccentsOnly
      && nearest?.candidate.wordCost ?? .max >= Thresholds.Loan.inflected.commonestNearest
      && ownCost != nil
  }

  var isCommonLoan: Bool {
    loanCost < Thresholds.Loan.commonCost || stats.proseLevel >= Thresholds.Loan.commonLevel
  }

  /// Whether it is common in its language's text, and not for the want of an accent.
  var isCommonAsWritten: Bool { ownCost ?? .max < Thresholds.commonCost && !differsInAccentsOnly }

  /// Whether the writers of its language use it, if only as a name.
  var isInUse: Bool {
    ownCost ?? .max < Thresholds.usedCost || nameWitnesses > 0 && casing == .capitalized
  }

  /// Whether it only lacks an accent or has a wrong one, which `daemon` beside `dämon` does not.
  var hasWrongAccent: Bool {
    differsInAccentsOnly && nearest?.candidate.letters.count == writtenLength
  }

  var differsInDoublingOnly: Bool {
    nearest.map(\.candidate.edits).map { !$0.isEmpty && $0.allSatisfy(\.isDoubling) } == true
  }

  /// Whether nothing but accents part it from a word.
  var differsInAccentsOnly: Bool {
    nearest.map(\.candidate.edits).map { !$0.isEmpty && $0.allSatisfy { $0.kind == .accent } }
      == true
  }
}
