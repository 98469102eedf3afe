import Harness
import JSONValue
import LanguageServerProtocol
import Platform
import Testing
import TextModel

/// The server's edits land where they were meant to, and it keeps answering.
struct EditorSafetyTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  @Test(arguments: [
    ("Neovim", "\n", 1), ("helix", "\n", 1), ("Eglot", "\n", 1), ("other", "\n", 2),
    ("Neovim", "\r", 2),
  ])
  func linesEndWhereTheEditorEndsThem(editor: String, lineEnd: String, line: Int) throws {
    let client = try sandbox.launch()
    try client.initialize(name: editor)
    let uri = client.open("a.txt", text: "One\rtwo\(lineEnd)We recieve it.\(lineEnd)")
    #expect(try client.diagnostics(of: uri).map(\.["range"]["start"]["line"]) == [.int(line)])
  }

  @Test(arguments: [
    "file://ROOT/my%20site/[id]/a.md", "file://ROOT/my site/é|x/a%20b.md",
    "vscode-notebook-cell:ROOT/my%20site/a.ipynb#W0sZmlsZQ%3D%3D",
  ])
  func aURIFindsItsProject(uri: String) throws {
    try sandbox.write(#"{"words": ["smal"]}"#, to: "my site/.spellwright.json")
    let client = try sandbox.start()
    let document = client.open(
      uri.replacing("ROOT", with: sandbox.root), languageID: "markdown", text: "A smal wierd note")
    #expect(try client.reportedWords(in: document) == ["wierd"])
  }

  @Test func anEmptyAnswerErasesOnlyEarlierAnswers() throws {
    let client = try sandbox.start(settings: ["words": ["smal"]])
    for (answer, expected): (JSON, JSON) in [
      ([:], ["smal"]), (["words": ["a"]], ["a"]), ([:], ["smal"]),
    ] {
      _ = try client.status()
      client.settings = answer
      client.notify("workspace/didChangeConfiguration", ["settings": [:]])
      _ = try client.status()
      #expect(try client.status()["settings"]["words"] == expected)
    }
  }

  @Test func aClientWithoutLiteralsGetsCommandsThatHeedTheVersion() throws {
    let client = try sandbox.start(capabilities: ["workspace": ["applyEdit": true]])
    let uri = client.open("a.md", text: "We recieve it.")
    let commands = try client.actions(in: uri, at: 4..<4)
    #expect(commands.allSatisfy { $0["command"].string != nil && $0["edit"].isNull })
    _ = try client.request("workspace/executeCommand", commands[0])
    let edit = try #require(client.received("workspace/applyEdit").first)
    #expect(edit["edit"]["changes"][uri.string][0]["newText"] == "receive")
    client.edit(uri, [TextEdit(0..<0, "So ")])
    let stale = try client.response(to: client.ask("workspace/executeCommand", commands[0]))
    #expect(stale.error["message"] == "The text has changed, so nothing was corrected")
  }

  @Test(arguments: [
    ("spellwright.learnWord", ["word": "zorblat"] as JSON),
    ("spellwright.setLanguage", ["languages": ["en_US"], "remember": true] as JSON),
  ])
  func aWriteThatWaitsHoldsUpNothingElse(command: String, argument: JSON) throws {
    let client = try sandbox.start()
    var argument = argument
    argument["uri"] = client.open("a.md", text: "").json
    let folders = [sandbox.folder.path + "/config/spellwright", sandbox.root]
    try File.createFolder(folders[0])
    let locks = folders.map { open($0, O_RDONLY | O_CLOEXEC) }
    for lock in locks { flock(lock, LOCK_EX) }
    let id = client.ask(
      "workspace/executeCommand", ["command": .string(command), "arguments": [argument]])
    #expect(try client.reportedWords(in: client.open("b.md", text: "A smal note")) == ["smal"])
    for lock in locks { close(lock) }
    // Had the loop waited, it would have given up on the lock before it checked the document.
    #expect(try client.response(to: id).error == .null)
  }

  @Test(arguments: [
    ("a.el", ";;; a.el --- A -*- lexical-binding: t -*-\n", ";; We recieve it\n"),
    ("a.py", "# Copyright A\n# -*- coding: latin-1 -*-\n", "x = 1  # We recieve it\n"),
    ("a.rb", "#encoding: ascii-8bit\n", "x = 1 # We recieve it\n"),
    ("Dockerfile", "#syntax=a/b:1\n#check=skip=all\n", "FROM x\n# We recieve it\n"),
    ("a.zsh", "#compdef a\n", "x # We recieve it\n"),
    ("a.yaml", "#%RAML 1.0\n", "a: We recieve it\n"),
    ("a.c", "/* -*- mode: c -*- */\n", "int a; // We recieve it\n"),
    ("a.tex", "% !TeX program = xelatex\n", "We recieve it\n"),
    ("a.md", "% Title\n  and more\n% Author\n", "\nWe recieve it.\n"),
  ])
  func aDirectiveDisplacesNoFirstLine(name: String, head: String, rest: String) throws {
    let client = try sandbox.start()
    let uri = client.open(name, text: head + rest)
    try client.applyAction(
      "Ignore \"recieve\" in this file", in: uri, at: client.range(of: "recieve", in: uri))
    #expect(client.text(of: uri).hasPrefix(head))
    #expect(try client.reportedWords(in: uri) == [])
  }

  @Test func fixAllHeedsWhereTheFileLies() throws {
    let client = try sandbox.start()
    for (name, count) in [("a.md", 1), ("vendor/a.md", 0), ("LICENSE.md", 0)] {
      let uri = client.open(name, text: "# We recieve it\n\nWe recieve it.\n")
      let actions = try client.actions(in: uri, at: 0..<0, only: ["source.spellwright.fixAll"])
      #expect(
        actions.flatMap { $0["edit"]["documentChanges"][0]["edits"].array ?? [] }.count == count)
    }
  }
}
