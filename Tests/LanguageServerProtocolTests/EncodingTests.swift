import JSONValue
import LanguageServerProtocol
import Testing
import TextModel

struct EncodingTests {
  private let uri = DocumentURI("file:///a.md")
  private let range = #"{"start":{"line":1,"character":3},"end":{"line":1,"character":6}}"#
  private var locator: LinedText.Locator { LinedText.Locator(LinedText("a\n😀 teh"), .utf16) }

  private var diagnostic: Diagnostic {
    var locator = locator
    return Diagnostic(
      range: locator.positions(of: 7..<10),
      kind: Diagnostic.Kind(severity: .hint, source: "s", code: "c"), message: "\"teh\"")
  }

  @Test func aDiagnosticHasTheProtocolsMembers() {
    #expect(
      diagnostic.json.description
        == #"{"range":\#(range),"severity":4,"source":"s","code":"c","message":"\"teh\""}"#)
  }

  @Test(arguments: 0...2, [nil, 12])
  func theFastWriterGivesTheSameBytes(count: Int, version: Int?) {
    let diagnostics = Array(repeating: diagnostic, count: count)
    var writer = DiagnosticsWriter(uri: uri, version: version, expectedCount: count)
    for diagnostic in diagnostics { writer.append(diagnostic) }
    let body = writer.finish()
    let typed = PublishDiagnosticsNotification(uri: uri, version: version, diagnostics: diagnostics)
    let message = Message.notification(
      method: PublishDiagnosticsNotification.method, params: typed.params)
    #expect(body == message.json.serialized())
  }

  @Test func anEditTakesTheVersionedFormOnlyWithAVersion() {
    var locator = locator
    let edits = [locator.positioned(TextEdit(7..<10, "the"))]
    let list = #"[{"range":\#(range),"newText":"the"}]"#
    #expect(
      WorkspaceEdit(uri: uri, version: nil, edits: edits).json.description
        == #"{"changes":{"file:///a.md":\#(list)}}"#)
    #expect(
      WorkspaceEdit(uri: uri, version: 2, edits: edits).json.description
        == #"{"documentChanges":[{"textDocument":{"uri":"file:///a.md","version":2},"edits":\#(list)}]}"#
    )
  }

  @Test func constantsHaveTheProtocolsNumbers() {
    #expect(TextDocumentSyncKind.incremental.json == 2)
    #expect(CompletionItem.Kind.text.json == 1)
    #expect(ShowMessageNotification(.warning, "m").params == ["type": 2, "message": "m"])
  }
}
