import JSONValue
import TextModel

/// For long lists, `DiagnosticsWriter` gives the same message faster.
package struct PublishDiagnosticsNotification: ServerNotification {
  package static let method = "textDocument/publishDiagnostics"
  let uri: DocumentURI
  let version: Int?
  let diagnostics: [Diagnostic]

  package init(uri: DocumentURI, version: Int? = nil, diagnostics: [Diagnostic]) {
    self.uri = uri
    self.version = version
    self.diagnostics = diagnostics
  }

  package var params: JSON {
    JSON(omittingNulls: ["uri": uri.json, "version": version.json, "diagnostics": diagnostics.json])
  }
}

/// Writes a `PublishDiagnosticsNotification` straight to bytes: a keystroke may publish thousands
/// of diagnostics, too many to build a `JSON` value for each.
package struct DiagnosticsWriter: ~Copyable {
  private var writer: JSONWriter
  private var isEmpty = true

  package init(uri: DocumentURI, version: Int?, expectedCount: Int) {
    // A diagnostic with a typical message takes a little under 240 bytes.
    writer = JSONWriter(capacity: 256 + 240 * expectedCount)
    writer.raw(#"{"jsonrpc":"2.0","method":"#)
    writer.write(PublishDiagnosticsNotification.method)
    writer.raw(#","params":{"uri":"#)
    writer.write(uri.string)
    if let version {
      writer.raw(#","version":"#)
      writer.write(version)
    }
    writer.raw(#","diagnostics":["#)
  }

  package mutating func append(_ diagnostic: Diagnostic) {
    if !isEmpty { writer.raw(",") }
    isEmpty = false
    writer.raw(#"{"range":{"start":"#)
    write(diagnostic.range.start)
    writer.raw(#","end":"#)
    write(diagnostic.range.end)
    writer.raw(diagnostic.kind.bytesBeforeMessage)
    writer.write(diagnostic.message)
    writer.raw("}")
  }

  /// Ends the message and returns its body. Call it once.
  package mutating func finish() -> [UInt8] {
    writer.raw("]}}")
    return writer.bytes
  }

  private mutating func write(_ position: TextPosition) {
    writer.raw(#"{"line":"#)
    writer.write(position.line)
    writer.raw(#","character":"#)
    writer.write(position.column)
    writer.raw("}")
  }
}
