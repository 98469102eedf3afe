import Harness
import JSONValue
import Platform
import Testing

@Suite struct ForeignPassageTests {
  private static let english =
    "This paragraph is written in plain English, and it has nothing wrong with it at all.\n\n"
  /// Debian has no Hunspell dictionary of Finnish.
  private static let finnish =
    "Tämä kappale on kirjoitettu suomeksi, eikä sitä siksi tarkisteta tällä kertaa lainkaan.\n\n"
  private static let mixed = english + finnish + english + english + finnish + english

  @Test(arguments: ["", "--diff", "--fix"])
  func theyAreCountedAndDoNotFail(option: String) throws {
    let outcome = try Sandbox(["a.md": Self.mixed]).shell("spellwright check \(option)")
    #expect(outcome.status == 0)
    #expect(outcome.output.isEmpty)
    #expect(outcome.errors.contains(" 0 findings"))
    #expect(outcome.errors.contains("2 passages in another language were not checked."))
  }

  @Test func strictReportsAndCountsThem() throws {
    let outcome = try Sandbox(["a.md": Self.mixed]).shell("spellwright check --strict")
    #expect(outcome.status == 1)
    #expect(outcome.places.map { $0.contains(": language: ") } == [true, true])
    #expect(outcome.errors.contains("2 passages in another language were not checked."))
  }

  @Test func aHigherSeverityFails() throws {
    let sandbox = try Sandbox([
      "a.md": Self.mixed, ".spellwright.json": #"{"severity": {"language": "warning"}}"#,
    ])
    #expect(try sandbox.shell("spellwright check").status == 1)
  }

  @Test func theWorkspaceCheckLeavesThemOut() throws {
    let sandbox = try Sandbox(["a.md": Self.mixed])
    let result = try sandbox.start().request(
      "workspace/executeCommand", ["command": "spellwright.checkWorkspace"])
    #expect(result == ["files": 1, "findings": 0])
    withExtendedLifetime(sandbox) {}
  }

  @Test func verboseSaysWhere() throws {
    let outcome = try Sandbox(["a.md": Self.finnish]).shell("spellwright check --verbose")
    #expect(outcome.errors.contains("did not check a.md:1: another language"))
    #expect(outcome.errors.contains("1 passage in another language was not checked."))
  }

  @Test func onlyChangedOnesAreCounted() throws {
    let sandbox = try Sandbox(["a.md": Self.mixed])
    try sandbox.commitAll()
    try sandbox.write(Self.mixed + Self.finnish, to: "a.md")
    #expect(try sandbox.shell("spellwright check --changed HEAD").errors.contains(" 1 passage "))
  }

  /// Only the whole index has the guess.
  @Test func aDraftOfALargeIndexGivesWayToTheWhole() throws {
    let sandbox = try Sandbox()
    sandbox.environment["XDG_CACHE_HOME"] = sandbox.folder.path + "/cache"
    defer { withExtendedLifetime(sandbox) {} }
    let client = try sandbox.start(settings: ["languages": ["pl"]])
    let uri = client.open("a.md", text: "Ten program pisze to żółciutkmi literami.\n")
    _ = try client.wait(for: "the guess", within: .seconds(180)) {
      client.received("textDocument/publishDiagnostics").last { $0.documentURI == uri }?[
        "diagnostics"
      ].array?.first { $0["message"].string?.contains("żółciutkimi") == true }
    }
  }
}
