import Foundation
import JSONValue
import Platform
import TestSupport
import Testing

/// What `--fix` leaves as it was.
struct FixCommandTests {
  static let slip = "We recieve the mail.\n"
  static let cases = try! String(
    contentsOfFile: Repository.root + "/Tests/Cases/fixes.jsonl", encoding: .utf8
  ).split(separator: "\n").map { try! JSON(parsing: String($0)) }

  private func texts(_ json: JSON) -> [String: String] {
    Dictionary(uniqueKeysWithValues: (json.members ?? []).map { ($0.key, $0.value.string!) })
  }

  @Test(arguments: cases.indices) func reportedCases(index: Int) throws {
    let report = Self.cases[index]
    let sandbox = try Sandbox(texts(report["files"]))
    for arguments in report["git"].array ?? [] {
      try sandbox.shell("\(Sandbox.git) " + arguments.strings!.joined(separator: " "))
    }
    try sandbox.shell("spellwright check --fix")
    for (name, text) in texts(report["after"]) {
      #expect(try sandbox.read(name) == text, "\(report["id"])")
    }
  }

  @Test(arguments: [
    ("LICENSE-MIT", "a license"), ("docs/third-party-notices.md", "a license"),
    ("AUTHORS.md", "lists people"), ("testdata/a.md", "test data"), ("Test_Data/a.py", "test data"),
    ("tests/input.txt", "test data"), ("out.expected.md", "test data"),
    ("third_party/x/a.md", "another project's"), ("lib/marked/a.md", "another project's"),
    ("nested/a.md", "another project's"), ("db/migrations/1_init.sql", "a database migration"),
  ])
  func filesThatAreNotOurProseStay(name: String, reason: String) throws {
    let text = (name.hasSuffix(".py") ? "# " : name.hasSuffix(".sql") ? "-- " : "") + Self.slip
    let sandbox = try Sandbox([
      name: text, "tests/README.md": Self.slip, "tests/a.py": "# " + Self.slip,
      "lib/own/a.md": Self.slip,
      ".gitattributes": "lib/** linguist-vendored\nlib/own/** -linguist-vendored\n",
    ])
    let outcome = try sandbox.shell(
      "git init -q; git init -q nested; spellwright check --fix --verbose")
    #expect(try sandbox.read(name) == text)
    #expect(outcome.errors.contains("3 fixed, 1 finding left. 1 not sure or safe to fix."))
    #expect(outcome.errors.contains("left \(name):1:") && outcome.errors.contains(reason))
    try sandbox.shell("spellwright check --fix \(name)")
    #expect(try sandbox.read(name) == text)
  }

  @Test func foldersAboveTheProjectSayNothingAboutIt() throws {
    let sandbox = try Sandbox(["vendor/testdata/mine/a.md": Self.slip])
    let outcome = try sandbox.shell("cd vendor/testdata/mine; git init -q; spellwright check --fix")
    #expect(outcome.errors.contains("1 fixed"))
  }

  @Test(arguments: ["def algortithm(): pass\n", "# One algortithm, and another algortithm.\n"])
  func theRestOfTheRunHoldsBack(other: String) throws {
    let sandbox = try Sandbox(["a.md": "It is an algortithm for sorting.\n", "z.py": other])
    #expect(try sandbox.shell("spellwright check --diff").output == "")
    #expect(
      try sandbox.shell("spellwright check --diff a.md").output.contains("+It is an algorithm"))
  }

  @Test(arguments: ["--fix", "--diff"]) func nothingChangesWithoutGitsIgnoreRules(option: String)
    throws
  {
    let sandbox = try Sandbox([".gitignore": "out\n", "out/a.md": Self.slip, "a.md": Self.slip])
    let outcome = try sandbox.shell("git init -q; PATH=/none spellwright check --verbose \(option)")
    #expect(try sandbox.read("out/a.md") == Self.slip && sandbox.read("a.md") == Self.slip)
    #expect(!outcome.output.contains("+We"))
    #expect(outcome.errors.contains("a.md:1:4: recieve: git's ignore rules could not be had"))
  }

  @Test func aCorrectionWithALineEndIsNoCorrection() throws {
    let sandbox = try Sandbox([
      "a.py": "# We utilize it\n", ".spellwright.json": #"{"flagWords": ["utilize->use\nf()\n#"]}"#,
    ])
    #expect(
      try sandbox.shell("spellwright check --fix").places == ["a.py:1:6: misspelling: utilize"])
    #expect(try sandbox.read("a.py") == "# We utilize it\n")
  }

  @Test func dotsAfterALinkLeadUpFromItsTarget() throws {
    let sandbox = try Sandbox(["a.md": Self.slip, "real/a.md": Self.slip, "real/sub/b": ""])
    try sandbox.shell("ln -s real/sub link; spellwright check --fix link/../a.md")
    #expect(try sandbox.read("a.md") == Self.slip)
    #expect(try sandbox.read("real/a.md") == "We receive the mail.\n")
  }

  @Test func aFixKeepsTheACLAndAttributesAndInheritsNone() throws {
    let sandbox = try Sandbox(["a.md": Self.slip, "b.md": Self.slip])
    let show = "getfacl a.md b.md; getfattr -d a.md b.md"
    let before = try sandbox.shell(
      "set -e; chmod 640 a.md; setfacl -m u:nobody:rw a.md; setfattr -n user.tag -v x a.md; setfacl -dm u:daemon:rw .; \(show)"
    )
    try #require(before.status == 0, "\(before.errors)")
    let after = try sandbox.shell("spellwright check --fix; \(show)")
    #expect(after.errors.contains("2 fixed"))
    #expect(after.output == before.output)
  }

  @Test(.enabled(if: getuid() == 0, "It takes root to act as two users"))
  func aFixKeepsTheGroupOrIsRefused() throws {
    let sandbox = try Sandbox(["a.md": Self.slip, "b.md": Self.slip])
    let outcome = try sandbox.shell(
      """
      chmod 777 . ..; chown 1234:4321 a.md; chown 2000:5555 b.md; chmod 664 *.md; cp "$program" ../copy
      XDG_CACHE_HOME=/none setpriv --reuid 2000 --regid 2000 --groups 4321 ../copy check --fix >/dev/null
      stat -c %g a.md b.md; cat a.md b.md
      """)
    #expect(outcome.output == "4321\n5555\nWe receive the mail.\n" + Self.slip)
    #expect(outcome.errors.contains("b.md: cannot keep its group"))
  }
}
