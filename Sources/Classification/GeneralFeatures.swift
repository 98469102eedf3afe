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

  /// The ways to read it as a new word. A cost is `unlisted` where there is no such way.
  struct Coinage {
    /// Of two words, of which one may be English.
    var compoundCost = 2 * WordFrequencies.unlisted
    /// Of a word after a few other letters, and before them.
    var rootCost = WordFrequencies.unlisted
    var stemCost = WordFrequencies.unlisted
    /// Of a stem that is in use, though the dictionary lacks it too.
    var termStemCost = WordFrequencies.unlisted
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

    coinage = Self.coinage(of: letters, in: index, pack: pack, costAsLoan: costAsLoan)
    ownCost = pack.has(.words) ? pack.frequencies.cost(of: hash) : nil
    loanCost = costAsLoan(letters[...])
    let stems = Transliteration.latinSpellings(of: letters).flatMap(Self.stems)
    loanStemCost =
      Set(stems).subtracting([letters[...]]).map(costAsLoan).filter {
        $0 < Thresholds.Loan.rarestStem
      }
      .min() ?? WordFrequencies.unlisted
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

  private static func coinage(
    of letters: [Letter], in index: WordIndex, pack: LanguagePack,
    costAsLoan: (ArraySlice<Letter>) -> Cost
  ) -> Coinage {
    typealias Limit = Thresholds.Coinage
    func listedCost(_ part: ArraySlice<Letter>) -> Cost? {
      index.graph.ending(of: part, roles: [.word, .compoundStart, .compoundEnd]).map {
        Cost($0.cost)
      }
    }
    func partCost(_ part: ArraySlice<Letter>) -> Cost? {
      guard part.count >= Limit.shortestPart else { return nil }
      let asLoan = costAsLoan(part)
      return listedCost(part) ?? (asLoan < Limit.rarestLoanPart ? asLoan + Limit.loanPartCost : nil)
    }
    var coinage = Coinage()
    for place in letters.indices.dropFirst() {
      let (head, tail) = (letters[..<place], letters[place...])
      // One letter may link the parts.
      if let second = partCost(tail), let first = partCost(head) ?? partCost(head.dropLast()) {
        let shortness = head.count == Limit.shortestPart || tail.count == Limit.shortestPart
        coinage.compoundCost = min(
          coinage.compoundCost, first + second + (shortness ? Limit.shortPartCost : 0))
      }
      if Limit.affixLengths.contains(head.count), tail.count >= Limit.shortestRoot {
        coinage.rootCost = min(coinage.rootCost, listedCost(tail) ?? .max)
      }
      guard tail.count <= Limit.affixLengths.upperBound, head.count >= Limit.shortestRoot - 1
      else { continue }
      if let cost = listedCost(head) {
        if Limit.affixLengths.contains(tail.count) {
          coinage.stemCost = min(coinage.stemCost, cost)
        }
      } else if pack.has(.words) {
        coinage.termStemCost = min(
          coinage.termStemCost, pack.frequencies.cost(of: FoldedHash.of(letters: head)))
      }
    }
    return coinage
  }

  /// The spelling of the likeliest word behind it.
  package var nearestWord: String? { nearest?.candidate.spelling }

  var isLoan: Bool { loanCost < Thresholds.Loan.knownCost || isInflectedLoan }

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

  /// Whether one edit gives a far commoner word, and nothing else could have been meant. A word
  /// that the dictionary lacks is often one replaced letter from another, and a change at an edge
  /// may be a prefix or an ending.
  var isOnePlainSlip: Bool {
    typealias Limit = Thresholds.Rewriting.General
    guard let nearest, let ownCost, nearest.confidence >= Limit.leastConfidence,
      let edit = nearest.candidate.edits.first, nearest.candidate.edits.count == 1
    else { return false }
    // Dropping a letter turns `recompilando` and `críptica` into commoner words.
    if edit.kind == .insertion,
      coinage.rootCost < WordFrequencies.unlisted
        || !edit.isDoubling && ownCost < WordFrequencies.unlisted
    {
      return false
    }
    if edit.kind == .insertion, !edit.isDoubling, length < Limit.shortestWithStrayLetter {
      return false
    }
    // Italian and Dutch may mark the stress on any word: `àncora`, `héél`.
    if edit.kind == .accent, edit.typed == Edit.AccentFault.needless.rawValue { return false }
    let wordCost = nearest.candidate.wordCost
    return length >= Limit.shortestWord && !isLoan && nameWitnesses == 0
      && edit.kind != .substitution && !(edit.kind == .omission && nearest.endingDiffers)
      && (edit.kind == .accent || !nearest.firstLetterDiffers && !nearest.lastLetterDiffers)
      && wordCost <= Limit.rarestCorrection && ownCost >= wordCost + Limit.leastAdvantage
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
