import Foundation
import JSONValue
import Testing

struct InitTests {
  static let german = """
    Das Wetter ist heute sehr schön, und wir gehen nach dem Essen mit den Kindern in den Garten.
    Dort wachsen viele Blumen, die wir im letzten Jahr zusammen gepflanzt haben.
    """

  /// `word` in six different places of three files.
  private func files(using word: String) -> [String: String] {
    [
      "a.md": "We load \(word) first.\n\nThen the \(word) runs.",
      "b.md": "Each folder has \(word) in it.\n\nAll of these \(word) are read.",
      "c.md": "Put your \(word) there.\n\nNo other \(word) can help.",
    ]
  }

  @Test func afterItOnlyNewMistakesFailAndASecondRunChangesNothing() throws {
    let sandbox = try Sandbox(files(using: "conftests"))
    try sandbox.write("We recieve a smal note.", to: "d.md")
    let output = try sandbox.shell("spellwright init --yes").output
    #expect(output.contains("Commit .spellwright.json, .spellwright-words.txt, .spellwright-base"))
    #expect(try sandbox.read(".spellwright.json") == "{}\n")
    #expect(try sandbox.read(".spellwright-words.txt") == "conftests\n")
    #expect(try sandbox.read("d.md") == "We recieve a smal note.")
    try sandbox.commitAll()
    #expect(try sandbox.shell("spellwright check").status == 0)
    #expect(try sandbox.shell("spellwright init --yes >&2; git status --porcelain").output == "")
    try sandbox.write("They recieve it.", to: "e.md")
    #expect(try sandbox.shell("spellwright init --yes; spellwright check").status == 1)
    #expect(try sandbox.shell("mkdir sub; cd sub; spellwright init").errors.contains("would hide"))
  }

  @Test(arguments: ["paramters", "THe"])
  func aKnownTypoIsNoTermHoweverOftenItIsUsed(word: String) throws {
    let sandbox = try Sandbox(files(using: word))
    try sandbox.write(String(repeating: "the_paramters = 1\n", count: 30), to: "a.py")
    #expect(try !sandbox.shell("spellwright init --yes; ls -A").output.contains("words.txt"))
  }

  @Test func norIsAMisspelledName() throws {
    let code = "quartely = 1\nprint(quartely, quartely)  # The quartely sum.\n"
    let sandbox = try Sandbox(["_typos.toml": "", "a.py": code])
    #expect(try !sandbox.shell("spellwright init --yes; ls -A").output.contains("words.txt"))
  }

  @Test func norIsOneThatWasCopiedAbout() throws {
    let copies = (1...9).map { ("\($0).md", "This file is part of the packge that we ship.") }
    let sandbox = try Sandbox(Dictionary(uniqueKeysWithValues: copies))
    #expect(try !sandbox.shell("spellwright init --yes; ls -A").output.contains("words.txt"))
  }

  @Test func fixesAreMadeOnRequest() throws {
    let sandbox = try Sandbox(["a.md": "We recieve the mail."])
    #expect(try !sandbox.shell("spellwright init --fix; ls -A").output.contains("baseline"))
    #expect(try sandbox.read("a.md") == "We receive the mail.")
  }

  @Test func aFolderGetsItsLanguage() throws {
    let english = String(repeating: "The weather is fine today, and we go out. ", count: 4)
    let sandbox = try Sandbox(["a.md": english, "b.md": english, "hilfe/neu/a.md": Self.german])
    try sandbox.shell("spellwright init --yes")
    #expect(
      try JSON(parsing: sandbox.read(".spellwright.json"))
        == ["overrides": [["files": ["/hilfe/"], "languages": ["de", "en"]]]])
  }

  @Test func thoseWhoHadIdentifiersAndNamesCheckedKeepThat() throws {
    let sandbox = try Sandbox(["_typos.toml": "", "seperate.py": "recieve_mail = 1"])
    try sandbox.shell("spellwright init --yes")
    #expect(try sandbox.shell("spellwright check --no-baseline").places.count == 2)
    #expect(try sandbox.shell("spellwright check").status == 0)
  }

  @Test func identifiersDoNotHideTheLanguageOfComments() throws {
    let comments = Self.german.split(separator: "\n").map { "# \($0)\n" }.joined()
    let code = String(repeating: "first_value = second_value + third_value\n", count: 40)
    let sandbox = try Sandbox(["_typos.toml": "", "a.py": comments + code])
    try sandbox.shell("spellwright init --yes")
    #expect(try JSON(parsing: sandbox.read(".spellwright.json"))["languages"] == ["de", "en"])
  }

  @Test(arguments: [
    ["cspell.json": "{", "a.md": "Fine."],
    ["a.md": "<!-- spellwright:language tlh -->\n\nThis is a sentence that names its language."],
  ])
  func afterAnErrorNothingIsLeftBehind(files: [String: String]) throws {
    let outcome = try Sandbox(files).shell("spellwright init --yes; echo $?; ls -A")
    #expect(outcome.output.hasPrefix("2\n") && !outcome.output.contains(".spellwright"))
  }

  @Test func whatAFixLeavesIsListedWithItsNewNeighbors() throws {
    let sandbox = try Sandbox(["a.md": "We recieve smal notes.", "b.md": "A smal"])
    try sandbox.shell("spellwright init --fix")
    #expect(
      try JSON(parsing: sandbox.read(".spellwright-baseline.json"))["findings"]
        == ["a.md": ["receive [smal] notes"], "b.md": ["A [smal]"]])
  }
}
