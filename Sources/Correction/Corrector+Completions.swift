import Lexicon
import TextModel

extension Corrector {
  /// How many of the commonest completions are weighed in context. The next word can be anything,
  /// and 2,000 words make up five sixths of English text.
  private static func poolSize(prefixLength: Int) -> Int { prefixLength == 0 ? 2000 : 300 }

  /// Words that start with `prefix`, in its case, likeliest first. An empty prefix predicts.
  ///
  /// A confidence is the chance that the word being typed is this one; the prefix itself takes
  /// its share where it is a word, but is not listed.
  package func completions(
    of prefix: String, neighbors: Neighbors, extraWords: ExtraWords, limit: Int
  ) -> [Guess] {
    let typed = TypedWord(prefix)
    let count = Self.poolSize(prefixLength: typed.letters.count)
    let pool = ([index] + extraWords.indexes).flatMap { $0.commonest(count, after: typed.letters) }
    let previous =
      neighbors.previous.map(FoldedHash.of)
      ?? (neighbors.startsSentence ? EnglishModel.sentenceStart : nil)
    let next = neighbors.next.map(FoldedHash.of)
    let costs = pool.map { letters, ending in
      // Names and nouns share their frequency with the same letters in lower case.
      let isCaseAmiss = ending.capitals & ~typed.capitals != 0 && letters != [0x69]
      var cost = Cost(ending.cost).nats + (isCaseAmiss ? 3 : 0)
      guard let english else { return cost }
      let word = FoldedHash.of(letters: letters)
      if let previous { cost -= english.affinity(previous, word) }
      // What follows the cursor may be left from before, so it counts half.
      if let next { cost -= english.affinity(word, next) / 2 }
      return cost
    }
    let odds = Ranker.probabilities(costs: costs)
    let coverage = typed.letters.isEmpty ? 5.0 / 6 : 1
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
  /// Opens branches in the order of their likeliest word, so it visits little but the answer.
  fileprivate func commonest(
    _ count: Int, after prefix: [Letter]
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
        guard !edge.roles.isDisjoint(with: .wordOrTerm) else { continue }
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
