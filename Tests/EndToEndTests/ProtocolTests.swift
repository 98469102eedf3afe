import Harness
import JSONValue
import LanguageServerProtocol
import Platform
import TestSupport
import Testing
import TextModel

struct ProtocolTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  private func errorCode(_ client: Client, _ method: String, _ params: JSON = [:]) throws -> Int? {
    try client.response(to: client.ask(method, params)).error["code"].int
  }

  @Test func lifecycle() throws {
    let client = try sandbox.launch()
    #expect(try errorCode(client, "spellwright/status") == -32002)
    client.open("early.txt", text: "dropped")
    try client.initialize()
    #expect(try client.status()["openDocuments"] == 0)
    #expect(try errorCode(client, "initialize") == -32600)
    #expect(try errorCode(client, "textDocument/hover") == -32601)
    #expect(try client.request("shutdown", .null) == .null)
    #expect(try errorCode(client, "spellwright/status") == -32600)
    client.notify("exit", .null)
    #expect(client.process.wait() == 0)
  }

  @Test func exitWithoutShutdownFails() throws {
    let client = try sandbox.start()
    client.notify("exit", .null)
    #expect(client.process.wait() == 1)
  }

  @Test func exitsWhenItsInputCloses() throws {
    #expect(try sandbox.start().process.finish(within: .seconds(30)).status == 1)
  }

  @Test(
    .enabled(if: Repository.sharedData("clients") != nil),
    arguments: [("neovim", "utf-8"), ("helix", "utf-8"), ("vscode", "utf-16")])
  func startsWithRealClients(name: String, encoding: String) throws {
    let path = try #require(Repository.sharedData("clients/initialize-\(name).json"))
    let client = try sandbox.launch()
    let reply = try client.request("initialize", JSON(parsing: File.read(path, limit: .max)[...]))
    #expect(reply["capabilities"]["positionEncoding"].string == encoding)
    client.notify("initialized", [:])
    #expect(try client.reportedWords(in: client.open("a.md", text: "A smal note")) == ["smal"])
  }

  @Test(arguments: [("utf-8", 8), ("utf-16", 5), ("utf-32", 4)])
  func negotiatesPositions(encoding: String, column: Int) throws {
    let client = try sandbox.start(capabilities: [
      "general": ["positionEncodings": ["ebcdic", .string(encoding)]]
    ])
    let uri = client.open("a.txt", text: "x\r\n😀 é smal note")
    #expect(
      try client.diagnostics(of: uri).last?["range"]["start"] == [
        "line": 1, "character": .int(column),
      ])
    try client.applyAction("Change to \"small\"", in: uri, at: client.range(of: "smal", in: uri))
    #expect(try client.markedText(of: uri) == "x\r\n😀 é small note")
  }

  @Test func diagnosticsCarryTheirSourceCodeAndGuess() throws {
    let client = try sandbox.start(settings: ["severity": ["misspelling": "warning"]])
    let diagnostic = try client.diagnostics(of: client.open("a.md", text: "We recieve mail."))[0]
    #expect(diagnostic["source"] == "spellwright")
    #expect(diagnostic["code"] == "misspelling")
    #expect(diagnostic["severity"] == 2)
    #expect(diagnostic["message"] == #"Misspelled "recieve": did you mean "receive"?"#)
    #expect(client.received("textDocument/publishDiagnostics").last?["version"] == 1)
  }

  @Test func closingFreesTheDocumentAndClearsIt() throws {
    let client = try sandbox.start()
    let uri = client.open("a.md", text: "A smal note")
    #expect(try client.reportedWords(in: uri) == ["smal"])
    client.close(uri)
    #expect(try client.status()["openDocuments"] == 0)
    #expect(client.received("textDocument/publishDiagnostics").last?["diagnostics"] == [])
  }

  @Test func survivesBadMessages() throws {
    let client = try sandbox.start()
    let uri = client.open("a.txt", text: "A smal note")
    for body in [
      "{", "", "[1]", "7", #"{"id":{},"method":"x"}"#, String(repeating: "[", count: 100_000),
    ] { client.send(body: body) }
    _ = try client.status()
    client.process.input.write("Content-Length: -1\r\n\r\nNo header\r\n\r\n")
    _ = try client.status()
    let codes = client.received.compactMap {
      if case .response(.null, _, let error) = $0 { error["code"].int } else { nil }
    }
    #expect(codes == [-32700, -32700, -32600, -32600, -32600, -32700, -32700, -32700])
    #expect(try errorCode(client, "textDocument/codeAction", ["textDocument": 3]) == -32602)
    #expect(
      try errorCode(
        client, "spellwright/guesses", ["textDocument": ["uri": uri.json], "range": "all"])
        == -32602)
    #expect(
      try errorCode(client, "workspace/executeCommand", ["command": "spellwright.learnWord"])
        == -32602)
    #expect(try client.reportedWords(in: uri) == ["smal"])
  }

  @Test func noValueInAnyMessageEndsTheServer() throws {
    let client = try sandbox.start(settings: [
      "autocorrect": true, "smartQuotes": true, "smartDashes": true, "smartInsertDelete": true,
      "inlinePrediction": true, "autocapitalize": "sentences",
    ])
    let uri = client.open("a.md", text: "é😀 teh \"x\" -- y\r\n\nsmal")
    var chance = SeededGenerator(seed: 1)
    let numbers: [JSON] = [
      0, 0, 1, 1, 2, 3, 5, 9, -1, .int(.max), .int(.min), .double(1e300), .double(1.5), "1", .null,
    ]
    func position() -> JSON {
      [
        "line": numbers.randomElement(using: &chance)!,
        "character": numbers.randomElement(using: &chance)!,
      ]
    }
    let methods =
      ["codeAction", "completion", "inlineCompletion", "onTypeFormatting", "documentLink"].map {
        "textDocument/" + $0
      }
      + ["guesses", "nextMisspelling", "smartInsertDelete"].map { "spellwright/" + $0 }
    for _ in 0..<400 {
      let range: JSON = ["start": position(), "end": position()]
      let params: JSON = [
        "textDocument": ["uri": uri.json], "position": position(), "range": range,
      ]
      client.ask(methods.randomElement(using: &chance)!, params)
      client.ask(
        "workspace/executeCommand",
        [
          "command": "spellwright.markMisspelled",
          "arguments": [["uri": uri.json, "range": range]],
        ])
      let text = ["", "\r", "\n", "😀", " ", "\"", "teh -- smal\n"].randomElement(using: &chance)!
      let change: JSON = [
        "range": ["start": position(), "end": position()], "text": .string(text),
      ]
      client.notify(
        "textDocument/didChange",
        [
          "textDocument": ["uri": uri.json, "version": numbers.randomElement(using: &chance)!],
          "contentChanges": [change],
        ])
    }
    #expect(try client.shutDown() == 0)
  }

  @Test func anUnpairedSurrogateKeepsTheDocumentAndItsColumns() throws {
    let client = try sandbox.start()
    client.send(
      body:
        #"{"jsonrpc":"2.0","method":"textDocument/didOpen","params":{"textDocument":{"uri":"untitled:1","languageId":"plaintext","version":1,"text":"\ud83d \udc00\ud83d\n\ud83d\ud83d\ude00\u0000 A smal note\ud83d"}}}"#
    )
    let published = try client.wait(for: "diagnostics") {
      client.received("textDocument/publishDiagnostics").first
    }
    #expect(published["diagnostics"][0]["range"]["start"] == ["line": 1, "character": 7])
  }

  @Test func aWaitingRequestCanBeCancelled() throws {
    let client = try sandbox.start()
    let uri = client.open(
      "a.txt", text: String(repeating: "A good line of words.\n\n", count: 100_000))
    let id = client.ask("spellwright/nextMisspelling", client.params(uri))
    client.notify("$/cancelRequest", ["id": id])
    #expect(try client.response(to: id).error["code"] == -32800)
  }

  @Test func aLargeDocumentDoesNotHoldUpAnother() throws {
    let client = try sandbox.start()
    let large = client.open(
      "large.txt", text: String(repeating: "A good line of words.\n\n", count: 200_000))
    client.ask("spellwright/nextMisspelling", client.params(large))
    #expect(try client.reportedWords(in: client.open("small.txt", text: "A smal note")) == ["smal"])
    #expect(
      client.received("textDocument/publishDiagnostics").allSatisfy { $0["uri"] != large.json })
  }

  @Test func aClientThatStopsReadingGetsTheLatestListLater() throws {
    let client = try sandbox.start()
    let uri = client.open("a.txt", text: String(repeating: "We recieve the mail.\n\n", count: 1000))
    #expect(try client.diagnostics(of: uri).count == 1000)
    for _ in 0..<200 { client.edit(uri, [TextEdit(0..<0, "So. ")]) }
    #expect(try client.diagnostics(of: uri).count == 1000)
    #expect(client.received("textDocument/publishDiagnostics").count < 50)
  }

  @Test func theWordBeingTypedIsHeldBack() throws {
    let client = try sandbox.start()
    let uri = client.open("a.txt", text: "We reciev")
    #expect(try client.reportedWords(in: uri) == ["reciev"])
    try client.type("e", in: uri)
    #expect(try client.reportedWords(in: uri) == [])
    var params = client.params(uri, at: 0..<0)
    params["wrap"] = false
    #expect(
      try client.offsets(of: client.request("spellwright/nextMisspelling", params), in: uri)
        == 3..<10)
    // It shows after a second, with no further edit.
    #expect(try client.markedText(of: uri, expecting: "We «recieve»") == "We «recieve»")
    try client.type("d ", in: uri)
    #expect(try client.reportedWords(in: uri) == ["recieved"])
  }

  @Test func fullTextChangesWork() throws {
    let client = try sandbox.start()
    let uri = client.open("a.txt", text: "A good note")
    client.notify(
      "textDocument/didChange",
      [
        "textDocument": ["uri": uri.json, "version": 2],
        "contentChanges": [["text": "A smal note"]],
      ])
    let published = try client.wait(for: "version 2") {
      client.received("textDocument/publishDiagnostics").first { $0["version"] == 2 }
    }
    #expect(client.offsets(of: published["diagnostics"][0]["range"], in: uri) == 2..<6)
  }
}
