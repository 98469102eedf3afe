import Harness
import Testing

struct GrammarFeatureTests {
  static let text = "We need to able to restart it."
  static let marked = "We need to «able» to restart it."

  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  @Test(arguments: [
    ("Change to \"be able\"", "We need to be able to restart it."), ("Dismiss this finding", text),
  ])
  func aFindingFollowsAndAnActionEndsIt(title: String, outcome: String) throws {
    let client = try sandbox.start()
    let uri = client.open("a.md", text: Self.text)
    #expect(try client.markedText(of: uri, expecting: Self.marked) == Self.marked)
    try client.applyAction(title, in: uri, at: client.range(of: "able", in: uri))
    #expect(try client.markedText(of: uri, expecting: outcome) == outcome)
  }

  @Test func aFindingIsDismissedForGood() throws {
    try sandbox.write(Self.text, to: "a.md")
    #expect(try sandbox.shell("spellwright check a.md").status == 1)
    let client = try sandbox.start()
    let uri = client.open("a.md", text: Self.text)
    #expect(try client.markedText(of: uri, expecting: Self.marked) == Self.marked)
    try client.applyAction(
      "Never report \"to able to\"", in: uri, at: client.range(of: "able", in: uri))
    #expect(try client.markedText(of: uri, expecting: Self.text) == Self.text)
    #expect(try sandbox.shell("spellwright check a.md").status == 0)
  }

  @Test func nothingIsFixedUnattended() throws {
    try sandbox.write(Self.text, to: "a.md")
    #expect(try sandbox.shell("spellwright check --strict --fix a.md").status == 1)
    #expect(try sandbox.read("a.md") == Self.text)
  }
}
