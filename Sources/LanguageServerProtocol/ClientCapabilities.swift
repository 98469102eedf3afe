import JSONValue
import TextModel

/// The capabilities that change what a server may send.
package struct ClientCapabilities: Sendable {
  package let encoding: PositionEncoding
  package let answersConfiguration: Bool
  package let takesVersionedEdits: Bool
  package let appliesEdits: Bool
  package let formatsOnType: Bool
  package let showsProgress: Bool

  package init(_ json: JSON = .null) {
    let offered = json["general"]["positionEncodings"].strings ?? []
    encoding = offered.lazy.compactMap(PositionEncoding.init).first ?? .utf16
    answersConfiguration = json["workspace"]["configuration"] == true
    takesVersionedEdits = json["workspace"]["workspaceEdit"]["documentChanges"] == true
    appliesEdits = json["workspace"]["applyEdit"] == true
    formatsOnType = !json["textDocument"]["onTypeFormatting"].isNull
    showsProgress = json["window"]["workDoneProgress"] == true
  }
}
