import JSONValue
import TextModel

package enum DiagnosticSeverity: Int, JSONEncodable {
  case error = 1
  case warning, information, hint
}

package struct Diagnostic: JSONEncodable {
  /// The members that many diagnostics share, so that they are serialized once.
  package final class Kind: Sendable {
    let members: [JSON.Member]
    /// All that `DiagnosticsWriter` puts between the range's last position and the message's text.
    let bytesBeforeMessage: [UInt8]

    package init(severity: DiagnosticSeverity, source: String, code: String) {
      members = [
        .init("severity", severity.json), .init("source", source.json), .init("code", code.json),
      ]
      let withoutBraces = JSON.object(members).serialized().dropFirst().dropLast()
      bytesBeforeMessage = Array("},".utf8) + withoutBraces + Array(#","message":"#.utf8)
    }
  }

  let range: PositionRange
  let kind: Kind
  let message: String

  package init(range: PositionRange, kind: Kind, message: String) {
    self.range = range
    self.kind = kind
    self.message = message
  }

  package var json: JSON {
    .object([.init("range", range.json)] + kind.members + [.init("message", message.json)])
  }
}
