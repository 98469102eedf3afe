import Platform
import Synchronization
import TextModel

/// All that one dictionary can say: whether a word is right, and which forms there are. Safe from
/// any thread.
@usableFromInline package final class Speller: Sendable {
  /// In bytes. The longest words in real use, Malayalam compounds at three bytes a letter, stay under 150.
  package static let wordLengthLimit = 180

  package let files: DictionaryFiles
  package let index: WordIndex
  private let scripts: Set<Script>
  /// Nil until a word needs it.
  private let hunspell = Locked<Result<HunspellDictionary, DictionaryError>?>(nil)
  /// So that `failure` need not wait for the lock while it loads.
  private let hasLoaded = Atomic(false)
  private let isTerm: @Sendable (String, WordIndex) -> Bool
  private let label: @Sendable (Bytes) -> UInt16
  @usableFromInline let cache = LookupCache()

  /// Blocks while Hunspell loads, unless the index can answer for it.
  ///
  /// `isTerm` is asked once about each word that is rejected, and `label` once about every word.
  package init(
    _ files: DictionaryFiles, index: WordIndex,
    isTerm: @escaping @Sendable (String, WordIndex) -> Bool,
    label: @escaping @Sendable (Bytes) -> UInt16
  ) throws(DictionaryError) {
    (self.files, self.index, self.isTerm, self.label) = (files, index, isTerm, label)
    // A project's own dictionary must show at once whether Hunspell can bear it.
    if files.isTrusted, let scripts = index.authority.scripts {
      self.scripts = scripts
    } else {
      let dictionary = try HunspellDictionary.load(files)
      scripts = dictionary.scripts
      hunspell.withLock { $0 = .success(dictionary) }
      hasLoaded.store(true, ordering: .relaxed)
    }
  }

  /// Why it no longer answers. From then on every word is `uncovered`.
  package var failure: DictionaryError? {
    switch hasLoaded.load(ordering: .relaxed) ? hunspell.withLock({ $0 }) : nil {
    case .success(let dictionary): dictionary.failure
    case .failure(let error): error
    case nil: nil
    }
  }

  /// Blocks while it loads.
  @discardableResult package func loadHunspell() -> HunspellDictionary? {
    hunspell.withLock { known in
      let result =
        known ?? Result { () throws(DictionaryError) in try HunspellDictionary.load(files) }
      known = result
      hasLoaded.store(true, ordering: .relaxed)
      return try? result.get()
    }
  }

  /// The first half of a look-up. Done for several words in a row, their waits for memory overlap.
  /// It is quickest where `text` goes on past the word.
  @inlinable @inline(__always) package func key(for word: Range<Int>, in text: Bytes) -> UInt64 {
    let key = cache.key(of: word, in: text)
    prefetch(cache.bucket(for: key))
    return key
  }

  @inlinable @inline(__always)
  package func entry(forKey key: UInt64, of word: @autoclosure () -> Bytes) -> LookupEntry {
    cache.entry(forKey: key) ?? lookUpAnew(word(), key: key)
  }

  @inlinable package func lookUp(_ word: Bytes) -> LookupResult {
    entry(forKey: key(for: 0..<word.count, in: word), of: word).result
  }

  package func lookUp(_ word: String) -> LookupResult { word.withBytes { lookUp($0) } }

  @usableFromInline @inline(never) func lookUpAnew(_ bytes: Bytes, key: UInt64) -> LookupEntry {
    let word = bytes.string
    let result: LookupResult =
      if !covers(word) {
        .uncovered
      } else if word.utf8.count > Self.wordLengthLimit {
        .rejected
      } else if confirms(word) {
        .accepted
      } else if failure != nil {
        .uncovered
      } else {
        isTerm(word, index) ? .term : .rejected
      }
    let entry = LookupEntry(result, label: label(bytes))
    cache.remember(entry, forKey: key)
    return entry
  }

  /// Without the cache, which generated guesses would only crowd.
  package func confirms(_ word: String) -> Bool {
    (files.isTrusted ? index.verdict(on: word) : nil) ?? (loadHunspell()?.accepts(word) == true)
  }

  /// Whether the word is in a script that the dictionary is written in. One letter is enough, so
  /// that a look-alike from another script does not hide a word.
  package func covers(_ word: String) -> Bool {
    if word.utf8.allSatisfy({ $0 < 0x80 }) { return scripts.contains(.latin) }
    return word.unicodeScalars.contains { Script(ofLetter: $0).map(scripts.contains) ?? false }
  }

  /// Hunspell's own guesses, which take up to 250 ms.
  package func slowSuggestions(for word: String) -> [String] {
    loadHunspell()?.suggestions(for: word) ?? []
  }
}
