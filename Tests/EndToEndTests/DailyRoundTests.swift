import Foundation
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
}
