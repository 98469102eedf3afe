import Checking
import LanguageServerProtocol
import TextModel

/// Sends findings to the client as diagnostics.
struct DiagnosticsPublisher {
  /// A whole message, which any thread can prepare.
  struct Publication: Sendable {
    fileprivate let body: [UInt8]

    init(
      _ findings: [Finding], in document: CheckedDocument, uri: DocumentURI, version: Int?,
      encoding: PositionEncoding
    ) {
      var builder = DiagnosticBuilder(document, encoding: encoding)
      var writer = DiagnosticsWriter(uri: uri, version: version, expectedCount: findings.count)
      for finding in findings { writer.append(builder.diagnostic(for: finding)) }
      body = writer.finish()
    }
  }

  private let connection: Connection

  init(connection: Connection) { self.connection = connection }

  /// False while the client is not reading. Waiting lets newer lists replace older ones, instead
  /// of piling up behind them.
  var isReady: Bool { connection.backlog == 0 }

  func publish(_ publication: Publication) { connection.send(body: publication.body) }

  func clear(_ uri: DocumentURI) {
    connection.send(PublishDiagnosticsNotification(uri: uri, diagnostics: []))
  }
}
