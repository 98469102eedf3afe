import JSONValue
import LanguageServerProtocol
import SpellwrightKit
import TextModel

/// What the protocol adds to a document. Its text and findings belong to its tag.
final class OpenDocument {
  let uri: DocumentURI
  let path: String?
  let tag: DocumentTag
  var version: Int
  var isUnpublished = false
  /// Whether the last diagnostics left out the word being typed.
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

// Keeps the documents in step with the editor.
extension Server {
  func didOpen(_ params: JSON) throws {
    let item = params["textDocument"]
    let (uri, text) = (try item.require("uri", \.uri), try item.require("text", \.string))
    if let old = documents[uri] { close(old) }
    takeUpChangedSettings()
    let path = uri.path
    let document = checker.makeDocument(
      Array(text.utf8), path: path, name: uri.lastComponent, languageID: item["languageId"].string,
      audience: .editor, endsLinesAtReturn: client.endsLinesAtReturn(in: text))
    let open = OpenDocument(
      uri: uri, path: path, tag: checker.open(document), version: item["version"].int ?? 0)
    documents[uri] = open
    if let path { workspaceCheck.published[path] = nil }
    markUnpublished(open)
  }

  func didChange(_ params: JSON) throws {
    let open = try openDocument(params)
    // All are read before any is applied, so that a bad one leaves no half-made change.
    let changes = try params.require("contentChanges", \.array).map { change in
      (
        range: change["range"].isNull ? nil : try change.require("range", \.range),
        text: try change.require("text", \.string)
      )
    }
    open.version = params["textDocument"]["version"].int ?? open.version
    let encoding = client.encoding
    let key = update(open) { document in
      document.apply(changes, counting: encoding)
      return document.typing.lastKey
    }
    open.endsInTrigger = changes.count == 1 && Document.substitutionTriggers.contains(key ?? "")
    releaseHeldWords(except: open)
  }

  func didSave(_ params: JSON) throws {
    releaseHeldWords()
    // A dictionary that was missing may have been installed since.
    let open = try openDocument(params)
    if checker.withDocument(open.tag, { $0.lacksDictionary }) == true {
      update(open) { $0.reconfigure($0.rules.configuration) }
    }
  }

  func didClose(_ params: JSON) throws {
    let open = try openDocument(params)
    close(open)
    clearDiagnostics(of: open.uri)
  }

  private func close(_ open: OpenDocument) {
    documents[open.uri] = nil
    if open.isUnpublished { unpublished.removeAll { $0 === open } }
    checker.closeSpellDocument(withTag: open.tag)
  }

  func openDocument(_ params: JSON) throws(ResponseError) -> OpenDocument {
    guard let uri = params.documentURI else {
      throw ResponseError(.invalidParams, "No document is named")
    }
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
    markUnpublished(open)
    return checker.withDocument(open.tag, change)
  }

  func markUnpublished(_ open: OpenDocument) {
    if open.isUnpublished {
      guard unpublished.last !== open else { return }
      unpublished.removeAll { $0 === open }
    }
    open.isUnpublished = true
    unpublished.append(open)
  }

  /// The document that a request is about, with its findings current.
  func checkedDocument(_ request: Request) throws -> DocumentSnapshot {
    let open = try openDocument(request.params)
    guard advance(open) == .done, let snapshot = snapshot(of: open) else { throw NotReady() }
    return snapshot
  }

  func snapshot(of open: OpenDocument) -> DocumentSnapshot? {
    checker.withDocument(open.tag) { $0 }.map {
      DocumentSnapshot(document: $0, uri: open.uri, version: open.version, client: client)
    }
  }

  /// Gives a document's check one slice of time.
  func advance(_ open: OpenDocument) -> Progress {
    guard timers[.stopWaitingForSettings] == nil else { return .waitingForLanguage }
    let progress =
      checker.withDocument(open.tag) { $0.check(until: .now + Self.timeSlice) } ?? .done
    if progress == .outOfTime { hasWorkLeft = true }
    return progress
  }
}

/// One version of a document, and how to speak of it to the client. Any thread can use it.
struct DocumentSnapshot: Sendable {
  let document: Document
  let uri: DocumentURI
  let version: Int
  let client: ClientCapabilities

  var locator: LinedText.Locator { LinedText.Locator(document.text, client.encoding) }

  func offset(in params: JSON) throws(ResponseError) -> Int {
    document.text.offset(of: try params.require("position", \.position), in: client.encoding)
  }

  func range(in params: JSON) throws(ResponseError) -> Range<Int> {
    try params.require("range", \.range).offsets(in: document.text, client.encoding)
  }

  func json(for range: Range<Int>) -> JSON {
    var locator = locator
    return locator.json(for: range)
  }

  func json(for edits: [TextEdit]) -> JSON {
    var locator = locator
    return .array(edits.map { locator.json(for: $0) })
  }

  /// Tied to this version, where the client can take that.
  func workspaceEdit(_ edits: [TextEdit]) -> JSON {
    guard client.takesVersionedEdits else {
      return ["changes": .object([.init(uri.string, json(for: edits))])]
    }
    let name: JSON = ["uri": uri.json, "version": .int(version)]
    return ["documentChanges": [["textDocument": name, "edits": json(for: edits)]]]
  }
}
