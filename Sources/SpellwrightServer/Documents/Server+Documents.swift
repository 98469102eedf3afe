import Checking
import LanguageServerProtocol
import Typing

// Keeps the documents in step with the editor.
extension Server {
  func didOpen(_ item: DidOpenNotification) {
    if let old = documents[item.uri] { close(old) }
    takeUpChangedSettings()
    let path = item.uri.path
    let document = Document(
      Array(item.text.utf8), path: path, name: item.uri.lastComponent, languageID: item.languageID,
      endsLinesAtReturn: client.endsLinesAtReturn(in: item.text))
    var options = CheckOptions.interactive
    options.defersWeighing = true
    let checker = IncrementalChecker(
      document, configuration: configuration(forDocument: item.uri), options: options,
      languages: workspace.languages)
    let open = OpenDocument(uri: item.uri, version: item.version ?? 0, checker: checker)
    documents[item.uri] = open
    if let path { workspaceCheck.forget(path) }
    unpublished.push(open)
  }

  func didChange(_ edit: DidChangeNotification) throws {
    let open = try openDocument(edit.uri)
    open.version = edit.version ?? open.version
    update(open) {
      $0.apply(edit.changes, counting: client.encoding) { open.typing.record($0, in: $1) }
    }
    open.endsInTrigger =
      edit.changes.count == 1 && TypingSession.triggers.contains(open.typing.lastKey)
    releaseHeldWords(outside: open)
    // It joins the queue again after its check, and so goes first.
    unweighed.removeAll { $0 == open.uri }
  }

  func didSave(_ saved: DidSaveNotification) throws {
    releaseAllHeldWords()
    // A dictionary that was missing may have been installed since.
    let open = try openDocument(saved.uri)
    if open.checker.result.lacksDictionary {
      update(open) { $0.reconfigure($0.configuration) }
    }
  }

  func didClose(_ closed: DidCloseNotification) throws {
    let open = try openDocument(closed.uri)
    close(open)
    publisher.clear(open.uri)
  }

  private func close(_ open: OpenDocument) {
    documents[open.uri] = nil
    unpublished.remove(open)
  }

  func openDocument(_ uri: DocumentURI) throws(ResponseError) -> OpenDocument {
    guard let open = documents[uri] else {
      throw ResponseError(.invalidParams, "\(uri.string) is not open")
    }
    return open
  }

  /// Changes a document, whose diagnostics are then published again.
  func update(_ open: OpenDocument, _ change: (inout IncrementalChecker) -> Void) {
    unpublished.push(open)
    change(&open.checker)
  }

  func snapshot(of open: OpenDocument) -> DocumentSnapshot {
    DocumentSnapshot(
      document: open.checker.result, uri: open.uri, version: open.version, client: client)
  }
}
