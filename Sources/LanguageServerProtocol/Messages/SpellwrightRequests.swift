import JSONValue
import TextModel

// The requests that Spellwright adds to the protocol.

package struct GuessesRequest: ClientRequest {
  package static let method = "spellwright/guesses"
  package typealias Reply = [String]
  package let uri: DocumentURI
  package let range: PositionRange

  package init(params: JSON) throws(ResponseError) {
    uri = try params.requireDocumentURI()
    range = try params.require("range", \.range)
  }
}

package struct NextMisspellingRequest: ClientRequest {
  package static let method = "spellwright/nextMisspelling"
  package typealias Reply = PositionRange?
  package let uri: DocumentURI
  package let position: TextPosition
  package let isBackward: Bool
  package let wraps: Bool

  package init(params: JSON) throws(ResponseError) {
    uri = try params.requireDocumentURI()
    position = try params.require("position", \.position)
    isBackward = params["backward"] == true
    wraps = params["wrap"] == true
  }
}

package struct HasLearnedWordRequest: ClientRequest {
  package static let method = "spellwright/hasLearnedWord"
  package typealias Reply = Bool
  package let word: String
  package let uri: DocumentURI?

  package init(params: JSON) throws(ResponseError) {
    word = try params.require("word", \.string)
    uri = params.documentURI
  }
}

package struct SmartInsertDeleteRequest: ClientRequest {
  package static let method = "spellwright/smartInsertDelete"
  package typealias Reply = [PositionedEdit]
  package let uri: DocumentURI
  package let range: Deferred<PositionRange>

  package init(params: JSON) throws(ResponseError) {
    uri = try params.requireDocumentURI()
    range = Deferred("range", in: params, \.range)
  }
}

package struct StatusRequest: ClientRequest {
  package static let method = "spellwright/status"
  package typealias Reply = ServerStatus
  /// Nil asks about the workspace.
  package let uri: DocumentURI?

  package init(params: JSON) { uri = params.documentURI }
}
