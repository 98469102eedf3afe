import JSONValue
import TextModel

// Reads a message's parameters. What is missing or of the wrong type is an `invalidParams` error.
extension JSON {
  /// The member `key`, as the type that `view` gives: `params.require("word", \.string)`.
  package func require<Value>(_ key: String, _ view: (JSON) -> Value?) throws(ResponseError)
    -> Value
  {
    guard let value = view(self[key]) else {
      throw ResponseError(.invalidParams, "\"\(key)\" is missing or of the wrong type")
    }
    return value
  }

  /// Like `require`, but nil if the member is absent.
  package func optional<Value>(_ key: String, _ view: (JSON) -> Value?) throws(ResponseError)
    -> Value?
  {
    self[key].isNull ? nil : try require(key, view) as Value
  }

  /// The document that a message is about, wherever its method puts it.
  package var documentURI: DocumentURI? {
    self["textDocument"]["uri"].uri ?? self["uri"].uri ?? self["arguments"][0]["uri"].uri
  }

  package func requireDocumentURI() throws(ResponseError) -> DocumentURI {
    guard let documentURI else { throw ResponseError(.invalidParams, "No document is named") }
    return documentURI
  }

  package var uri: DocumentURI? { string.map { DocumentURI($0) } }

  /// Of a list of workspace folders.
  var folderURIs: [DocumentURI] { (array ?? []).compactMap { $0["uri"].uri } }

  package var position: TextPosition? {
    guard let line = self["line"].int, let column = self["character"].int else { return nil }
    return TextPosition(line: line, column: column)
  }

  package var range: PositionRange? {
    guard let start = self["start"].position, let end = self["end"].position else { return nil }
    return PositionRange(start: start, end: end)
  }
}
