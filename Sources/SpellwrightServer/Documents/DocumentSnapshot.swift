import Checking
import LanguageServerProtocol
import TextModel

/// One version of a document, which converts between its offsets and the client's positions. Any
/// thread can use it.
struct DocumentSnapshot: Sendable {
  let document: CheckedDocument
  let uri: DocumentURI
  let version: Int
  let client: ClientCapabilities

  var locator: LinedText.Locator { LinedText.Locator(document.text, client.encoding) }

  func offset(of position: TextPosition) -> Int {
    document.text.offset(of: position, in: client.encoding)
  }

  func offsets(of range: PositionRange) -> Range<Int> {
    range.offsets(in: document.text, client.encoding)
  }

  func positions(of range: Range<Int>) -> PositionRange {
    var locator = locator
    return locator.positions(of: range)
  }

  func positioned(_ edits: [TextEdit]) -> [PositionedEdit] {
    var locator = locator
    return edits.map { locator.positioned($0) }
  }

  /// Tied to this version, where the client can take that.
  func workspaceEdit(_ edits: [TextEdit]) -> WorkspaceEdit {
    WorkspaceEdit(
      uri: uri, version: client.takesVersionedEdits ? version : nil, edits: positioned(edits))
  }
}
