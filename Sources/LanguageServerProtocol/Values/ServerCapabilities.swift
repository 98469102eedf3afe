import JSONValue
import TextModel

package enum TextDocumentSyncKind: Int, JSONEncodable {
  case none, full, incremental
}

/// What the server offers. Features that have no options are always offered.
package struct ServerCapabilities: JSONEncodable {
  package let json: JSON

  /// `codeActionKinds` must be nil for a client without `takesActionLiterals`.
  package init(
    encoding: PositionEncoding, sync: TextDocumentSyncKind, codeActionKinds: [CodeActionKind]?,
    commands: [String], onTypeTriggers: [String]
  ) {
    json = [
      "positionEncoding": encoding.rawValue.json,
      "textDocumentSync": ["openClose": true, "change": sync.json, "save": true],
      "codeActionProvider": codeActionKinds.map { ["codeActionKinds": $0.json] } ?? true,
      "executeCommandProvider": ["commands": commands.json, "workDoneProgress": true],
      "completionProvider": [:],
      "inlineCompletionProvider": true,
      "documentLinkProvider": [:],
      "documentOnTypeFormattingProvider": [
        "firstTriggerCharacter": onTypeTriggers.first.json,
        "moreTriggerCharacter": JSON(onTypeTriggers.dropFirst()),
      ],
      "workspace": ["workspaceFolders": ["supported": true, "changeNotifications": true]],
    ]
  }
}
