import JSONValue
import LanguageServerProtocol
import Testing
import TextModel

struct DecodingTests {
  private let document: JSON = ["uri": "file:///a.md", "version": 4]
  private let range: JSON = [
    "start": ["line": 1, "character": 2], "end": ["line": 3, "character": 4],
  ]

  private func bad(_ key: String) -> ResponseError {
    ResponseError(.invalidParams, "\"\(key)\" is missing or of the wrong type")
  }

  @Test func initializeNamesTheFoldersAndTheEncoding() throws {
    let request = try InitializeRequest(params: [
      "capabilities": ["general": ["positionEncodings": ["utf-7", "utf-8"]]],
      "rootUri": "file:///new", "rootPath": "/old",
      "workspaceFolders": [["uri": "file:///one"], ["name": "no URI"]],
    ])
    #expect(request.capabilities.encoding == .utf8)
    #expect(request.rootPath == "/new")
    #expect(request.workspaceFolders == [DocumentURI("file:///one")])
    #expect(throws: ResponseError(.invalidParams, "initialize takes an object")) {
      try InitializeRequest(params: [])
    }
  }

  @Test func didOpenNeedsOnlyAURIAndText() throws {
    let open = try DidOpenNotification(params: ["textDocument": ["uri": "untitled:1", "text": "a"]])
    #expect(open.uri.string == "untitled:1")
    #expect(open.text == "a")
    #expect(open.version == nil)
    #expect(throws: bad("text")) { try DidOpenNotification(params: ["textDocument": document]) }
    #expect(throws: bad("uri")) { try DidOpenNotification(params: .null) }
  }

  @Test func aChangeWithoutARangeReplacesEverything() throws {
    let change = try DidChangeNotification(params: [
      "textDocument": document,
      "contentChanges": [["range": range, "text": "x"], ["text": "all"]],
    ])
    #expect(change.version == 4)
    #expect(change.changes.map(\.text) == ["x", "all"])
    #expect(change.changes.map(\.range.json) == [range, .null])
  }

  @Test func oneBadChangeSpoilsTheNotification() {
    func decode(_ changes: JSON) throws {
      _ = try DidChangeNotification(params: ["textDocument": document, "contentChanges": changes])
    }
    #expect(throws: bad("contentChanges")) { try decode("x") }
    #expect(throws: bad("range")) { try decode([["text": "x"], ["range": 1, "text": "y"]]) }
    #expect(throws: bad("text")) { try decode([["range": range]]) }
  }

  @Test func aRequestMustNameItsDocumentAndPlace() {
    #expect(throws: ResponseError(.invalidParams, "No document is named")) {
      try GuessesRequest(params: ["range": range])
    }
    #expect(throws: bad("range")) { try GuessesRequest(params: ["textDocument": document]) }
    #expect(throws: bad("position")) {
      try NextMisspellingRequest(params: [
        "textDocument": document, "position": ["line": .double(1.5), "character": 0],
      ])
    }
  }

  @Test func aDeferredParameterFailsWhenItIsRead() throws {
    let request = try CompletionRequest(params: [
      "textDocument": document, "context": ["triggerKind": 3],
    ])
    #expect(request.triggerKind == .incompleteCompletions)
    #expect(throws: bad("position")) { try request.position.get() }
  }

  @Test func aCodeActionKindIncludesThoseBelowIt() {
    let request = CodeActionRequest(params: ["context": ["only": ["source"]]])
    #expect(request.wants(CodeActionKind(rawValue: "source.fixAll")))
    #expect(!request.wants(CodeActionKind(rawValue: "sources")))
    #expect(!request.wants(.quickFix))
    #expect(CodeActionRequest(params: [:]).wants(.quickFix))
  }

  @Test func aCommandNeedsOnlyItsName() throws {
    let request = try ExecuteCommandRequest(params: ["command": "c"])
    #expect(request.command == "c")
    #expect(request.arguments == [])
    #expect(request.workDoneToken == nil)
    #expect(throws: bad("command")) { try ExecuteCommandRequest(params: ["command": 1]) }
  }
}
