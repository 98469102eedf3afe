import Foundation
import JSONValue
import Testing

struct DailyRoundTests {
  @Test func stagedReadsTheIndexAndReportsItsChangedLines() throws {
    let sandbox = try Sandbox(["a.md": "A wierd note.\n", "b.md": "A wierd note.\n"])
    try sandbox.commitAll()
    let outcome = try sandbox.shell(
      """
      echo 'We recieve it.' >> a.md; mkdir d; echo 'Keep it seperate.' > 'd/new é.md'
      ln -s a.md link.md; git mv b.md c.md; git add -A
      echo 'Wait untill then.' > a.md; rm 'd/new é.md'; cd d; spellwright check --staged
      """)
    #expect(
      outcome.places == [
        "../a.md:2:4: misspelling: recieve", "new é.md:1:9: misspelling: seperate",
      ])
    #expect(try sandbox.shell("spellwright check --staged d").places.count == 1)
    #expect(try sandbox.shell("spellwright check --staged --fix").status == 2)
  }

  @Test func asAHookItSeesTheFirstCommitAndCommitAll() throws {
    let sandbox = try Sandbox(["a.md": "A wierd note.\n"])
    let commit = "\(Sandbox.git) commit -qam a"
    try sandbox.shell(
      #"git init -q; git add -A; printf '#!/bin/sh\n%s check --staged' "$program" > .git/hooks/pre-commit; chmod +x .git/hooks/*"#
    )
    #expect(try sandbox.shell(commit).errors.contains("wierd"))
    #expect(try sandbox.shell("echo Fine. > a.md; " + commit).status == 0)
    #expect(try sandbox.shell("echo 'We recieve it.' > a.md; " + commit).errors.contains("recieve"))
  }

  @Test func excludeLeavesOutFilesFoundOrNamed() throws {
    let text = "We recieve it."
    let sandbox = try Sandbox(["a.md": text, "b.txt": text, "old/c.md": text])
    let outcome = try sandbox.shell("spellwright check --exclude old --exclude '*.txt' . b.txt")
    #expect(outcome.places == ["a.md:1:4: misspelling: recieve"])
    #expect(outcome.errors.contains("2 excluded"))
  }

  @Test func pruneKeepsWhatIsUsedFlaggedOrRemarked() throws {
    let sandbox = try Sandbox([
      ".spellwright-words.txt":
        "# ours\nZorblat\ngone\n!utilize\nfrob-quux\nÉzorb\nwuzzle\nblorp\n",
      "docs/a.md": "The zorblat’s frob-quux, or ézorb.", "a.py": "wuzzle_count = 1",
    ])
    #expect(try sandbox.shell("cd docs; spellwright words prune").output == "gone\nblorp\n")
    #expect(
      try sandbox.read(".spellwright-words.txt")
        == "# ours\nZorblat\n!utilize\nfrob-quux\nÉzorb\nwuzzle\n")
  }

  @Test func pruneKeepsAWordOfAFileThatOnlyThisUserIgnores() throws {
    let sandbox = try Sandbox([
      ".spellwright-words.txt": "zorblat\ngone\n", "a.md": "The zorblat.",
      "../config/spellwright/config.json": #"{"ignorePaths": ["a.md"]}"#,
    ])
    #expect(try sandbox.shell("spellwright words prune").output == "gone\n")
  }

  @Test func stagedFilesOfAnyKindAndSizeLeaveTheNextOnesReadable() throws {
    let sandbox = try Sandbox(["old.md": String(repeating: "A good note.\n", count: 9)])
    try sandbox.commitAll()
    let outcome = try sandbox.shell(
      #"""
      printf 'a\0\0b\n' > a.bin; yes 'A good line.' | head -n 20000 > b.md; echo 'A wierd' >> b.md
      head -c 70000000 /dev/zero > c.md; git mv old.md d.md; echo 'We recieve it.' >> d.md
      git add -A; rm c.md; spellwright check --staged
      """#)
    #expect(
      outcome.places == ["b.md:20001:3: misspelling: wierd", "d.md:10:4: misspelling: recieve"])
    #expect(outcome.errors.contains("1 binary, 1 too large"), "\(outcome.errors)")
  }

  @Test func theWorkspaceCheckReportsNamesAndKeepsUpWithThem() throws {
    let sandbox = try Sandbox([
      ".spellwright.json": #"{"checkFileNames": true}"#, "seperate/a.md": "A wierd note.",
      "recieve.png": "\0",
    ])
    defer { withExtendedLifetime(sandbox) {} }
    let client = try sandbox.start()
    func shown(_ name: String) -> [String] {
      let last = client.received("textDocument/publishDiagnostics").last {
        $0.documentURI?.lastComponent == name
      }
      return last?["diagnostics"].array?.compactMap(\.["message"].string) ?? []
    }
    #expect(try client.execute("spellwright.checkWorkspace", .null)["findings"] == 3)
    #expect(
      shown("recieve.png") == [#"Misspelled "recieve": did you mean "receive"? (in the name)"#])
    try client.execute("spellwright.learnWord", ["word": "wierd", "scope": "user"])
    let left = try client.wait(for: "a.md") { shown("a.md").count < 2 ? shown("a.md") : nil }
    #expect(left.map { $0.hasSuffix("(in the name of a folder above)") } == [true])
  }
}
