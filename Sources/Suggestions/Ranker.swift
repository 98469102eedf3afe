import LanguageModels
import Lexicon
import Platform
import TextModel

/// Turns the search's costs into probabilities, with what the search cannot see: the neighboring
/// words, the sound of the whole word, and rewrites of several letters.
///
/// It is a log-linear model with hashed features. Each feature has a weight for all languages and
/// one for this language.
package struct Ranker: Sendable {
  package static let weightCount = 1 << 19
  /// Weights are signed bytes, in this many parts of a nat.
  package static let weightScale = 32.0

  /// In nats: the cost of a word that the search did not find, before the weights adjust it.
  private static let unfoundCost = 32.0
  /// In nats: the same word from across the Atlantic outweighs any slip.
  private static let twinDiscount = 12.0

  /// Of each affinity, before the weights adjust it. The four of a pair overlap.
  private static let agreementWeight = 0.3

  /// In nats. Without a model of pairs, nothing else tells against two words that never meet.
  private static let splitCost = 2.5

  /// In nats. No list of English mistakes has a wrong capital to learn it from.
  private static let sameLettersDiscount = 3.0

  /// The names of the features, for the manifest. Reflection would slow every start.
  package static let features = """
    noCandidate editCost wordCost editCount origin casing ends lengthChange sound sameLetters \
    previousWord nextWord splitAffinity splitLengths apostrophe edit editAfter editBefore editPair \
    rewrite rewriteAfter rewriteBefore endings rarity editsByLength repeatsNeighbor agreement
    """.split(separator: " ").map(String.init)

  package enum Feature: UInt64, CaseIterable {
    case noCandidate, editCost, wordCost, editCount, origin, casing, ends, lengthChange
    case sound, sameLetters, previousWord, nextWord, splitAffinity, splitLengths, apostrophe
    case edit, editAfter, editBefore, editPair, rewrite, rewriteAfter, rewriteBefore, endings
    case rarity, editsByLength, repeatsNeighbor, agreement
  }

  /// The typed word and its neighbors, prepared once for all candidates.
  package struct Input {
    package let word: TypedWord
    fileprivate let hash: UInt32
    fileprivate let sound: [UInt8]
    fileprivate let previous: UInt32?
    fileprivate let next: UInt32?
    fileprivate let startsSentence: Bool
    fileprivate let neighbors: Neighbors

    package init(_ word: TypedWord, neighbors: Neighbors) {
      self.word = word
      hash = FoldedHash.of(letters: word.letters)
      sound = SoundKey.of(word.letters)
      previous = neighbors.previousKey
      next = neighbors.next.map(FoldedHash.of)
      startsSentence = neighbors.startsSentence
      self.neighbors = neighbors
    }
  }

  private let weights: ByteTable
  private let languageKey: UInt64
  private let bigrams: BigramModel?
  private let agreement: AgreementModel?
  private let regional: RegionalSpellings?

  init(_ pack: LanguagePack) throws(Failure) {
    weights = try pack.weights(.ranking, features: Self.features, size: Self.weightCount)
    languageKey = UInt64(FoldedHash.of(pack.language))
    (bigrams, agreement, regional) = (pack.bigrams, pack.agreement, pack.regional)
  }

  /// The probability of each candidate. The rest of 1 is the chance that none was meant.
  package func probabilities(of candidates: [Candidate], for input: Input) -> [Double] {
    let costs = (candidates.map(Optional.some) + [nil]).map { candidate in
      var sum = 0.0
      let base = describe(candidate, for: input) { sum += Double(weights.signed(at: $0)) * $1 }
      return base + sum / Self.weightScale
    }
    return Self.probabilities(costs: costs).dropLast()
  }

  /// The softmax of the negated costs.
  package static func probabilities(costs: [Double]) -> [Double] {
    let least = costs.min() ?? 0
    let odds = costs.map { exp(least - $0) }
    let total = odds.reduce(0, +)
    return odds.map { $0 / total }
  }

  /// Reports the weights that apply with their factors, and returns the cost that they adjust.
  /// Nil stands for a word that the search did not find.
  package func describe(
    _ candidate: Candidate?, for input: Input, report: (_ weight: Int, _ factor: Double) -> Void
  ) -> Double {
    func add(_ feature: Feature, _ detail: some BinaryInteger, times factor: Double = 1) {
      let key = feature.rawValue.mixed(with: detail)
      report(Int(key % UInt64(Self.weightCount)), factor)
      report(Int((key ^ languageKey).scrambled % UInt64(Self.weightCount)), factor)
    }
    let typed = input.word.letters
    guard let candidate else {
      add(.noCandidate, 0)
      add(.noCandidate, 1, times: Double(min(typed.count, 16) - 8) / 2)
      return Self.unfoundCost
    }
    let meant = candidate.letters
    // Continuous features are centered, so that they need no help from the others.
    add(.editCost, 0, times: (candidate.editCost.nats - 8) / 4)
    add(.wordCost, 0, times: (candidate.wordCost.nats - 12) / 4)
    add(.rarity, candidate.wordCost / (2 * .perNat))
    add(.editCount, candidate.edits.count)
    add(.editsByLength, min(meant.count, 12) / 2 * 8 + candidate.edits.count)
    add(.origin, candidate.origin.rawValue)
    let isCapitalTelling = input.word.casing != .lower && !input.startsSentence
    add(.casing, bits(candidate.isName, input.word.casing == .lower, isCapitalTelling))
    add(.ends, bits(typed.first == meant.first, typed.last == meant.last))
    add(.lengthChange, max(-3, min(3, meant.count - typed.count)))
    add(.sameLetters, min(3, (TypedWord.classes(in: meant) ^ input.word.classes).nonzeroBitCount))
    if meant.contains(.apostrophe) != typed.contains(.apostrophe) {
      add(.apostrophe, bits(meant.last == Letter(ascii: "s")))
    }
    let sounds = input.sound.differingRanges(from: SoundKey.of(meant))
    add(.sound, min(3, sounds.own.count) * 4 + min(3, sounds.other.count))

    if sounds.own.isEmpty, sounds.other.isEmpty {
      add(.editCost, 1, times: (candidate.editCost.nats - 8) / 4)
    }

    var previousEdit: UInt64?
    for edit in candidate.edits {
      let key = UInt64(edit.kind.rawValue) << 16 | UInt64(edit.meant) << 8 | UInt64(edit.typed)
      add(.edit, key << 16 | UInt64(edit.before) << 8 | UInt64(edit.after))
      add(.editBefore, key << 8 | UInt64(edit.before))
      add(.editAfter, key << 8 | UInt64(edit.after))
      if let previousEdit { add(.editPair, previousEdit << 24 | key) }
      if edit.kind == .substitution, edit.typed == edit.before || edit.typed == edit.after {
        add(.repeatsNeighbor, 0)
      }
      previousEdit = key
    }
    let (wrong, right) = typed.differingRanges(from: meant)
    // Longer rewrites never recur.
    if wrong.count + right.count <= 7 {
      let rewrite = hash(typed[wrong], hash(meant[right], 0))
      add(.rewrite, rewrite)
      add(.rewriteBefore, hash(typed[..<wrong.lowerBound].suffix(2), rewrite))
      add(.rewriteAfter, hash(typed[wrong.upperBound...].prefix(2), rewrite))
    }
    if wrong.upperBound + 2 > typed.count {
      for length in 1...3 {
        add(.endings, hash(typed.suffix(length), hash(meant.suffix(length), 0)))
      }
    }

    let space = meant.firstIndex(of: .space)
    if let space { add(.splitLengths, min(space, 4) * 5 + min(meant.count - space - 1, 4)) }
    guard let bigrams else {
      let affinities = affinities(of: meant, among: input.neighbors)
      for (kind, affinity) in affinities.enumerated() { add(.agreement, kind, times: affinity) }
      return candidate.cost.nats + (space == nil ? 0 : Self.splitCost) - Self.agreementWeight
        * affinities.reduce(0, +)
    }
    let first = FoldedHash.of(letters: meant[..<(space ?? meant.count)])
    let last = space.map { FoldedHash.of(letters: meant[($0 + 1)...]) } ?? first
    var cost = candidate.cost.nats - (candidate.edits.isEmpty ? Self.sameLettersDiscount : 0)
    /// Half of an affinity counts from the start, as few examples have neighbors to learn from.
    func addAffinity(_ feature: Feature, _ first: UInt32, _ second: UInt32) {
      let affinity = bigrams.affinity(first, second)
      add(feature, 0, times: affinity / 2)
      cost -= affinity / 2
    }
    if space != nil {
      addAffinity(.splitAffinity, first, last)
      cost -= bigrams.affinity(first, last) / 2
    }
    if let previous = input.previous { addAffinity(.previousWord, previous, first) }
    if let next = input.next { addAffinity(.nextWord, last, next) }
    return regional?.areTwins(input.hash, first) == true ? cost - Self.twinDiscount : cost
  }

  /// Four with the word before, and four with the word after.
  private func affinities(of letters: [Letter], among neighbors: Neighbors) -> [Double] {
    guard let agreement, neighbors.previous != nil || neighbors.next != nil else { return [] }
    let own = AgreementModel.Keys(letters)
    let (previous, next) = (
      neighbors.previous.map { AgreementModel.Keys(Array($0.utf16)) },
      neighbors.next.map { AgreementModel.Keys(Array($0.utf16)) }
    )
    return (previous.map { agreement.affinities($0, own) } ?? [0, 0, 0, 0])
      + (next.map { agreement.affinities(own, $0) } ?? [])
  }

  private func bits(_ first: Bool, _ second: Bool = false, _ third: Bool = false) -> Int {
    (first ? 1 : 0) | (second ? 2 : 0) | (third ? 4 : 0)
  }

  private func hash(_ letters: ArraySlice<Letter>, _ seed: UInt64) -> UInt64 {
    letters.reduce(seed.mixed(with: letters.count)) { $0.mixed(with: $1) }
  }
}
