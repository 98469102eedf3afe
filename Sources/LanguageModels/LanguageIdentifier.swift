import Platform
import TextModel

/// Names the language of some words by unigram frequencies, among the packs that have them.
package struct LanguageIdentifier: Sendable {
  /// One word in three million, and one in 3,000.
  private static let knownWordCost: Cost = 15 * .perNat
  private static let commonWordCost: Cost = 8 * .perNat

  private struct Fit {
    let language: String
    let costs: [Cost]
    let total: Cost
  }

  /// Where words fit several equally, the best equipped comes first.
  private let models: [(language: String, frequencies: WordFrequencies)]

  package init(_ packs: LanguagePacks) throws(Failure) {
    models = try packs.languages.map(packs.pack).filter { $0.has(.words) }
      .sorted { $0.tableCount > $1.tableCount }.map { ($0.language, $0.frequencies) }
  }

  package func frequencies(of language: String) -> WordFrequencies? {
    models.first { $0.language == language }?.frequencies
  }

  /// Nil unless one stands out. A related language shares some common words, so the winner must
  /// know three words in five, one in five as a common word, and lead by a nat for each word.
  package func likelyLanguage(of words: [String]) -> String? {
    let fits = fits(of: words)
    guard let best = fits.first, let next = fits.dropFirst().first, !words.isEmpty else {
      return nil
    }
    let knownCount = best.costs.count { $0 < Self.knownWordCost }
    let commonCount = best.costs.count { $0 < Self.commonWordCost }
    let isAhead = next.total - best.total >= .perNat * words.count
    return isAhead && knownCount * 5 >= words.count * 3 && commonCount * 5 >= words.count
      ? best.language : nil
  }

  /// The one that the words fit best, however badly.
  package func nearestLanguage(to words: [String]) -> String? { fits(of: words).first?.language }

  /// In nats, in the language that fits them best among those that pass.
  package func leastCost(of words: [String], in isIncluded: (String) -> Bool) -> Double {
    fits(of: words).first { isIncluded($0.language) }?.total.nats ?? .infinity
  }

  /// Best first.
  private func fits(of words: [String]) -> [Fit] {
    let hashes = words.map(FoldedHash.of)
    return models.map { language, frequencies in
      let costs = hashes.map(frequencies.cost)
      return Fit(language: language, costs: costs, total: costs.reduce(0, +))
    }.sorted { $0.total < $1.total }
  }
}
