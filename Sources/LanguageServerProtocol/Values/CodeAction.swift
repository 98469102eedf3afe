import JSONValue

/// A dotted name, such as `source.fixAll`. Servers may add their own.
package struct CodeActionKind: RawRepresentable, JSONEncodable {
  package static let quickFix = CodeActionKind(rawValue: "quickfix")
  package let rawValue: String

  package init(rawValue: String) { self.rawValue = rawValue }

  /// `source` includes itself and `source.fixAll`, but not `sources`.
  func includes(_ other: CodeActionKind) -> Bool {
    (other.rawValue + ".").hasPrefix(rawValue + ".")
  }
}

/// The protocol's `Command`: what the client sends back as an `ExecuteCommandRequest`.
package struct CommandCall: JSONEncodable {
  package let json: JSON

  package init(title: String, command: String, arguments: [JSON]) {
    json = ["title": title.json, "command": command.json, "arguments": arguments.json]
  }
}

package struct CodeAction: JSONEncodable {
  package enum Effect: Sendable {
    case edit(WorkspaceEdit)
    case command(CommandCall)
  }

  package let title: String
  package let kind: CodeActionKind
  package let effect: Effect
  package var isPreferred = false
  /// The diagnostic that the action resolves.
  package var diagnostic: Diagnostic?

  package init(title: String, kind: CodeActionKind, effect: Effect) {
    self.title = title
    self.kind = kind
    self.effect = effect
  }

  package var json: JSON {
    var members: [JSON.Member] = [.init("title", title.json), .init("kind", kind.json)]
    switch effect {
    case .edit(let edit): members.append(.init("edit", edit.json))
    case .command(let call): members.append(.init("command", call.json))
    }
    if isPreferred { members.append(.init("isPreferred", true)) }
    if let diagnostic { members.append(.init("diagnostics", [diagnostic.json])) }
    return .object(members)
  }
}
