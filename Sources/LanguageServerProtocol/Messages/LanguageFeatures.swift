import JSONValue
import TextModel

package struct CodeActionRequest: ClientRequest {
  package static let method = "textDocument/codeAction"

  package enum Reply: JSONEncodable {
    case actions([CodeAction])
    /// For clients without `takesActionLiterals`.
    case commands([CommandCall])

    package var json: JSON {
      switch self {
      case .actions(let actions): actions.json
      case .commands(let commands): commands.json
      }
    }
  }

  package let uri: Deferred<DocumentURI>
  package let range: Deferred<PositionRange>
  /// Nil if the client takes every kind.
  package let only: [CodeActionKind]?

  package init(params: JSON) {
    uri = Deferred { () throws(ResponseError) in try params.requireDocumentURI() }
    range = Deferred("range", in: params, \.range)
    only = params["context"]["only"].strings?.map(CodeActionKind.init)
  }

  package func wants(_ kind: CodeActionKind) -> Bool {
    only?.contains { $0.includes(kind) } ?? true
  }
}

package struct CompletionRequest: ClientRequest {
  package static let method = "textDocument/completion"
  package typealias Reply = CompletionList

  package enum TriggerKind: Int, Sendable {
    case invoked = 1
    case triggerCharacter = 2
    /// The client asks again because the last list was incomplete.
    case incompleteCompletions = 3
  }

  package let uri: DocumentURI
  package let position: Deferred<TextPosition>
  package let triggerKind: TriggerKind?

  package init(params: JSON) throws(ResponseError) {
    uri = try params.requireDocumentURI()
    position = Deferred("position", in: params, \.position)
    triggerKind = params["context"]["triggerKind"].int.flatMap(TriggerKind.init)
  }
}

package struct InlineCompletionRequest: ClientRequest {
  package static let method = "textDocument/inlineCompletion"
  package typealias Reply = InlineCompletionList
  package let uri: DocumentURI
  package let position: Deferred<TextPosition>

  package init(params: JSON) throws(ResponseError) {
    uri = try params.requireDocumentURI()
    position = Deferred("position", in: params, \.position)
  }
}

package struct OnTypeFormattingRequest: ClientRequest {
  package static let method = "textDocument/onTypeFormatting"
  package typealias Reply = [PositionedEdit]
  package let uri: DocumentURI
  package let position: Deferred<TextPosition>
  package let typedCharacter: String?

  package init(params: JSON) throws(ResponseError) {
    uri = try params.requireDocumentURI()
    position = Deferred("position", in: params, \.position)
    typedCharacter = params["ch"].string
  }
}

package struct DocumentLinkRequest: ClientRequest {
  package static let method = "textDocument/documentLink"
  package typealias Reply = [DocumentLink]
  package let uri: DocumentURI

  package init(params: JSON) throws(ResponseError) { uri = try params.requireDocumentURI() }
}
