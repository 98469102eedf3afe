import LanguageServerProtocol
import SpellwrightKit

// Keeps the documents in step with the editor.
extension Server {
  func didOpen(_ item: DidOpenNotification) {
    if let old = documents[item.uri] { close(old) }
    takeUpChangedSettings()
    let path = item.uri.path
    let document = checker.makeDocument(
      Array(item.text.utf8), path: path, name: item.uri.lastComponent, languageID: item.languageID,
      audience: .editor, endsLinesAtReturn: client.endsLinesAtReturn(in: item.text))
    let open = OpenDocument(
      uri: item.uri, path: path, tag: checker.open(document), version: item.version ?? 0)
    documents[item.uri] = open
    if let path { workspaceCheck.forget(path) }
    unpublished.push(open)
  }

  func didChange(_ edit: DidChangeNotification) throws {
    let open = try openDocument(edit.uri)
    open.version = edit.version ?? open.version
    let encoding = client.encoding
    let key = update(open) { document in
      document.apply(edit.changes, counting: encoding)
      return document.typing.lastKey
    }
    open.endsInTrigger =
      edit.changes.count == 1 && Document.substitutionTriggers.contains(key ?? "")
    releaseHeldWords(outside: open)
  }

  func didSave(_ saved: DidSaveNotification) throws {
    releaseAllHeldWords()
    // A dictionary that was missing may have been installed since.
    let open = try openDocument(saved.uri)
    if checker.withDocument(open.tag, { $0.lacksDictionary }) == true {
      update(open) { $0.reconfigure($0.rules.configuration) }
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
    checker.closeSpellDocument(withTag: open.tag)
  }

  func openDocument(_ uri: DocumentURI) throws(ResponseError) -> OpenDocument {
    guard let open = documents[uri] else {
      throw ResponseError(.invalidParams, "\(uri.string) is not open")
    }
    return open
  }

  /// Changes a document, whose diagnostics are then published again.
  @discardableResult
  func update<Result: Sendable>(_ open: OpenDocument, _ change: (inout Document) -> Result)
    -> Result?
  {
    unpublished.push(open)
    return checker.withDocument(open.tag, change)
  }

  func snapshot(of open: OpenDocument) -> DocumentSnapshot? {
    checker.withDocument(open.tag) { $0 }.map {
      DocumentSnapshot(document: $0, uri: open.uri, version: open.version, client: client)
    }
  }
}
