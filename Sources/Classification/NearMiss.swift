import Lexicon
import Suggestions
import TextModel

/// How a string stands to a term of its document.
package enum NearMiss: Comparable, Sendable {
  /// Near enough for the term to be a guess, but it may be another form or another word.
  case related
  /// One slip of the finger away.
  case slip

  private typealias Limit = Thresholds.Terms

  /// Nil if they are far apart, or the same. A change within the last `endingLength` letters may
  /// be an inflection.
  package init?(_ word: TypedWord, of term: TypedWord, endingLength: Int) {
    let (typed, meant) = (word.letters, term.letters)
    guard meant.count >= Limit.shortestTerm else { return nil }
    let (wrong, right) = typed.differingRanges(from: meant)
    let isSwap =
      wrong.count == 2 && typed[wrong].elementsEqual(meant[right].reversed())
    guard isSwap || max(wrong.count, right.count) == 1 else {
      guard meant.count >= Limit.shortestForTwoEdits,
        typed[wrong].editDistance(to: meant[right]) == 2
      else { return nil }
      self = .related
      return
    }
    let place = wrong.lowerBound
    let longer = typed.count > meant.count ? typed : meant
    let isDoubling = typed.count != meant.count && place > 0 && longer[place] == longer[place - 1]
    // Families of terms differ at their edges: `uint` and `sint`, `Thark` and `Tharks`.
    let isInside = place > 0 && place < longer.count - endingLength
    // And short ones in code differ anywhere: `rdlock` and `rwlock`.
    let isTelling =
      term.casing == .capitalized || meant.count >= Limit.shortestForAnyEdit || wrong.isEmpty
    self = isSwap || isDoubling || isInside && isTelling ? .slip : .related
  }
}
