import Foundation
import JSONValue
import Testing

struct BaselineTests {
  static let name = ".spellwright-baseline.json"
  static let old = "We recieve the mail.\nKeep it seperate.\nThey recieve more.\n"

  private func makeSandbox() throws -> Sandbox {
    let sandbox = try Sandbox(["a.md": Self.old, "b.md": "A wierd note."])
    #expect(try sandbox.shell("spellwright check --update-baseline").status == 0)
    return sandbox
  }

  @Test func itIsSortedWithAnEntryToALine() throws {
    #expect(
      try makeSandbox().read(Self.name) == """
        {
          "version": 1,
          "findings": {
            "a.md": [
              "They [recieve] more",
              "We [recieve] the",
              "it [seperate]"
            ],
            "b.md": [
              "A [wierd] note"
            ]
          }
        }

        """)
  }

  @Test(arguments: [
    (old, []), ("\u{FEFF}" + old.replacing("\n", with: "\r\n"), []),
    ("# New\n\n- They recieve more.\n- Keep it seperate.\n- We recieve the mail.", []),
    ("We recieve all mail.", []), ("You recieve it.\n" + old, ["a.md:1:5"]),
    (old + "We recieve the mail.", ["a.md:4:4"]), ("You recieve it.", ["a.md:1:5"]),
  ])
  func onlyANewOccurrenceFails(text: String, places: [String]) throws {
    let sandbox = try makeSandbox()
    try sandbox.write(text, to: "a.md")
    let outcome = try sandbox.shell("spellwright check")
    #expect(outcome.places == places.map { $0 + ": misspelling: recieve" })
    #expect(outcome.status == (places.isEmpty ? 0 : 1))
  }

  @Test func whatItHidesIsCountedAndNotFixed() throws {
    let sandbox = try makeSandbox()
    #expect(try sandbox.shell("spellwright check --fix").errors.contains("The baseline hides 4"))
    #expect(try sandbox.read("a.md") == Self.old)
    #expect(try sandbox.shell("spellwright check --no-baseline").places.count == 4)
  }

  @Test func anUpdateOfSomeFilesKeepsTheOthersWhileTheyExist() throws {
    let sandbox = try makeSandbox()
    try sandbox.shell("echo Fine. > a.md; spellwright check --update-baseline a.md")
    #expect(try JSON(parsing: sandbox.read(Self.name))["findings"] == ["b.md": ["A [wierd] note"]])
    try sandbox.shell("rm b.md; spellwright check --update-baseline a.md")
    #expect(try JSON(parsing: sandbox.read(Self.name))["findings"] == [:])
  }

  @Test func aFileThatCannotBeReadKeepsItsEntries() throws {
    let sandbox = try makeSandbox()
    let before = try sandbox.read(Self.name)
    try sandbox.shell(#"printf '\377\376\0\330a\0' > b.md; spellwright check --update-baseline"#)
    #expect(try sandbox.read(Self.name) == before)
  }

  @Test(arguments: [
    (#"{"version": 2}"#, "newer format"), ("<<<<<<< HEAD", "line 1"),
    (#"{"version": 1, "findings": {"a.md": 1}}"#, "list of strings"),
  ])
  func oneThatCannotBeReadIsAnErrorAndIsKept(text: String, cause: String) throws {
    let sandbox = try Sandbox(["a.md": Self.old, Self.name: text])
    for command in ["check", "check --update-baseline"] {
      let outcome = try sandbox.shell("spellwright " + command)
      #expect(outcome.status == 2 && outcome.errors.contains(cause), "\(outcome.errors)")
    }
    #expect(try sandbox.read(Self.name) == text)
  }

  @Test func anEditorShowsItsFindingsAsHints() throws {
    let sandbox = try makeSandbox()
    defer { withExtendedLifetime(sandbox) {} }
    let client = try sandbox.start()
    let uri = client.open("a.md", text: "You recieve it.\n" + Self.old)
    #expect(try client.diagnostics(of: uri).map(\.["severity"]) == [3, 4, 4, 4])
  }

  @Test(arguments: ["We\u{a0}recieve", "recieve\u{202f}!", "“recieve”\u{a0}", "recieve \u{301}it"])
  func whatWasJustListedPassesWhateverStandsBesideIt(text: String) throws {
    let sandbox = try Sandbox(["a.md": text])
    let outcome = try sandbox.shell("spellwright check --update-baseline; spellwright check")
    #expect(outcome.status == 0 && outcome.errors.contains("hides 1"), "\(outcome.errors)")
  }

  @Test func namesThatDifferOnlyInTheirAccentsEncodingHaveTheirOwnEntries() throws {
    let outcome = try Sandbox().shell(
      #"""
      echo 'A wierd note.' > $'\xc3\xa9.md'; echo 'We recieve it.' > $'e\xcc\x81.md'
      spellwright check --update-baseline; spellwright check
      """#)
    #expect(outcome.status == 0 && outcome.errors.contains("hides 2"))
  }
}
