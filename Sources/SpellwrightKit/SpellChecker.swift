import Lexicon
import Platform
import Synchronization
import Syntax
import TextModel

package let productVersion = "0.1.0"

/// Names one document's state in a `SpellChecker`.
public struct DocumentTag: Hashable, Sendable {
  private static let last = Atomic(0)

  private let number = last.add(1, ordering: .relaxed).newValue

  init() {}
}

/// Checks spelling and grammar, guesses corrections and completes words. Safe from any thread.
///
/// The language server, the command line and Swift programs all go through it.
public final class SpellChecker: Sendable {
  let mode: Mode
  let ignoredWordsByTag = Locked<[DocumentTag: WordSet]>([:])
  /// The text that the library's calls last saw under each tag, and without one.
  let lastTexts = Locked<[DocumentTag?: Document]>([:])
  private let library: LanguageLibrary
  private let store: Locked<SettingsStore>
  /// A lock for each document, so that work on one never holds up another.
  private let documents = Locked<[DocumentTag: Locked<Document>]>([:])

  /// `didLoadLanguage` is called, on any thread, when a check that was waiting can go on.
  package init(
    user: UserFolders, mode: Mode = .standard, didLoadLanguage: @escaping @Sendable () -> Void = {}
  ) {
    self.mode = mode
    library = LanguageLibrary(cacheFolder: user.cache, didLoad: didLoadLanguage)
    store = Locked(SettingsStore(user: user))
  }

  package func withSettings<Result: Sendable>(_ body: (inout SettingsStore) -> Result) -> Result {
    store.withLock(body)
  }

  package func configuration(forFile path: String?) -> Configuration {
    withSettings { $0.configuration(forFile: path) }
  }

  /// Starts to load the languages that the file will need, and returns at once.
  package func prepare(forFile path: String?) {
    let configuration = configuration(forFile: path)
    _ = library.languages(
      configuration.settings.strings(.languages), under: configuration, waits: false)
  }

  // MARK: Documents

  /// A document that is not yet checked, and that the checker does not keep.
  /// `name` tells the file type of a document that has no path.
  package func makeDocument(
    _ bytes: [UInt8], path: String?, name: String? = nil, languageID: String? = nil,
    audience: Audience, endsLinesAtReturn: Bool = true
  ) -> Document {
    let fileType = bytes.withBytes {
      FileType.detect(languageID: languageID, path: path ?? name, text: $0)
    }
    return Document(
      LinedText(bytes, endsLinesAtReturn: endsLinesAtReturn), path: path, fileType: fileType,
      audience: audience,
      configuration: configuration(forFile: path), library: library)
  }

  package func open(_ document: Document) -> DocumentTag {
    let tag = DocumentTag()
    documents.withLock { $0[tag] = Locked(document) }
    return tag
  }

  /// Nil if the tag is closed.
  @discardableResult
  package func withDocument<Result: Sendable>(
    _ tag: DocumentTag, _ body: (inout Document) -> Result
  ) -> Result? {
    documents.withLock { $0[tag] }?.withLock(body)
  }

  /// A tag under which words can be ignored, until it is closed.
  public func uniqueSpellDocumentTag() -> DocumentTag { DocumentTag() }

  /// Frees all that is kept under the tag.
  public func closeSpellDocument(withTag tag: DocumentTag) {
    _ = documents.withLock { $0.removeValue(forKey: tag) }
    _ = lastTexts.withLock { $0.removeValue(forKey: tag) }
    _ = ignoredWordsByTag.withLock { $0.removeValue(forKey: tag) }
  }

  // MARK: Word lists

  /// The list that words of `scope` go to, for the file at `path`.
  package func wordList(for scope: WordScope, file path: String?) throws(Failure) -> String {
    guard scope == .project else {
      guard let list = withSettings(\.user.wordList) else {
        throw Failure("There is no folder for your words: set HOME or XDG_CONFIG_HOME")
      }
      return list
    }
    guard let project = withSettings({ $0.project(forFile: path) }) else {
      throw Failure(
        "\(path ?? "This document") is in no project: run `spellwright init` in its root")
    }
    try project.requireInside(project.wordList)
    return project.wordList
  }

  /// Returns once the change is on disk and in force.
  package func updateWordList(at path: String, _ change: (inout WordList) throws(Failure) -> Void)
    throws(Failure)
  {
    try WordList.update(path, change)
    withSettings { $0.forget() }
  }
}
