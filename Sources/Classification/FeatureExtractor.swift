import LanguageModels
import Lexicon
import Platform
import Suggestions
import TextModel

package enum SearchDepth: Sendable {
  /// One edit.
  case shallow
  /// Up to three, by the word's length.
  case deep
}

/// Measures the `WordFeatures` of strings in one language.
package struct FeatureExtractor: Sendable {
  private let suggester: Suggester
  private let index: WordIndex
  private let letterModel: LetterModel
  package let bigrams: BigramModel
  private let prefixes: (coining: [[Letter]], all: [[Letter]])
  private let suffixes: (coining: [[Letter]], all: [[Letter]])

  package init(_ suggester: Suggester) throws(Failure) {
    let pack = suggester.pack
    guard let letters = pack.letters, let bigrams = pack.bigrams else {
      throw Failure("A slip model for \(pack.language) needs the tables letters, words and pairs")
    }
    _ = try pack.weights(.letters, features: [], size: LetterModel.cellCount)
    (self.suggester, index) = (suggester, suggester.speller.index)
    (letterModel, self.bigrams) = (letters, bigrams)
    func spelled(_ affixes: [String]) -> [[Letter]] { affixes.map { Array($0.utf16) } }
    prefixes = (spelled(pack.morphology.coiningPrefixes), spelled(pack.morphology.prefixes))
    suffixes = (spelled(pack.morphology.coiningSuffixes), spelled(pack.morphology.endings))
  }

  package func features(
    of typed: TypedWord, stats: CorpusStats, usesVocabulary: Bool = true, depth: SearchDepth = .deep
  ) -> WordFeatures {
    let letters = typed.letters
    let newWordCost = letterModel.cost(of: letters)
    let furtherEdits = Thresholds.lengthsForMoreEdits.count { letters.count >= $0 }
    let limits = Search.Limits.bestOnly(
      mostEdits: depth == .shallow ? 1 : 1 + furtherEdits,
      ceiling: min(
        depth == .shallow ? Thresholds.shallowCeiling : Thresholds.deepCeiling,
        newWordCost.total + Thresholds.ceilingOverNewWord),
      mostVisits: Thresholds.mostVisits)
    let nearest = suggester.nearestForm(to: typed, usesVocabulary: usesVocabulary, limits: limits)
    return WordFeatures(
      typed: typed, stats: stats, newWordCost: newWordCost, split: cheapestSplit(of: letters),
      stemCost: stemCost(of: letters[...], less: suffixes.coining),
      rootCost: rootCost(of: letters, less: prefixes.coining, leaving: cost(ofListed:)),
      derivationCost: min(
        stemCost(of: letters[...], less: suffixes.all),
        rootCost(of: letters, less: prefixes.all) {
          cost(ofListed: $0) ?? stemCost(of: $0, less: suffixes.all)
        }),
      nearest: nearest.map {
        WordFeatures.Nearest(
          candidate: $0, stats: suggester.pack.stats(of: FoldedHash.of(letters: $0.letters)),
          newWordCost: letterModel.cost(of: $0.letters).total)
      })
  }

  private func cheapestSplit(of letters: [Letter]) -> WordFeatures.Split? {
    var best: (place: Int, cost: Cost)?
    var node = index.graph.root
    for place in letters.indices.dropFirst().dropLast() {
      guard let edge = index.graph.edge(from: node, along: letters[place - 1]) else { break }
      node = edge.node
      guard let head = index.graph.ending(at: node, roles: .wordOrTerm),
        let tail = cost(ofListed: letters[place...])
      else { continue }
      // A part is found by chance unless it is very common: three nats for each letter under four.
      let shortfall = max(0, 4 - min(place, letters.count - place))
      let cost = Cost(head.cost) + tail + shortfall * 3 * .perNat
      if cost < best?.cost ?? .max { best = (place, cost) }
    }
    return best.map { place, cost in
      WordFeatures.Split(
        cost: cost, shorterLength: min(place, letters.count - place),
        affinity: bigrams.affinity(
          FoldedHash.of(letters: letters[..<place]), FoldedHash.of(letters: letters[place...])))
    }
  }

  private func stemCost(of letters: ArraySlice<Letter>, less suffixes: [[Letter]]) -> Cost {
    var least = Cost.max
    for suffix in suffixes where suffix.last == letters.last && letters.count > suffix.count + 2 {
      guard letters.suffix(suffix.count).elementsEqual(suffix) else { continue }
      let stem = letters.dropLast(suffix.count)
      least = min(
        least, cost(ofListed: stem) ?? cost(ofListed: stem + [Letter(ascii: "e")]) ?? .max)
    }
    return least
  }

  private func rootCost(
    of letters: [Letter], less prefixes: [[Letter]], leaving cost: (ArraySlice<Letter>) -> Cost?
  ) -> Cost {
    var least = Cost.max
    for prefix in prefixes where letters.count > prefix.count + 3 && letters.starts(with: prefix) {
      least = min(least, cost(letters.dropFirst(prefix.count)) ?? .max)
    }
    return least
  }

  private func cost(ofListed letters: ArraySlice<Letter>) -> Cost? {
    index.graph.ending(of: letters, roles: .wordOrTerm).map { Cost($0.cost) }
  }
}
