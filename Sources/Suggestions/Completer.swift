import LanguageModels
import Lexicon
import TextModel

/// Finishes and predicts words in one language, by frequency and by the words on either side.
package struct Completer: Sendable {
  /// The share of English text that its 2,000 commonest words make up.
  private static let poolCoverage = 5.0 / 6
  /// In nats. Names and nouns share their frequency with the same letters in lower case, so a
  /// capital that was not typed must count against them.
  private static let missingCapitalCost = 3.0

  /// What counts of the pairs and of a model of the sentence, where there is one. They overlap.
  private static let weightsBesideModel = (pairs: 0.4, model: 0.7)

  private let index: WordIndex
  private let bigrams: BigramModel?

  package init(_ speller: Speller, pack: LanguagePack) {
    (index, bigrams) = (speller.index, pack.bigrams)
  }

  /// How many of the commonest completions are weighed in context. The next word can be anything.
  private static func poolSize(prefixLength: Int) -> Int { prefixLength == 0 ? 2000 : 300 }

  /// Words that start with `prefix`, in its case, likeliest first. An empty prefix predicts.
  ///
  /// A confidence is the chance that the word being typed is this one; the prefix itself takes
  /// its share where it is a word, but is not listed. `affinity` says in nats how much likelier a
  /// word is after the sentence so far.
  package func completions(
    of prefix: String, neighbors: Neighbors, extraWords: ExtraWords, limit: Int,
    offersTerms: Bool = true, affinity: ((String) -> Double)? = nil
  ) -> [Guess] {
    let typed = TypedWord(prefix)
    let count = Self.poolSize(prefixLength: typed.letters.count)
    var extras = extraWords.indexes.flatMap { $0.commonest(count, after: typed.letters) }
    for place in extras.indices { extras[place].ending.cost = UInt8(Suggester.extraWordCost) }
    let pool =
      index.commonest(count, after: typed.letters, roles: offersTerms ? .wordOrTerm : .word)
      + extras
    let previous =
      neighbors.previous.map(FoldedHash.of)
      ?? (neighbors.startsSentence ? BigramModel.sentenceStart : nil)
    let next = neighbors.next.map(FoldedHash.of)
    let costs = pool.map { letters, ending in
      let isPronounI = letters == [Letter(ascii: "i")]
      let lacksCapital = ending.capitals & ~typed.capitals != 0 && !isPronounI
      var cost = Cost(ending.cost).nats + (lacksCapital ? Self.missingCapitalCost : 0)
      guard let bigrams else { return cost }
      let word = FoldedHash.of(letters: letters)
      let pairWeight = affinity == nil ? 1 : Self.weightsBesideModel.pairs
      if let previous { cost -= pairWeight * bigrams.affinity(previous, word) }
      if let affinity {
        cost -= Self.weightsBesideModel.model * affinity(String(letters, capitals: 0))
      }
      // What follows the cursor may be left from before, so it counts half.
      if let next { cost -= bigrams.affinity(word, next) / 2 }
      return cost
    }
    let odds = Ranker.probabilities(costs: costs)
    let coverage = typed.letters.isEmpty ? Self.poolCoverage : 1
    let best = pool.indices.filter { pool[$0].letters.count > typed.letters.count }
      .sorted { odds[$0] > odds[$1] }.prefix(2 * min(max(0, limit), count))
    let guesses = best.map { place in
      let (letters, ending) = pool[place]
      var capitals = typed.capitals(replacing: ending.capitals, roles: ending.roles)
      if typed.letters.isEmpty, neighbors.startsSentence, capitals == 0 { capitals = 1 }
      return Guess(
        word: String(letters, capitals: capitals), confidence: odds[place] * coverage,
        wordCost: Cost(ending.cost))
    }
    return Array(Guess.merged(guesses).prefix(max(0, limit)))
  }
}

extension WordIndex {
  /// Best-first search with a bucket queue: it opens branches in the order of their likeliest word,
  /// so it visits little but the answer.
  fileprivate func commonest(
    _ count: Int, after prefix: [Letter], roles: FormList.Roles = .wordOrTerm
  ) -> [(letters: [Letter], ending: Edge)] {
    guard let start = graph.node(after: prefix) else { return [] }
    // Each branch names its parent, so that only finished words are spelled out.
    var branches: [(edge: Edge, parent: Int, depth: Int)] = []
    var waitingByCost = [[Int]](repeating: [], count: 256)
    func open(_ node: Int, parent: Int, depth: Int) {
      var index = node
      while depth <= FormList.longestForm {
        let edge = graph[index]
        waitingByCost[Int(edge.cost)].append(branches.count)
        branches.append((edge, parent, depth))
        if edge.isLast { return }
        index += 1
      }
    }
    open(start, parent: -1, depth: prefix.count)
    var words: [(letters: [Letter], ending: Edge)] = []
    for cost in waitingByCost.indices {
      while words.count < count, let next = waitingByCost[cost].popLast() {
        var (edge, parent, depth) = branches[next]
        guard edge.isEnding else {
          open(edge.node, parent: next, depth: depth + 1)
          continue
        }
        guard !edge.roles.isDisjoint(with: roles) else { continue }
        var letters = prefix + repeatElement(0, count: depth - prefix.count)
        while parent >= 0 {
          depth -= 1
          letters[depth] = branches[parent].edge.letter
          parent = branches[parent].parent
        }
        words.append((letters, edge))
      }
    }
    return words
  }
}
