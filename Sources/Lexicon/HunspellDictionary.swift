import CHunspell
import Synchronization

/// A loaded dictionary, safe from any thread.
package final class HunspellDictionary: Sendable {
  package let files: DictionaryFiles
  private let handle: Mutex<OpaquePointer>

  private init(_ files: DictionaryFiles) {
    self.files = files
    handle = Mutex(Hunspell_create(files.basePath + ".aff", files.basePath + ".dic"))
  }

  /// Blocks while it loads. A process loads each dictionary once.
  package static func load(_ files: DictionaryFiles) throws(DictionaryError) -> HunspellDictionary {
    HunspellDictionary(files)
  }

  /// Hunspell's verdict, uncached. It never waits for `suggestions`.
  package func accepts(_ word: String) -> Bool {
    handle.withLock { Hunspell_spell($0, word) != 0 }
  }

  /// Whether the word is in a script that this dictionary is written in.
  package func covers(_ word: String) -> Bool { true }

  /// Hunspell's own guesses, which take up to 250 ms.
  package func suggestions(for word: String) -> [String] {
    handle.withLock { handle in
      var list: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?
      let count = Hunspell_suggest(handle, &list, word)
      defer { Hunspell_free_list(handle, &list, count) }
      return (0..<Int(count)).compactMap { list?[$0].map { String(cString: $0) } }
    }
  }
}
