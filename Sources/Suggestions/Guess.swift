import LanguageModels
import Platform

package struct Guess: Hashable, Sendable {
  /// In the case of the word that it corrects, with `'` as apostrophe. A split holds a space.
  package var word: String
  /// The probability that the writer meant this, given that the word is a mistake.
  package var confidence: Double
  /// How much likelier it becomes if the document already uses it.
  private var familiarityFactor: Double

  /// Every document has "the", so using a word says more the rarer it is: nothing at one word in
  /// 1,000, up to twenty times from one in 400,000.
  package init(word: String, confidence: Double, wordCost: Cost = 11 * .perNat) {
    (self.word, self.confidence) = (word, confidence)
    familiarityFactor = exp(min(3, max(0, wordCost.nats - 7) / 2))
  }

  package func scaled(by factor: Double) -> Guess {
    var guess = self
    guess.confidence *= factor
    return guess
  }

  /// Merges the guesses of one or more languages, best first, favoring the document's own words.
  package static func ranked(_ guesses: [Guess], isUsedInDocument: (String) -> Bool) -> [Guess] {
    var total = max(0, 1 - guesses.reduce(0) { $0 + $1.confidence })
    var weighed = guesses
    for index in weighed.indices {
      let factor = weighed[index].familiarityFactor
      if factor > 1, isUsedInDocument(weighed[index].word) { weighed[index].confidence *= factor }
      total += weighed[index].confidence
    }
    for index in weighed.indices { weighed[index].confidence /= total }
    return merged(weighed)
  }

  /// Adds up guesses of the same spelling, and sorts them best first.
  static func merged(_ guesses: [Guess]) -> [Guess] {
    var merged: [Guess] = []
    merged.reserveCapacity(guesses.count)
    for guess in guesses {
      if let twin = merged.firstIndex(where: { $0.word == guess.word }) {
        merged[twin].confidence += guess.confidence
      } else {
        merged.append(guess)
      }
    }
    return merged.sorted { $0.confidence > $1.confidence }
  }
}
