import Platform
import TextModel

/// All that one dictionary can say: whether a word is right, and which forms there are. Safe from
/// any thread.
@usableFromInline package final class Speller: Sendable {
  /// In bytes. The longest words in real use, Malayalam compounds at three bytes a letter, stay under 150.
  package static let wordLengthLimit = 180

  package let index: WordIndex
  private let hunspell: HunspellDictionary
  private let isTerm: @Sendable (String, WordIndex) -> Bool
  @usableFromInline let cache = LookupCache()

  /// Blocks while Hunspell and the index load, side by side. It does without a cache folder that
  /// it cannot use. `isTerm` is asked once about each word that Hunspell rejects.
  package init(
    _ files: DictionaryFiles, cacheFolder: String?, recipe: some IndexRecipe,
    isTerm: @escaping @Sendable (String, WordIndex) -> Bool
  ) throws(DictionaryError) {
    let indexing = Background {
      DictionaryIndex.load(files, recipe: recipe, cacheFolder: cacheFolder)
    }
    hunspell = try HunspellDictionary.load(files)
    index = indexing.wait()
    self.isTerm = isTerm
  }

  package var files: DictionaryFiles { hunspell.files }
  /// Why it no longer answers. From then on every word is `uncovered`.
  package var failure: DictionaryError? { hunspell.failure }

  /// It is quickest where `text` goes on past the word.
  @inlinable @inline(__always)
  package func lookUp(_ word: Range<Int>, in text: Bytes) -> LookupResult {
    let key = cache.key(of: word, in: text)
    return cache.result(forKey: key) ?? lookUpAnew(text[word].string, key: key)
  }

  @inlinable package func lookUp(_ word: Bytes) -> LookupResult { lookUp(0..<word.count, in: word) }

  package func lookUp(_ word: String) -> LookupResult { word.withBytes { lookUp($0) } }

  @usableFromInline @inline(never) func lookUpAnew(_ word: String, key: UInt64) -> LookupResult {
    let result: LookupResult =
      if !hunspell.covers(word) {
        .uncovered
      } else if word.utf8.count > Self.wordLengthLimit {
        .rejected
      } else if hunspell.accepts(word) {
        .accepted
      } else if hunspell.failure != nil {
        .uncovered
      } else {
        isTerm(word, index) ? .term : .rejected
      }
    cache.remember(result, forKey: key)
    return result
  }

  /// Asks Hunspell without the cache, which generated guesses would only crowd.
  package func confirms(_ guess: String) -> Bool { hunspell.accepts(guess) }

  /// Whether the word is in a script that the dictionary is written in.
  package func covers(_ word: String) -> Bool { hunspell.covers(word) }

  /// Hunspell's own guesses, which take up to 250 ms.
  package func slowSuggestions(for word: String) -> [String] { hunspell.suggestions(for: word) }
}
