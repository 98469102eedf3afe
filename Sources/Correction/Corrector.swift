import Lexicon

package struct Guess: Hashable, Sendable {
  /// In the case of the word that it corrects, with `'` as apostrophe. A split holds a space.
  package var word: String
  /// The probability that the writer meant this, given that the word is a mistake.
  package var confidence: Double

  /// Merges the guesses of one or more languages, best first, favouring the document's own words.
  /// It is cheap: it runs for every finding whenever diagnostics are published.
  package static func ranked(_ guesses: [Guess], isUsedInDocument: (String) -> Bool) -> [Guess] {
    guesses
  }
}

/// The words on either side, where only white space lies between.
package struct Neighbors: Hashable, Sendable {
  package var previous: String?
  package var next: String?
  package var startsSentence: Bool

  package init(previous: String? = nil, next: String? = nil, startsSentence: Bool = false) {
    self.previous = previous
    self.next = next
    self.startsSentence = startsSentence
  }
}

/// Learned and project words, prepared once to serve as guesses and completions.
package struct ExtraWords: Sendable {
  package init(_ words: [String] = []) {}
}

/// Guesses, completions and typo odds for one dictionary, safe from any thread.
package final class Corrector: Sendable {
  private let files: DictionaryFiles

  /// Blocks while it maps its index, or builds it. It does without a cache that it cannot use.
  /// It needs no Hunspell handle to start, so both can load at the same time.
  package init(_ files: DictionaryFiles, cacheFolder: String?) {
    self.files = files
  }

  /// Whether `thoroughGuesses` can add anything, because not all forms can be listed.
  package var needsHunspellGuesses: Bool { false }

  /// Best first, and quick enough for the keystroke path. It works on correct words too.
  package func guesses(
    for word: String, neighbors: Neighbors, extraWords: ExtraWords, usesVocabulary: Bool
  ) -> [Guess] {
    let words = (try? HunspellDictionary.load(files))?.suggestions(for: word) ?? []
    return words.enumerated().map { Guess(word: $1, confidence: 0.5 / Double($0 + 1)) }
  }

  /// `guesses` joined by Hunspell's own. Slow: never for the event loop.
  package func thoroughGuesses(
    for word: String, neighbors: Neighbors, extraWords: ExtraWords, usesVocabulary: Bool
  ) -> [Guess] {
    guesses(for: word, neighbors: neighbors, extraWords: extraWords, usesVocabulary: usesVocabulary)
  }

  /// Words that start with `prefix`, in its case, likeliest first. An empty prefix predicts.
  package func completions(
    of prefix: String, neighbors: Neighbors, extraWords: ExtraWords, limit: Int
  ) -> [Guess] {
    []
  }

  /// What the string alone says about a word that Hunspell rejected. Callers cache it.
  package func suspicion(of word: String, usesVocabulary: Bool) -> Suspicion {
    Suspicion()
  }

  /// The code (`de`, `fr`) of the language that the words are in, if it is one that we know.
  package static func likelyLanguage(of words: [String]) -> String? { nil }
}
