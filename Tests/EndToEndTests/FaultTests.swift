import Harness
import JSONValue
import Platform
import TestSupport
import Testing

/// Crashes, full disks and missing homes lose no word and no byte.
struct FaultTests {
  let sandbox: Sandbox

  init() throws { sandbox = try Sandbox() }

  private func learn(_ word: String, with client: Client) -> JSON {
    client.ask(
      "workspace/executeCommand",
      [
        "command": "spellwright.learnWord",
        "arguments": [["word": .string(word), "scope": "user"]],
      ])
  }

  private var learned: [String] {
    get throws {
      try sandbox.read("../config/spellwright/words.txt").split(separator: "\n").map(String.init)
    }
  }

  @Test func serversLearningAtOnceLoseNoWordAndKeepTheLink() throws {
    try sandbox.write("# mine\n", to: "../dotfiles/words")
    try sandbox.shell(
      "mkdir -p ../config/spellwright; ln -s ../../dotfiles/words ../config/spellwright/words.txt")
    let clients = try (0..<3).map { _ in try sandbox.start() }
    let requests = (0..<60).map { (clients[$0 % 3], learn("word\($0)", with: clients[$0 % 3])) }
    for (client, id) in requests { #expect(try client.response(to: id).error == .null) }
    #expect(try learned.sorted() == (["# mine"] + (0..<60).map { "word\($0)" }).sorted())
    #expect(try sandbox.shell("test -L ../config/spellwright/words.txt").status == 0)
  }

  @Test func beingKilledWhileLearningLosesNoConfirmedWord() throws {
    var chance = SeededGenerator(seed: 2)
    var confirmed: Set<String> = []
    for round in 0..<8 {
      let client = try sandbox.start()
      let ids = (0..<20).map { learn("r\(round)w\($0)x", with: client) }
      _ = try client.response(to: ids[2])
      confirmed.formUnion((0...2).map { "r\(round)w\($0)x" })
      usleep(.random(in: 0..<3000, using: &chance))
      kill(client.process.id, SIGKILL)
      client.process.wait()
      #expect(
        try confirmed.isSubset(of: learned)
          && learned.allSatisfy { $0.hasPrefix("r") && $0.hasSuffix("x") })
    }
  }

  @Test func beingKilledWhileFixingLeavesEachFileOldOrNew() throws {
    let old = String(repeating: "We recieve the mail.\n\n", count: 20)
    for number in 0..<100 { try sandbox.write(old, to: "\(number).md") }
    try sandbox.shell(
      #""$program" check --fix & until grep -q receive 0.md || ! kill -0 $!; do sleep 0.002; done; kill -9 $!"#
    )
    let texts = Set(try (0..<100).map { try sandbox.read("\($0).md") })
    let new = old.replacing("recieve", with: "receive")
    #expect(texts.contains(new), "the kill waits for the first fix")
    #expect(texts.isSubset(of: [old, new]))
  }

  @Test func beingKilledWhileBuildingTheIndexHarmsNoLaterRun() throws {
    sandbox.environment["XDG_CACHE_HOME"] = nil
    try sandbox.write("We recieve mail.\n", to: "a.md")
    // The first run is killed as it starts to write. The next two build side by side.
    let outcome = try sandbox.shell(
      """
      "$program" check a.md > killed &
      until [ -e ../.cache/spellwright/.spellwright-draft ] || ! kill -0 $!; do :; done; kill -9 $!; wait
      spellwright check a.md > one & spellwright check a.md > two; wait
      spellwright check a.md | cat - one two | cut -d, -f1; ls -A ../.cache/spellwright
      """)
    let lines = outcome.output.split(separator: "\n").map(String.init)
    let finding = "a.md:1:4: misspelling: recieve -> receive"
    #expect(lines.dropLast() == [finding, finding, finding])
    #expect(lines.last?.hasSuffix(".index") == true)
  }

  /// A limit on file size makes a write stop halfway, as a full disk does.
  @Test func aFullDiskChangesNothingAndIsReported() throws {
    let (text, list) = (
      String(repeating: "We recieve the mail.\n\n", count: 100),
      String(repeating: "pear\n", count: 500)
    )
    try sandbox.write(text, to: "a.md")
    try sandbox.write(list, to: "../config/spellwright/words.txt")
    // Or ThreadSanitizer's own scratch file would meet the limit first.
    sandbox.environment["TMPDIR"] = "/nonexistent"
    for command in ["check --fix a.md", "words add zorblat"] {
      let outcome = try sandbox.shell("trap '' XFSZ; ulimit -f 1; spellwright \(command)")
      #expect(outcome.status == 2)
      #expect(outcome.errors.contains("File too large"))
    }
    #expect(
      try sandbox.read("a.md") == text && sandbox.read("../config/spellwright/words.txt") == list)
    #expect(try sandbox.shell("find .. -name '*draft*'").output == "")
  }

  @Test(arguments: [nil, "/proc/nobody"]) func withoutAUsableHomeCheckingWorksAndLearningSaysWhyNot(
    home: String?
  ) throws {
    (sandbox.environment["HOME"], sandbox.environment["XDG_CONFIG_HOME"]) = (home, nil)
    let client = try sandbox.start()
    #expect(try client.reportedWords(in: client.open("a.md", text: "A smal note")) == ["smal"])
    #expect(try client.response(to: learn("smal", with: client)).error["code"] == -32803)
    #expect(client.shownMessages.count == 1)
    #expect(client.shownMessages[0].contains("Nothing was saved"))
  }

  @Test func aListInAnotherEncodingIsNamedAndLeftAlone() throws {
    let outcome = try sandbox.shell(
      #"printf 'caf\xe9\n' | tee .spellwright-words.txt > old; spellwright words --project add pear; cmp old .spellwright-words.txt"#
    )
    #expect(outcome.status == 0)
    #expect(outcome.errors.contains("not UTF-8"))
  }

  @Test func aDictionaryReplacedWhileInUseTakesEffect() throws {
    try sandbox.write("SET UTF-8\n", to: "d/xx_XX.aff")
    try sandbox.write("2\nalpha\nbravo\n", to: "d/xx_XX.dic")
    sandbox.environment["XDG_CACHE_HOME"] = nil
    let client = try sandbox.start(settings: ["languages": ["xx_XX"], "dictionaryPaths": ["d"]])
    let uri = client.open("a.txt", text: "alpha alpah")
    #expect(try client.markedText(of: uri) == "alpha «alpah»")
    try sandbox.shell("echo broken > d/xx_XX.dic; rm -r ../.cache")
    try sandbox.write("2\nalpah\nalpha\n", to: "d/xx_XX.dic")
    #expect(try client.markedText(of: uri, expecting: "alpha alpah") == "alpha alpah")
  }
}
