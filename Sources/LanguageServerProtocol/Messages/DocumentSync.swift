import JSONValue
import TextModel

package struct DidOpenNotification: ClientNotification {
  package static let method = "textDocument/didOpen"
  package let uri: DocumentURI
  package let text: String
  package let languageID: String?
  package let version: Int?

  package init(params: JSON) throws(ResponseError) {
    let item = params["textDocument"]
    uri = try item.require("uri", \.uri)
    text = try item.require("text", \.string)
    languageID = item["languageId"].string
    version = item["version"].int
  }
}

package struct DidChangeNotification: ClientNotification {
  package static let method = "textDocument/didChange"
  /// Without a range, `text` replaces the whole document.
  package typealias Change = (range: PositionRange?, text: String)

  package let uri: DocumentURI
  package let version: Int?
  package let changes: [Change]

  package init(params: JSON) throws(ResponseError) {
    uri = try params.requireDocumentURI()
    version = params["textDocument"]["version"].int
    changes = try params.require("contentChanges", \.array).map(Self.change)
  }

  private static func change(from json: JSON) throws(ResponseError) -> Change {
    (try json.optional("range", \.range), try json.require("text", \.string))
  }
}

package struct DidSaveNotification: ClientNotification {
  package static let method = "textDocument/didSave"
  package let uri: DocumentURI

  package init(params: JSON) throws(ResponseError) { uri = try params.requireDocumentURI() }
}

package struct DidCloseNotification: ClientNotification {
  package static let method = "textDocument/didClose"
  package let uri: DocumentURI

  package init(params: JSON) throws(ResponseError) { uri = try params.requireDocumentURI() }
}
