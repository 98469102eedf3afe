import Harness
import JSONValue
import LanguageServerProtocol
import Testing

/// Settings that differ by folder and by document, and those kept for cspell's extension.
struct EditorSettingsTests {
  private static let scoped = "spellwright/didChangeScopedSettings"
  private static let text = "A smal wierd note"

  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  private func uri(_ name: String) -> String { DocumentURI(path: sandbox.root + "/" + name).string }

  @Test func theNearestScopeHoldsInPlaceOfTheEditorsSettings() throws {
    let client = try sandbox.start(settings: ["words": ["smal"]])
    var scopes: JSON = ["folders": [:], "documents": ["untitled:1": ["spelling": false]]]
    scopes["folders"][uri("my docs")] = ["words": ["wierd"]]
    scopes["folders"][uri("my docs/inner")] = [:]
    scopes["documents"][uri("my docs/own.md")] = ["words": ["smal", "wierd"]]
    client.notify(Self.scoped, scopes)
    for (name, reported) in [
      ("a.md", ["wierd"]), ("my docs/a.md", ["smal"]), ("my docs 2/a.md", ["wierd"]),
      ("my docs/inner/a.md", ["smal", "wierd"]), ("my docs/own.md", []), ("untitled:1", []),
    ] {
      let document = client.open(name, languageID: "markdown", text: Self.text)
      #expect(try client.reportedWords(in: document) == reported, "\(name)")
    }
    client.notify(Self.scoped, [:])
    let status = try client.request("spellwright/status", ["uri": .string(uri("my docs/own.md"))])
    #expect(status["settings"]["words"] == ["smal"])
  }

  @Test func theWorkspaceCheckFollowsAFoldersSettings() throws {
    try sandbox.write(Self.text, to: "a.md")
    try sandbox.write(Self.text, to: "docs/a.md")
    let client = try sandbox.start()
    client.notify(Self.scoped, ["folders": .object([.init(uri("docs"), ["words": ["smal"]])])])
    let result = try client.request(
      "workspace/executeCommand", ["command": "spellwright.checkWorkspace"])
    #expect(result == ["files": 2, "findings": 3])
  }

  @Test func cSpellsWordsCount() throws {
    let cSpell: JSON = ["words": ["smal", 1], "userWords": ["!note"], "language": 1]
    let client = try sandbox.start(settings: ["spellwright": ["cSpell": cSpell]])
    #expect(
      try client.reportedWords(in: client.open("a.md", text: Self.text)) == ["wierd", "note"])
    #expect(client.shownMessages == [])
  }

  @Test(
    arguments: [
      ("en-US, tlh,lorem", .null, ["en-US"]), ("tlh", .null, ["en"]), ("en-US", ["en"], ["en"]),
    ] as [(JSON, JSON, JSON)])
  func cSpellsLanguageNeedsADictionaryAndYieldsToOurs(theirs: JSON, ours: JSON, used: JSON) throws {
    let client = try sandbox.start(settings: ["languages": ours, "cSpell": ["language": theirs]])
    let document = client.open("a.md", text: Self.text)
    #expect(try client.reportedWords(in: document) == ["smal", "wierd"])
    #expect(try client.status()["settings"]["languages"] == used)
    #expect(client.shownMessages == [])
  }
}
