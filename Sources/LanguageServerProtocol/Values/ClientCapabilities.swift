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
  package let takesActionLiterals: Bool
  private let name: String

  /// `params` are those of `initialize`.
  package init(_ params: JSON = .null) {
    let json = params["capabilities"]
    let actionKinds = json["textDocument"]["codeAction"]["codeActionLiteralSupport"][
      "codeActionKind"]
    // Kate gives no name, and is known by what it takes.
    let isKate =
      json["workspace"].isNull && actionKinds["valueSet"] == ["quickfix", "refactor", "source"]
    name = params["clientInfo"]["name"].string?.lowercased() ?? (isKate ? "kate" : "")
    takesActionLiterals = !json["textDocument"]["codeAction"]["codeActionLiteralSupport"].isNull
    // A client may count in bytes and have no way to say so but its user's options.
    let chosen = params["initializationOptions"]["positionEncoding"].string
    let offered = chosen.map { [$0] } ?? json["general"]["positionEncodings"].strings ?? []
    encoding = offered.lazy.compactMap(PositionEncoding.init).first ?? .utf16
    answersConfiguration = json["workspace"]["configuration"] == true
    takesVersionedEdits = json["workspace"]["workspaceEdit"]["documentChanges"] == true
    appliesEdits = json["workspace"]["applyEdit"] == true
    formatsOnType = !json["textDocument"]["onTypeFormatting"].isNull
    showsProgress = json["window"]["workDoneProgress"] == true
  }

  /// These ask for completions at every key, and in the same words as when the user does.
  package var popsUpCompletions: Bool {
    ["helix", "zed", "sublime text", "kate", "kwrite", "coc.nvim", "lapce"].contains(
      where: name.hasPrefix)
  }

  /// The protocol ends a line at a lone CR, but some editors do not, and no capability says so.
  package func endsLinesAtReturn(in text: String) -> Bool {
    // Neovim sends a file of old Mac line ends as it is.
    let isMacFormat = name == "neovim" && text.utf8.last == 0x0d && !text.utf8.contains(0x0a)
    return isMacFormat || !["neovim", "helix", "eglot"].contains(name)
  }
}
