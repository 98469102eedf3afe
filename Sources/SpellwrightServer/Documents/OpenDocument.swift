import LanguageServerProtocol
import SpellwrightKit

/// What the protocol adds to a document. Its text and findings belong to its tag.
final class OpenDocument {
  let uri: DocumentURI
  let path: String?
  let tag: DocumentTag
  var version: Int
  /// Whether its diagnostics are out of date. `UnpublishedDocuments` sets it.
  var isUnpublished = false
  /// Whether the word being typed, or a problem in a directive being typed, is held back.
  var holdsWord = false
  /// Whether the last edit typed a key after which a substitution may be due.
  var endsInTrigger = false

  init(uri: DocumentURI, path: String?, tag: DocumentTag, version: Int) {
    self.uri = uri
    self.path = path
    self.tag = tag
    self.version = version
  }
}
