import JSONValue
import LanguageServerProtocol
import Platform
import TextModel

/// The editor's copy of a document.
struct Buffer {
  var text: LinedText
  var version = 1
  /// A UTF-8 offset.
  var cursor: Int
  /// Nil until the server has published for this version.
  var diagnostics: [JSON]?

  func json(for range: Range<Int>, in encoding: PositionEncoding) -> JSON {
    var locator = LinedText.Locator(text, encoding)
    return locator.positions(of: range).json
  }
}

// What a user does in an editor. Offsets count UTF-8 bytes.
extension Client {
  /// `name` is a path in the project, or a whole URI. The cursor starts at the end.
  @discardableResult
  package func open(_ name: String, languageID: String = "", text: String) -> DocumentURI {
    let uri = name.contains(":") ? DocumentURI(name) : DocumentURI(path: Path.join(root, name))
    buffers[uri] = Buffer(text: LinedText(text), cursor: text.utf8.count)
    let item: JSON = [
      "uri": uri.json, "languageId": .string(languageID), "version": 1, "text": .string(text),
    ]
    notify("textDocument/didOpen", ["textDocument": item])
    return uri
  }

  package func close(_ uri: DocumentURI) {
    buffers[uri] = nil
    closing.insert(uri)
    notify("textDocument/didClose", params(uri))
  }

  package func save(_ uri: DocumentURI) { notify("textDocument/didSave", params(uri)) }

  package func text(of uri: DocumentURI) -> String {
    String(decoding: buffer(uri).text.bytes, as: UTF8.self)
  }

  /// The first place where `snippet` stands.
  package func range(of snippet: String, in uri: DocumentURI) throws(Failure) -> Range<Int> {
    guard let range = buffer(uri).text.bytes.firstRange(of: snippet.utf8) else {
      throw Failure("the text has no \"\(snippet)\"")
    }
    return range
  }

  package func moveCursor(to offset: Int, in uri: DocumentURI) { buffers[uri]?.cursor = offset }

  /// A request's parameters, with `range` and its start as `position`; by default, the cursor.
  package func params(_ uri: DocumentURI, at range: Range<Int>? = nil) -> JSON {
    let buffer = buffer(uri)
    let span = buffer.json(for: range ?? buffer.cursor..<buffer.cursor, in: encoding)
    return ["textDocument": ["uri": uri.json], "range": span, "position": span["start"]]
  }

  // MARK: Changing text

  /// Ascending edits, sent as one change.
  package func edit(_ uri: DocumentURI, _ edits: [TextEdit]) {
    guard !edits.isEmpty, var buffer = buffers.removeValue(forKey: uri) else { return }
    let changes: [JSON] = edits.reversed().map { edit in
      let range = buffer.json(for: edit.range, in: encoding)
      buffer.text.apply(edit)
      if buffer.cursor >= edit.range.lowerBound {
        buffer.cursor = max(buffer.cursor + edit.growth, edit.insertedRange.upperBound)
      }
      return ["range": range, "text": .string(edit.text)]
    }
    (buffer.version, buffer.diagnostics) = (buffer.version + 1, nil)
    buffers[uri] = buffer
    let name: JSON = ["uri": uri.json, "version": .int(buffer.version)]
    notify("textDocument/didChange", ["textDocument": name, "contentChanges": .array(changes)])
  }

  /// A key at a time. A fast typist gets to the next key before the reply to a trigger, which is
  /// then dropped; only the last reply is applied.
  package func type(_ keys: String, in uri: DocumentURI, fast: Bool = false) throws(Failure) {
    for (index, key) in keys.enumerated() {
      let cursor = buffer(uri).cursor
      edit(uri, [TextEdit(cursor..<cursor, String(key))])
      guard formattingTriggers.contains(String(key)) else { continue }
      var request = params(uri)
      (request["ch"], request["options"]) = (
        .string(String(key)), ["tabSize": 2, "insertSpaces": true]
      )
      let id = ask("textDocument/onTypeFormatting", request)
      if !fast || index == keys.count - 1 { apply(textEdits: try response(to: id).result, to: uri) }
    }
  }

