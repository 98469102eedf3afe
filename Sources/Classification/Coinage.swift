import LanguageModels
import Lexicon
import TextModel

/// The ways to read a rejected string as a new word. A cost is `unlisted` where there is no such way.
struct Coinage {
  /// Of two words, of which one may be English.
  private(set) var compoundCost = 2 * WordFrequencies.unlisted
  /// Of a word after a few other letters, and before them.
  private(set) var rootCost = WordFrequencies.unlisted
  private(set) var stemCost = WordFrequencies.unlisted
  /// Of a stem that is in use, though the dictionary lacks it too.
  private(set) var termStemCost = WordFrequencies.unlisted

  init(
    of letters: [Letter], in index: WordIndex, pack: LanguagePack,
    costAsLoan: (ArraySlice<Letter>) -> Cost
  ) {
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
    for place in letters.indices.dropFirst() {
      let (head, tail) = (letters[..<place], letters[place...])
      // One letter may link the parts.
      if let second = partCost(tail), let first = partCost(head) ?? partCost(head.dropLast()) {
        let shortness = head.count == Limit.shortestPart || tail.count == Limit.shortestPart
        compoundCost = min(
          compoundCost, first + second + (shortness ? Limit.shortPartCost : 0))
      }
      if Limit.affixLengths.contains(head.count), tail.count >= Limit.shortestRoot {
        rootCost = min(rootCost, listedCost(tail) ?? .max)
      }
      guard tail.count <= Limit.affixLengths.upperBound, head.count >= Limit.shortestRoot - 1
      else { continue }
      if let cost = listedCost(head) {
        if Limit.affixLengths.contains(tail.count) {
          stemCost = min(stemCost, cost)
        }
      } else if pack.has(.words) {
        termStemCost = min(
          termStemCost, pack.frequencies.cost(of: FoldedHash.of(letters: head)))
      }
    }
  }
}
