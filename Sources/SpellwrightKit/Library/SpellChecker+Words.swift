import JSONValue
import Lexicon
import Platform

// Setting up a checker, and its learned and ignored words.
extension SpellChecker {
  /// What counts as a word.
  public enum Mode: Sendable {
    /// Technical terms pass, and links and code-shaped tokens are skipped.
    case standard
    /// Only the dictionary and the learned words count, and every run of letters is a word.
    case dictionaryOnly
  }

  /// Whose learned words and settings a checker uses.
  public enum Storage: Sendable {
    /// The user's, shared with their editors.
    case user
    /// Those in this folder: `words.txt` and `config.json`. It is made when a word is learned.
    case folder(String)
    /// None: only the dictionary decides, and `learnWord` throws.
    case none
  }

  public convenience init(mode: Mode = .standard, storage: Storage = .user) {
    var user = UserFolders()
    switch storage {
    case .user: break
    case .folder(let path): user.configuration = Path.absolute(path, from: Path.currentFolder)
    case .none: user.configuration = nil
    }
    self.init(user: user, mode: mode)
  }

  /// The codes of the installed dictionaries, such as `en_US`.
  public var availableLanguages: [String] { currentConfiguration.availableLanguages }

  /// Accepts `word` in calls that pass the tag, until it is closed.
  public func ignoreWord(_ word: String, inSpellDocumentWithTag tag: DocumentTag) {
    guard withDocument(tag, { $0.ignore(word) }) == nil else { return }
    ignoredWordsByTag.withLock { $0[tag, default: WordSet()].insert(word) }
  }

  /// Accepts `word` for good. It is on disk when this returns.
  public func learnWord(_ word: String) throws(SpellCheckerError) {
    try changeWords { (list) throws(Failure) in try list.add([WordList.Entry(word)]) }
  }

  public func unlearnWord(_ word: String) throws(SpellCheckerError) {
    try changeWords { $0.remove(WordSet([word])) }
  }

  public func hasLearnedWord(_ word: String) -> Bool {
    !currentConfiguration.scopes(thatLearned: word).isEmpty
  }

  /// With what other programs have learned meanwhile.
  var currentConfiguration: Configuration {
    withSettings { store in
      store.refresh()
      return store.configuration(forFile: nil)
    }
  }

  private func changeWords(_ change: (inout WordList) throws(Failure) -> Void)
    throws(SpellCheckerError)
  {
    do {
      try updateWordList(at: wordList(for: .user, file: nil), change)
    } catch {
      throw .cannotStoreWord(error.description)
    }
  }
}

public enum SpellCheckerError: Error, Hashable, CustomStringConvertible {
  /// A range or offset is outside the text, or splits a Unicode scalar.
  case invalidRange
  /// A dictionary is missing, the settings are wrong, or the text is too large. The text says how
  /// to mend it.
  case cannotCheck(String)
  case cannotStoreWord(String)

  public var description: String {
    switch self {
    case .invalidRange: "The range is outside the text, or splits a character"
    case .cannotCheck(let reason), .cannotStoreWord(let reason): reason
    }
  }
}
