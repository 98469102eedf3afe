import TextModel

extension Corrector {
  /// The languages whose word frequencies ship.
  package static let knownLanguages = ["en", "de", "es", "fr", "it", "nl", "pt", "ru"]

  /// The code (`de`, `fr`) of the language that the words are in, if it is one that we know.
  ///
  /// A related language shares some common words, so the winner must know most of the words,
  /// some of them very common, and be well ahead of the next.
  package static func likelyLanguage(of words: [String]) -> String? {
    // More words would not change the answer.
    let hashes = words.prefix(200).map(FoldedHash.of)
    let fits = knownLanguages.map { language in
      let frequencies = WordFrequencies(language: language, tables: .embedded)
      return (language: language, costs: hashes.map(frequencies.cost))
    }.map { ($0.language, $0.costs, $0.costs.reduce(0, +)) }.sorted { $0.2 < $1.2 }
    let (language, costs, total) = fits[0]
    let knownCount = costs.count { $0 < 15 * .perNat }
    let commonCount = costs.count { $0 < 8 * .perNat }
    let isAhead = fits[1].2 - total >= .perNat * costs.count
    return !costs.isEmpty && isAhead && knownCount * 5 >= costs.count * 3
      && commonCount * 5 >= costs.count ? language : nil
  }
}