  package func backspace(in uri: DocumentURI) {
    let buffer = buffer(uri)
    let length = buffer.text[buffer.cursor - 8..<buffer.cursor].unicodeScalars.last?.utf8.count ?? 0
    edit(uri, [TextEdit(buffer.cursor - length..<buffer.cursor, "")])
  }

  package func apply(textEdits: JSON, to uri: DocumentURI) {
    let edits = (textEdits.array ?? []).map {
      TextEdit(offsets(of: $0["range"], in: uri), $0["newText"].string ?? "")
    }
    edit(uri, edits.sorted { $0.range.lowerBound < $1.range.lowerBound })
  }

  /// False, with nothing changed, if it was made for another version.
  func apply(workspaceEdit: JSON) -> Bool {
    for change in workspaceEdit["documentChanges"].array ?? [] {
      guard let uri = change.documentURI, let version = buffers[uri]?.version,
        (change["textDocument"]["version"].int ?? version) == version
      else { return false }
      apply(textEdits: change["edits"], to: uri)
    }
    for member in workspaceEdit["changes"].members ?? [] {
      apply(textEdits: member.value, to: DocumentURI(member.key))
    }
    return true
  }

  // MARK: Diagnostics and actions

  /// Those of the document's present version.
  package func diagnostics(of uri: DocumentURI) throws(Failure) -> [JSON] {
    try wait(for: "diagnostics for \(uri.string)") { buffers[uri]?.diagnostics }
  }

  package func offsets(of range: JSON, in uri: DocumentURI) -> Range<Int> {
    range.range?.offsets(in: buffer(uri).text, encoding) ?? 0..<0
  }

  /// The text with «marks» around each diagnostic, once it is `expected` or has had time to be.
  package func markedText(of uri: DocumentURI, expecting expected: String? = nil) throws(Failure)
    -> String
  {
    func marked() -> String? {
      guard let diagnostics = buffers[uri]?.diagnostics else { return nil }
      let marks = diagnostics.map { offsets(of: $0["range"], in: uri) }.flatMap {
        [
          TextEdit($0.lowerBound..<$0.lowerBound, "«"),
          TextEdit($0.upperBound..<$0.upperBound, "»"),
        ]
      }
      let ascending = marks.sorted { $0.range.lowerBound < $1.range.lowerBound }
      return String(decoding: buffer(uri).text.bytes.applying(ascending), as: UTF8.self)
    }
    _ = try diagnostics(of: uri)
    if let expected {
      // Longer than a held word or a changed file takes to show, even on a busy machine.
      _ = try? wait(for: "the expected text", within: .seconds(8)) {
        marked() == expected ? true : nil
      }
    }
    return try wait(for: "diagnostics", marked)
  }

  package func actions(in uri: DocumentURI, at range: Range<Int>? = nil, only: [String]? = nil)
    throws(Failure) -> [JSON]
  {
    var request = params(uri, at: range)
    let place = offsets(of: request["range"], in: uri)
    request["context"] = [
      "diagnostics": .array(
        try diagnostics(of: uri).filter { offsets(of: $0["range"], in: uri).touches(place) })
    ]
    request["context"]["only"] = only.map { JSON($0) } ?? .null
    return try self.request("textDocument/codeAction", request).array ?? []
  }

  /// Applies the first action whose title starts with `title`.
  package func applyAction(_ title: String, in uri: DocumentURI, at range: Range<Int>? = nil)
    throws(Failure)
  {
    let offered = try actions(in: uri, at: range)
    guard let action = offered.first(where: { $0["title"].string?.hasPrefix(title) == true }) else {
      throw Failure(
        "no such action; on offer: \(offered.compactMap(\.["title"].string).joined(separator: "; "))"
      )
    }
    guard apply(workspaceEdit: action["edit"]) else {
      throw Failure("the action's edit is for another version")
    }
    var call = action["command"].string == nil ? action["command"] : action
    call["title"] = .null
    if !call["command"].isNull { try request("workspace/executeCommand", call) }
  }

  private func buffer(_ uri: DocumentURI) -> Buffer {
    buffers[uri] ?? Buffer(text: LinedText(""), cursor: 0)
  }
}
