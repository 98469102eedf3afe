import JSONValue
import Platform
import Testing

/// A project's files cannot run a command, reach outside it, hang us or rewrite typing.
struct HostileProjectTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox(["a.md": "A smal note", "../outside.txt": "smal\n"]) }

  @Test(arguments: [
    #"echo '{"wordLists": ["../outside.txt"]}' > .spellwright.json"#,
    #"ln -s .. up; echo '{"wordLists": ["up/outside.txt"]}' > .spellwright.json"#,
    #"echo '{"wordLists": ["~/outside.txt"]}' > .spellwright.json"#,
    #"echo '{"dictionaryPaths": [".."]}' > .spellwright.json"#,
    "ln -s ../outside.txt .spellwright-words.txt", "ln -s ../outside.txt .spellwright.json",
    #"echo '{"import": "../cspell-outside.json"}' > cspell.json"#,
  ])
  func nothingOutsideIsRead(setUp: String) throws {
    let outcome = try sandbox.shell(setUp + "; spellwright check a.md")
    #expect(outcome.places == ["a.md:1:3: misspelling: smal"])
    #expect(outcome.errors.contains("outside the project"))
  }

  @Test(arguments: ["../outside.txt", "../new.txt", "../new/folder/list.txt", "up/new/list.txt"])
  func nothingOutsideIsWritten(target: String) throws {
    let outcome = try sandbox.shell(
      "ln -s .. up; ln -s \(target) .spellwright-words.txt; spellwright words add --project evil; cat ../outside.txt; ls .."
    )
    #expect(outcome.output == "smal\noutside.txt\nproject\n")
    #expect(outcome.errors.contains("outside the project"))
  }

  @Test(arguments: [".git/config", ".git/hooks/new", "sub/.git/config", ".hg/hgrc"])
  func noWordIsWrittenAmongGitsFiles(target: String) throws {
    let outcome = try sandbox.shell(
      "git init -q; ln -s \(target) .spellwright-words.txt; spellwright words add --project evil; grep -rlx evil ."
    )
    #expect(outcome.output == "")
    #expect(outcome.errors.contains("outside the project"))
  }

  /// The first two fail only on some words.
  @Test(arguments: [
    "ICONV 1\nICONV a a-a\nBREAK 1\nBREAK -\n", "ICONV 1\nICONV smal smal-smal\n",
    "REP 2000000000\nREP a b\n", "SFX A Y 2000000000\nSFX A 0 s .\n",
  ])
  func aProjectsDictionaryCannotCrashUs(affixes: String) throws {
    try sandbox.write(#"{"languages": ["xx"], "dictionaryPaths": ["d"]}"#, to: ".spellwright.json")
    try sandbox.write("SET UTF-8\n" + affixes, to: "d/xx.aff")
    try sandbox.write("2\nnote\nb\n", to: "d/xx.dic")
    sandbox.environment["XDG_CACHE_HOME"] = nil
    let outcome = try sandbox.shell("spellwright check a.md")
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("d/xx.aff makes Hunspell"))
    #expect(outcome.errors.contains("Checked 0 files"))

    let client = try sandbox.start()
    #expect(try client.reportedWords(in: client.open("a.md", text: "A smal note")) == [])
    #expect(try client.wait(for: "a message") { client.shownMessages.first }.contains("xx.aff"))
    #expect(try client.shutDown() == 0)
  }

  @Test func aProjectsSoundDictionaryAnswersAsTheSystemsDoes() throws {
    try sandbox.write("Das Haus ist schön, aber die Fussballmannschaft ist wichtg.\n", to: "a.md")
    let commands =
      "spellwright check --language de a.md; spellwright suggest --language de Hoffungen"
    let system = try sandbox.shell(commands)
    try sandbox.write(#"{"dictionaryPaths": ["d"]}"#, to: ".spellwright.json")
    sandbox.environment["XDG_CACHE_HOME"] = nil
    let own = try sandbox.shell("mkdir d; cp /usr/share/hunspell/de_DE.* d; " + commands)
    #expect(system.places.count == 3)
    #expect(own.output == system.output)
  }

  @Test func linksAndSpecialFilesAreNotFollowed() throws {
    let outcome = try sandbox.shell(
      "mkfifo pipe.md .spellwright-words.txt; ln -s . loop; ln -s x x; ln -s ../outside.txt o.txt; spellwright check --fix"
    )
    #expect(outcome.errors.contains("5 link or special file"))
    #expect(outcome.errors.contains("not a plain file"))
    #expect(try sandbox.shell("spellwright check pipe.md x").status == 2)
  }

  @Test(arguments: ["(a+)+$", "(a|aa)*b\\\\d", "(?:a*a*a*)\\\\d"]) func aPatternCannotHangUs(
    pattern: String
  ) throws {
    try sandbox.write(#"{"ignorePatterns": ["\#(pattern)", "note \\w+"]}"#, to: ".spellwright.json")
    try sandbox.write(
      "A smal note wierd\n\n```\n"
        + String(repeating: String(repeating: "a", count: 200) + "!b", count: 5000), to: "a.md")
    let outcome = try sandbox.shell("spellwright check")
    #expect(outcome.places == ["a.md:1:3: misspelling: smal"])
    #expect(outcome.errors.contains("takes too long"))
  }

  @Test func importCyclesAndAliasBombsEnd() throws {
    try sandbox.write(#"{"import": ["./b.json", "./cspell.json"]}"#, to: "cspell.json")
    try sandbox.write(#"{"import": "./cspell.json", "words": ["smal"]}"#, to: "b.json")
    #expect(try sandbox.shell("spellwright check a.md").status == 0)
    let bomb = (1...30).map { "a\($0): &a\($0) [*a\($0 - 1), *a\($0 - 1)]\n" }.joined()
    try sandbox.write("a0: &a0 x\n" + bomb, to: "cspell.yaml")
    #expect(
      try sandbox.shell("rm cspell.json; spellwright check a.md").errors.contains(
        "repeated too much"))
  }

  @Test func scriptsAndGitSettingsRunNothing() throws {
    try sandbox.write("* filter=evil diff=evil\n", to: ".gitattributes")
    try sandbox.write("require('fs').writeFileSync('../ran', '')", to: "cspell.config.js")
    try sandbox.commitAll()
    let keys =
      "core.fsmonitor filter.evil.clean filter.evil.process diff.evil.textconv diff.evil.command diff.external core.pager"
    let outcome = try sandbox.shell(
      """
      for key in \(keys); do git config $key "touch $PWD/../ran; cat"; done; git config filter.evil.required true
      echo ', a seperate one' >> a.md; spellwright check --changed HEAD; ls ..
      """)
    #expect(
      outcome.places == [
        "a.md:1:3: misspelling: smal", "a.md:1:16: misspelling: seperate", "outside.txt", "project",
      ])
    #expect(outcome.errors.contains("scripts are never run"))
  }

  @Test func aProjectCannotTurnOnRewriting() throws {
    try sandbox.write(
      #"{"autocorrect": true, "overrides": [{"files": "*", "smartQuotes": true}]}"#,
      to: ".spellwright.json")
    let client = try sandbox.start()
    let uri = client.open("b.md", text: "")
    try client.type("We recieve \"mail\" ", in: uri)
    #expect(try client.markedText(of: uri) == "We «recieve» \"mail\" ")
    try client.execute("spellwright.checkDocument", ["uri": uri.json])
    #expect(
      try client.wait(for: "messages") {
        client.shownMessages.count == 2 ? client.shownMessages[0] : nil
      }.contains("\"autocorrect\" is ignored"))
  }
}
