import Checking
import LanguageServerProtocol
import Typing

/// A document that the editor has open. Only the event loop touches it.
final class OpenDocument {
  let uri: DocumentURI
  var version: Int
  var checker: IncrementalChecker
  var typing = TypingSession()
  /// Whether its diagnostics are out of date. `UnpublishedDocuments` sets it.
  var isUnpublished = false
  /// Whether the word being typed, or a problem in a directive being typed, is held back.
  var holdsWord = false
  /// Whether the last edit typed a key after which a substitution may be due.
  var endsInTrigger = false

  init(uri: DocumentURI, version: Int, checker: IncrementalChecker) {
    self.uri = uri
    self.version = version
    self.checker = checker
  }

  var path: String? { checker.document.path }

  var rewritesTyping: Bool { checker.allowsRewriting && !TypingTraits(checker.settings).isEmpty }
}
