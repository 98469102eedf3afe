// The public library: the calls of Apple's `NSSpellChecker` and `UITextChecker`, over a `Workspace`.
// It converts ranges and errors, and knows nothing of how a check works. No other module imports it.

internal import Checking
internal import Configuration
internal import Lexicon
internal import Platform
internal import Synchronization
package import Workspace

/// Names one document's ignored words in a `SpellChecker`.
public struct DocumentTag: Hashable, Sendable {
  private static let last = Atomic(0)

  private let number = last.add(1, ordering: .relaxed).newValue

  init() {}
}

/// Checks spelling and grammar, guesses corrections and completes words. Safe from any thread.
///
/// Checkers are cheap to make: all those of a process share their loaded dictionaries.
public final class SpellChecker: Sendable {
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

  /// What is kept between calls for one tag, or for calls without one.
  struct DocumentState {
    var ignoredWords = WordSet()
    /// Each has the last text of its kind, so that only what differs from it is read.
    var checkers: [CheckKind: IncrementalChecker] = [:]
  }

  /// The calls differ in what a check must find.
  enum CheckKind: Hashable {
    case lookUp
    case request(withGrammar: Bool)
  }

  /// How it reads every text.
  public let fileType: FileType
  let mode: Mode
  let workspace: Workspace
  let documents = Locked<[DocumentTag?: DocumentState]>([:])

  /// A checker of plain text.
  public convenience init(mode: Mode = .standard, storage: Storage = .user) {
    self.init(fileType: .plainText, mode: mode, storage: storage)
  }

  /// A checker that reads each text as a file of that type: the prose of markup, and the comments
  /// and strings of code.
  public convenience init(fileType: FileType, mode: Mode = .standard, storage: Storage = .user) {
    var user = UserFolders()
    switch storage {
    case .user: break
    case .folder(let path): user.configuration = Path.absolute(path, from: Path.currentFolder)
    case .none: user.configuration = nil
    }
    self.init(Workspace(user: user), fileType: fileType, mode: mode)
  }

  package init(_ workspace: Workspace, fileType: FileType, mode: Mode) {
    (self.workspace, self.fileType, self.mode) = (workspace, fileType, mode)
  }

  /// The codes of the installed dictionaries, such as `en_US`.
  public var availableLanguages: [String] { currentConfiguration.availableLanguages }

  /// A tag under which words can be ignored, until it is closed.
  public func uniqueSpellDocumentTag() -> DocumentTag { DocumentTag() }

  /// Frees all that is kept under the tag.
  public func closeSpellDocument(withTag tag: DocumentTag) {
    _ = documents.withLock { $0.removeValue(forKey: tag) }
  }

  /// With what other programs have learned meanwhile.
  var currentConfiguration: Configuration {
    workspace.withSettings { store in
      store.refresh()
      return store.configuration(forFile: nil)
    }
  }
}
