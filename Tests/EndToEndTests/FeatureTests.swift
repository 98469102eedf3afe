import Harness
import JSONValue
import LanguageServerProtocol
import Platform
import Testing
import TextModel

struct FeatureTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  @Test func codeActionsAreCompleteAndTheBestIsPreferred() throws {
    let client = try sandbox.start()
    let uri = client.open("a.txt", text: "Teh end of teh day")
    let actions = try client.actions(in: uri, at: 1..<1, only: ["quickfix"])
    let titles = actions.compactMap(\.["title"].string)
    #expect(titles.first == #"Change to "The""#)
    #expect(titles.count { $0.hasPrefix("Change to") } <= 5)
    #expect(
      titles.drop { $0.hasPrefix("Change to") } == [
        #"Change every "Teh" to "The" (2)"#, #"Ignore "Teh" in this document"#,
        #"Learn "Teh" for me"#, #"Learn "Teh" for this project"#,
      ])
    #expect(actions.indices.filter { actions[$0]["isPreferred"] == true } == [0])
    #expect(actions[0]["edit"]["documentChanges"][0]["textDocument"]["version"] == 1)
    #expect(try actions[0]["diagnostics"][0] == client.diagnostics(of: uri)[0])
  }

  @Test func aDirectiveCanBeInserted() throws {
    let client = try sandbox.start()
    let uri = client.open("a.py", text: "#!/usr/bin/env python3\n# We recieve mail.\n")
    try client.applyAction(
      "Ignore \"recieve\" in this file", in: uri, at: client.range(of: "recieve", in: uri))
    #expect(
      try client.markedText(of: uri)
        == "#!/usr/bin/env python3\n# spellwright:ignore recieve\n# We recieve mail.\n")
  }

  @Test func fixAllLeavesStringsAndIdentifiers() throws {
    let client = try sandbox.start(settings: ["checkIdentifiers": true])
    let uri = client.open(
      "a.js", text: "// We recieve the mail.\nrecieveMail('we recieve the mail'); recieveMail()\n")
    #expect(try client.reportedWords(in: uri) == ["recieve", "recieve", "recieve"])
    #expect(try client.actions(in: uri, only: ["source.fixAll"]) == [])
    let action = try client.actions(in: uri, only: ["source.spellwright.fixAll"]).first ?? .null
    client.apply(textEdits: action["edit"]["documentChanges"][0]["edits"], to: uri)
    #expect(
      client.text(of: uri)
        == "// We receive the mail.\nrecieveMail('we recieve the mail'); recieveMail()\n")
  }

  @Test func guessesComeForAnyWord() throws {
    let client = try sandbox.start()
    let uri = client.open("a.md", text: "We recieve `seperate` mail")
    #expect(
      try client.request("spellwright/guesses", client.params(uri, at: 5..<5))[0] == "receive")
    #expect(
      try client.request("spellwright/guesses", client.params(uri, at: 12..<20))[0] == "separate")
  }

  @Test func guessesThatNeedHunspellArrive() throws {
    let client = try sandbox.start(settings: ["languages": ["de"]])
    let uri = client.open("a.txt", text: "Der Zeitungartikel ist neu.")
    #expect(try client.actions(in: uri, at: 5..<5)[0]["title"] == #"Change to "Zeitungsartikel""#)
  }

  @Test func nextMisspellingGoesBothWaysAndWraps() throws {
    let client = try sandbox.start()
    let uri = client.open("a.txt", text: "A smal and seperate note")
    func next(from offset: Int, wrap: Bool = false, backward: Bool = false) throws -> Range<Int>? {
      var params = client.params(uri, at: offset..<offset)
      (params["wrap"], params["backward"]) = (.bool(wrap), .bool(backward))
      let range = try client.request("spellwright/nextMisspelling", params)
      return range.isNull ? nil : client.offsets(of: range, in: uri)
    }
    #expect(
      try [next(from: 0), next(from: 3), next(from: 20), next(from: 20, wrap: true)] == [
        2..<6, 11..<19, nil, 2..<6,
      ])
    #expect(
      try [
        next(from: 11, backward: true), next(from: 2, backward: true),
        next(from: 2, wrap: true, backward: true),
      ] == [2..<6, nil, 11..<19])
  }

  @Test func learningReachesEveryOpenDocument() throws {
    let client = try sandbox.start()
    let uris = ["a.md", "b.txt"].map { client.open($0, text: "A smal note") }
    #expect(
      try client.request("spellwright/hasLearnedWord", ["word": "smal", "uri": uris[0].json])
        == false)
    try client.execute(
      "spellwright.learnWord", ["word": "smal", "scope": "project", "uri": uris[0].json])
    #expect(try sandbox.read(".spellwright-words.txt") == "smal\n")
    #expect(
      try client.request("spellwright/hasLearnedWord", ["word": "smal", "uri": uris[1].json])
        == true)
    for uri in uris {
      #expect(try client.markedText(of: uri, expecting: "A smal note") == "A smal note")
    }
  }

  @Test func aMissingDictionaryGivesOneMessageAndNoSquiggles() throws {
    let client = try sandbox.start(settings: ["languages": ["sv_SE"]])
    for name in ["a.md", "b.md"] {
      #expect(try client.diagnostics(of: client.open(name, text: "Ett litet brev")) == [])
    }
    _ = try client.status()
    #expect(client.shownMessages.count == 1)
    #expect(client.shownMessages.first?.contains("hunspell-sv") == true)
  }

  @Test func completionIsForProseUnlessTurnedOn() throws {
    func labels(_ name: String, _ text: String, settings: JSON = .null) throws -> [String] {
      let client = try sandbox.start(settings: settings)
      let reply = try client.request(
        "textDocument/completion", client.params(client.open(name, text: text)))
      return (reply["items"].array ?? []).compactMap(\.["label"].string)
    }
    #expect(try labels("a.md", "Thank you very mu").first == "much")
    #expect(try labels("a.md", "```\nvery mu") == [])
    #expect(try labels("a.md", "I don'").first == "don't")
    #expect(try labels("a.py", "# Thank you very mu") == [])
    #expect(
      try labels("a.py", "# Thank you very mu", settings: ["completion": true]).first == "much")
    #expect(try labels("a.py", "x = mu", settings: ["completion": true]) == [])
  }

  @Test func nextWordsAreOfferedOnlyWhenAskedFor() throws {
    let client = try sandbox.start()
    var params = client.params(client.open("a.md", text: "It works according "))
    #expect(try client.request("textDocument/completion", params)["items"][0]["label"] == "to")
    params["context"] = ["triggerKind": 3]
    #expect(
      try client.request("textDocument/completion", params) == ["isIncomplete": false, "items": []])
  }

  @Test func predictionComesOnlyWhenLikely() throws {
    let client = try sandbox.start(settings: ["inlinePrediction": true])
    func prediction(_ name: String, _ text: String) throws -> String? {
      try client.request(
        "textDocument/inlineCompletion", client.params(client.open(name, text: text)))["items"][0][
          "insertText"
        ].string
    }
    #expect(try prediction("b.md", "We left becau") == "because")
    #expect(try prediction("c.md", "It works accordingly, and according ") == "to")
    #expect(try prediction("d.md", "We saw the ") == nil)
    #expect(try prediction("e.md", "We left `becau") == nil)
    #expect(try prediction("f.py", "# We left becau") == nil)
  }

  @Test func linksHaveTargets() throws {
    let client = try sandbox.start()
    let text = "See https://example.com/a, write to kim@example.com or call +1 202-555-0143."
    func targets(_ name: String, _ text: String) throws -> [String?]? {
      try client.request("textDocument/documentLink", client.params(client.open(name, text: text)))
        .array?.map(\.["target"].string)
    }
    #expect(
      try targets("a.txt", text) == [
        "https://example.com/a", "mailto:kim@example.com", "tel:+12025550143",
      ])
    #expect(try targets("a.py", "# " + text) == [])
  }

  @Test func fastTypingCatchesUp() throws {
    let client = try sandbox.start(settings: ["autocorrect": true, "smartQuotes": true])
    let uri = client.open("a.md", text: "")
    try client.type("We recieve the \"mail\" becuase it came ", in: uri, fast: true)
    #expect(client.text(of: uri) == "We receive the “mail” because it came ")
  }

  @Test func clientsThatCannotAskGetAVersionedEditAfterTypingOnly() throws {
    var capabilities = Client.defaultCapabilities
    capabilities["textDocument"]["onTypeFormatting"] = .null
    let client = try sandbox.start(settings: ["autocorrect": true], capabilities: capabilities)
    let uri = client.open("a.md", text: "")
    client.edit(uri, [TextEdit(0..<0, "Pasted becuase ")])
    _ = try client.diagnostics(of: uri)
    try client.type("we recieve the mail ", in: uri)
    let expected = "Pasted «becuase» we receive the mail "
    #expect(try client.markedText(of: uri, expecting: expected) == expected)
  }

  @Test func spacingIsMendedOnRequest() throws {
    let client = try sandbox.start(settings: ["smartInsertDelete": true])
    let uri = client.open("a.md", text: "the bigdog")
    client.apply(
      textEdits: try client.request("spellwright/smartInsertDelete", client.params(uri, at: 4..<7)),
      to: uri)
    #expect(client.text(of: uri) == "the big dog")
  }

  @Test func theWorkspaceCheckPublishesAndKeepsUp() throws {
    for (name, text) in [
      "a.md": "A smal note", "b/c.py": "# We recieve mail.", "d.md": "Fine", "e.lock": "smal",
    ] {
      try sandbox.write(text, to: name)
    }
    let client = try sandbox.start()
    func shown(_ name: String) -> Int? {
      client.received("textDocument/publishDiagnostics").last {
        $0.documentURI?.lastComponent == name
      }?["diagnostics"].array?.count
    }
    let result = try client.request(
      "workspace/executeCommand", ["command": "spellwright.checkWorkspace", "workDoneToken": "t"])
    #expect(result == ["files": 3, "findings": 2])
    #expect([shown("a.md"), shown("c.py"), shown("d.md")] == [1, 1, nil])
    let kinds = client.received("$/progress").filter { $0["token"] == "t" }.map(\.["value"]["kind"])
    #expect(kinds.first == "begin")
    #expect(kinds.last == "end")
    try client.execute("spellwright.learnWord", ["word": "smal", "scope": "user"])
    #expect(try client.wait(for: "a.md to clear") { shown("a.md") == 0 ? shown("c.py") : nil } == 1)
  }

  @Test func theWorkspaceCheckCanBeCancelled() throws {
    for number in 0..<50 {
      try sandbox.write(String(repeating: "A good note.\n", count: 5000), to: "\(number).md")
    }
    let client = try sandbox.start()
    let id = client.ask(
      "workspace/executeCommand", ["command": "spellwright.checkWorkspace", "workDoneToken": "t"])
    _ = try client.wait(for: "progress") { client.received("$/progress").first }
    client.notify("window/workDoneProgress/cancel", ["token": "t"])
    #expect(try client.response(to: id).error["code"] == -32800)
  }
}
