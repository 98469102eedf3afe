import TextModel

/// Weighs which language a few words are in, by the frequencies of the packs that have them.
/// `DetectedLanguage` knows more languages, but needs a whole sentence.
package struct LanguageIdentifier: Sendable {
  private struct Fit {
    let language: String
    let total: Cost
  }

  /// Where words fit several equally, the best equipped comes first.
  private let models: [(language: String, frequencies: WordFrequencies)]

  package init(_ packs: LanguagePacks) {
    models = packs.tables(named: .words).map { ($0, WordFrequencies($1)) }
  }

  package func frequencies(of language: String) -> WordFrequencies? {
    models.first { $0.language == language }?.frequencies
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
      Fit(language: language, total: hashes.map(frequencies.cost).reduce(0, +))
    }.sorted { $0.total < $1.total }
  }
}
