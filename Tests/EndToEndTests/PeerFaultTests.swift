import Harness
import JSONValue
import LanguageServerProtocol
import Platform
import Testing

/// Faults that other spelling tools have shipped.
struct PeerFaultTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  @Test(arguments: [
    "untitled:Draft-3", "term://~/work//77:/bin/sh", "file://share/docs/a.md",
    "file:///d%3A/My%20Notes/c%23/a.md", "file:///%00/%zz",
  ])
  func oddURIsAreCheckedAndEchoed(uri: String) throws {
    let client = try sandbox.launch()
    try client.request("initialize", ["rootUri": .null, "capabilities": [:]])
    #expect(
      try client.reportedWords(in: client.open(uri, languageID: "plaintext", text: "A smal note"))
        == ["smal"])
    #expect(client.received("textDocument/publishDiagnostics").map(\.["uri"].string) == [uri])
    #expect(try sandbox.shell("find .. -type f").output == "")
  }

  @Test func aURIIsDecodedOnce() {
    #expect(
      DocumentURI("file:///d%3A/My%20Notes/c%23/100%2525.md").path == "/d:/My Notes/c#/100%25.md")
  }

  @Test func aFileAsWorkspaceFolderMeansItsParent() throws {
    try sandbox.write("", to: "notes.md")
    let client = try sandbox.launch()
    let file = DocumentURI(path: sandbox.root + "/notes.md")
    try client.request(
      "initialize", ["workspaceFolders": [["uri": file.json]], "capabilities": [:]])
    try client.execute(
      "spellwright.learnWord", ["word": "zorblat", "scope": "project", "uri": file.json])
    #expect(try sandbox.read(".spellwright-words.txt") == "zorblat\n")
  }

  @Test func nullSettingsEraseNothing() throws {
    let client = try sandbox.start(settings: ["words": ["recieve"]])
    client.settings = .null
    #expect(
      try client.reportedWords(in: client.open("a.md", text: "We recieve a smal note")) == ["smal"])
    #expect(client.received("workspace/configuration").count == 1)
    #expect(client.shownMessages == [])
  }

  @Test(arguments: [
    ("# team words\npear\n", "# team words\npear\nzorblat\n"),
    ("pear\napple\n", "pear\napple\nzorblat\n"),
    ("apple", "apple\nzorblat\n"),
    ("\u{feff}pear\r\n\r\napple", "\u{feff}pear\r\n\r\napple\r\nzorblat\r\n"),
    ("zorblat\r\n", "zorblat\r\n"),
  ])
  func learningAddsOneLine(before: String, after: String) throws {
    try sandbox.write(before, to: ".spellwright-words.txt")
    let client = try sandbox.start()
    let uri = client.open("a.md", text: "The zorblat's smal hat")
    try client.execute(
      "spellwright.learnWord", ["word": "zorblat", "scope": "project", "uri": uri.json])
    #expect(try Array(sandbox.read(".spellwright-words.txt").utf8) == Array(after.utf8))
    #expect(
      try client.markedText(of: uri, expecting: "The zorblat's «smal» hat")
        == "The zorblat's «smal» hat")
  }

  @Test func aLearnedForeignSpellingPasses() throws {
    let client = try sandbox.start()
    try client.execute("spellwright.learnWord", ["word": "Colour", "scope": "user"])
    #expect(try client.reportedWords(in: client.open("a.md", text: "Colour smiled.")) == [])
  }

  @Test func guessesAreValidTextWhateverTheDictionaryHolds() throws {
    try sandbox.write("SET UTF-8\nTRY –ab\n", to: "d/xx_XX.aff")
    try sandbox.write("3\n–\nab\nabba\n", to: "d/xx_XX.dic")
    let client = try sandbox.start(settings: ["languages": ["xx_XX"], "dictionaryPaths": ["d"]])
    let guesses = try client.request(
      "spellwright/guesses", client.params(client.open("a.txt", text: "®"), at: 0..<2))
    // Hunspell can cut the dash between its bytes.
    #expect(guesses.strings == ["–"])
  }

  @Test(arguments: [("Good words here.\n", 40_000), ("The river is wide. ", 1500)])
  func theEndOfALongTextIsChecked(line: String, count: Int) throws {
    let client = try sandbox.start()
    #expect(
      try client.reportedWords(
        in: client.open("a.md", text: String(repeating: line, count: count) + "finall")) == [
          "finall"
        ])
  }

  @Test func closingAHugeDocumentEndsItsCheck() throws {
    let client = try sandbox.start()
    client.close(client.open("a.json", text: String(repeating: #"{"qz":1},"#, count: 1_400_000)))
    #expect(try client.status()["openDocuments"] == 0)
    #expect(client.received("textDocument/publishDiagnostics").map(\.["version"]) == [.null])
  }

  @Test func otherKindsOfActionAreRefusedBeforeTheCheck() throws {
    let client = try sandbox.start()
    let text = String(repeating: "We recieve a smal note.\n", count: 4000)
    var params = client.params(client.open("a.md", text: text), at: 0..<text.utf8.count)
    params["context"] = ["diagnostics": [], "only": ["source.organizeImports"]]
    #expect(try client.request("textDocument/codeAction", params) == [])
    #expect(client.received("textDocument/publishDiagnostics") == [])
  }
}
