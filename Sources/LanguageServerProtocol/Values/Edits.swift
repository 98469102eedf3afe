import JSONValue
import TextModel

/// The protocol's `TextEdit`. Our own `TextEdit` counts bytes instead of lines and columns.
package struct PositionedEdit: JSONEncodable {
  let range: PositionRange
  let newText: String

  package var json: JSON { ["range": range.json, "newText": newText.json] }
}

/// Edits to one document.
package struct WorkspaceEdit: JSONEncodable {
  let uri: DocumentURI
  let version: Int?
  let edits: [PositionedEdit]

  /// With a `version`, the client refuses the edits if the document has changed since.
  package init(uri: DocumentURI, version: Int?, edits: [PositionedEdit]) {
    self.uri = uri
    self.version = version
    self.edits = edits
  }

  package var json: JSON {
    guard let version else { return ["changes": .object([.init(uri.string, edits.json)])] }
    let document: JSON = ["uri": uri.json, "version": version.json]
    return ["documentChanges": [["textDocument": document, "edits": edits.json]]]
  }
}
