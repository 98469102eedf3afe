import TextModel

extension Corrector {
  /// The languages whose word frequencies ship.
  package static let knownLanguages = ["en", "de", "es", "fr", "it", "nl", "pt", "ru"]

  /// The code (`de`, `fr`) of the language that the words are in, if it is one that we know.
  ///
  /// A related language shares some common words, so the winner must know most of the words,
  /// some of them very common, and be well ahead of the next.
  package static func likelyLanguage(of words: [String]) -> String? {
    let fits = fits(of: words)
    let (language, costs, total) = fits[0]
    let knownCount = costs.count { $0 < 15 * .perNat }
    let commonCount = costs.count { $0 < 8 * .perNat }
    let isAhead = fits[1].total - total >= .perNat * costs.count
    return !costs.isEmpty && isAhead && knownCount * 5 >= costs.count * 3
      && commonCount * 5 >= costs.count ? language : nil
  }

  /// The known language that the words fit best, however badly.
  package static func nearestLanguage(to words: [String]) -> String { fits(of: words)[0].language }

  /// In nats, by the words' frequencies alone.
  package static func englishCost(of words: [String]) -> Double {
    fits(of: words).first { $0.language == "en" }?.total.nats ?? .infinity
  }

  /// The same in the other language that fits them best.
  package static func leastForeignCost(of words: [String]) -> Double {
    fits(of: words).first { $0.language != "en" }?.total.nats ?? .infinity
  }

  private static let frequenciesByLanguage = knownLanguages.map {
    (language: $0, frequencies: WordFrequencies(language: $0, tables: .embedded))
  }

  /// Best first.
  private static func fits(of words: [String]) -> [(language: String, costs: [Cost], total: Cost)] {
    let hashes = words.map(FoldedHash.of)
    return frequenciesByLanguage.map { language, frequencies in
      let costs = hashes.map(frequencies.cost)
      return (language: language, costs: costs, total: costs.reduce(0, +))
    }.sorted { $0.total < $1.total }
  }
}
