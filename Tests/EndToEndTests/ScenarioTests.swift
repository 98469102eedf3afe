import Harness
import Platform
import TestSupport
import Testing

struct ScenarioTests {
  static let paths =
    ((try? File.entries(in: Repository.root + "/Tests/Scenarios")) ?? []).map {
      "Tests/Scenarios/" + $0.name
    }.sorted()
    + ["examples/tour.scenario"]

  private func run(_ source: String, name: String) throws {
    let sandbox = try Sandbox()
    try Scenario(source, name: name).run(
      server: [Sandbox.program, "lsp"], in: sandbox.folder.path, environment: sandbox.environment)
  }

  @Test(arguments: paths) func replays(path: String) throws {
    try run(
      String(decoding: File.read(Repository.root + "/" + path, limit: .max), as: UTF8.self),
      name: path)
  }

  @Test func aFailureShowsItsLineAndADiff() {
    let error = #expect(throws: Failure.self) {
      try run("open a.txt\n | Fine.\n | A smal note\nexpect\n | Fine.\n | A smal note", name: "s")
    }
    #expect(
      error?.description == "s:4: expect: the text differs\n  Fine.\n- A smal note\n+ A «smal» note"
    )
  }
}
