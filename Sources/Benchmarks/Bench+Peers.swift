import Harness
import Platform
import TextModel

// The work that peers do too, and the budgets for memory and idling.
extension Bench {
  func keystrokesAgainstTypos() throws {
    let client = try startServer()
    let line = try write("We recieve mail.\n", to: "line.md")
    for size in [100_000, 1_000_000, 10_000_000] {
      for (kind, text) in [
        ("generated prose", try generatedProse(size: size)),
        ("Node.js docs", try text("markdown", size: size)),
      ] {
        let ours = try measureEditing(text, with: client)
        let theirs = try times(
          of: [write(text, to: "text.md"), line].map { "typos --format brief '\($0)'" },
          rounds: size > 1_000_000 ? 5 : 41)
        compare(
          "\(kind), \(Self.name(ofSize: size)), \(ours.findings) findings", ours: ours.keystroke,
          with: "typos", theirs[0] - theirs[1])
      }
    }
  }

  func commandLineAgainstPeers() throws {
    func measure(
      _ label: String, _ path: String, peer: String = "typos --format brief", rounds: Int = 15
    ) throws {
      let both = try times(of: ["\"$0\" check '\(path)'", "\(peer) '\(path)'"], rounds: rounds)
      compare(label, ours: both[0], with: String(peer.prefix { $0 != " " }), both[1])
    }
    let tree = Path.join(inputs, "go")
    try measure("the Go tree", tree)
    try measure("the Go tree", tree, peer: "codespell", rounds: 3)
    let plain = Path.join(scratch, "go-without-grammar")
    try shell("rm -rf '\(plain)' && cp -R '\(tree)' '\(plain)'")
    _ = try write(#"{"grammar": false}"#, to: "go-without-grammar/.spellwright.json")
    try measure("the same without grammar", plain)
    for size in [10_000, 100_000, 1_000_000, 10_000_000] {
      try measure(
        "Node.js docs, one file of \(Self.name(ofSize: size))",
        write(text("markdown", size: size), to: "text.md"))
    }
  }

  func launchAgainstHunspell() throws {
    let line = "'\(try write("We recieve mail.\n", to: "line.md"))'"
    let both = try times(of: ["\"$0\" check \(line)", "hunspell -d en_US -l \(line)"], rounds: 41)
    compare(
      "launch to first diagnostics", ours: try time(rounds: 41) { _ in _ = try startServer() },
      with: "hunspell -l", both[1])
    compare("check of one line", ours: both[0], with: "hunspell -l", both[1])
    for language in ["en_US", "de_DE", "pl_PL", "hu_HU"] {
      var cold = self
      cold.environment["XDG_CACHE_HOME"] = Path.join(scratch, "cold")
      func launch() throws {
        _ = try cold.startServer(settings: ["languages": [.string(language)]])
      }
      try shell("rm -rf cold")
      let first = try time(launch)
      try shell("rm -rf cold")
      let whole = try time { try cold.shell("\"$0\" check --language \(language) \(line)") }
      report(
        "launch, \(language)",
        "\(first.ms) with a cold cache (check \(whole.ms)), then \(try time(launch).ms)")
    }
  }

  func suggestAgainstAspell() throws {
    guard let folder = environment["SPELLWRIGHT_MISSPELLINGS"], !folder.isEmpty else {
      return report("real typos", "skipped: needs `make bench SOURCES=DIR`; see docs/data.md")
    }
    let sets = try ["aspell", "devtypos", "toefl", "wikipedia"].map {
      try File.read(Path.join(folder, "en-\($0).tsv"), limit: .max)
    }
    let words = sets.flatMap { $0.split(separator: 0x0a) }.map {
      String(decoding: $0.prefix { $0 != 0x09 }, as: UTF8.self) + "\n"
    }
    let (list, blank) = (
      try write(words.joined(), to: "typos.txt"), try write("\n", to: "blank.txt")
    )
    let all = try times(
      of: ["\"$0\" suggest", "aspell -a -d en_US"].flatMap {
        ["\($0) <'\(list)'", "\($0) <'\(blank)'"]
      })
    compare("\(words.count) real typos", ours: all[0] - all[1], with: "aspell -a", all[2] - all[3])
  }

  /// Hunspell takes some 30 ms for each word's guesses, so the text is short.
  func pipeAgainstPeers() throws {
    let markdown = try File.read(Path.join(inputs, "markdown"), limit: .max).prefix(20_000)
    let lines = markdown.split(separator: 0x0a).map {
      "^" + String(decoding: $0, as: UTF8.self) + "\n"
    }
    for (label, text) in [("one line", "^We recieve mail.\n"), ("20 KB", lines.joined())] {
      let path = try write(text, to: "pipe.txt")
      let commands = ["\"$0\" ispell -a", "aspell -a -d en_US", "hunspell -a -d en_US"]
      let all = try times(of: commands.map { "\($0) <'\(path)'" }, rounds: 5)
      compare("ispell -a, \(label)", ours: all[0], with: "aspell -a", all[1])
      compare("ispell -a, \(label)", ours: all[0], with: "hunspell -a", all[2])
    }
  }

  func memoryAndIdle() throws {
    let client = try startServer()
    func reportPeak(_ label: String) throws {
      report(label, "peak \(try client.peakMegabytes.rounded) MB")
    }

    let text = try generatedProse(size: 100_000)
    let uri = client.open("a.md", text: text)
    _ = try client.diagnostics(of: uri)
    try reportPeak("100 KB open")
    for round in 1...50_000 {
      // A new word each time, anywhere in the text, so that no cache can stand still.
      let place = Int(drand48() * Double(text.utf8.count))
      let edit = TextEdit(
        place..<place,
        String((0..<4).map { _ in Character(Unicode.Scalar(97 + UInt8(drand48() * 26))) }))
      for change in [edit, TextEdit(edit.insertedRange, "")] {
        client.edit(uri, [change])
        _ = try client.diagnostics(of: uri)
      }
      client.forgetReceived()
      if round % 25_000 == 0 { try reportPeak("\(2 * round) edits") }
    }
    let small = try self.text("markdown", size: 10_000)
    for round in 1...10_000 {
      let other = client.open("\(round).md", text: small)
      _ = try client.diagnostics(of: other)
      client.close(other)
      client.forgetReceived()
    }
    try reportPeak("and 10000 opens and closes")
    sleep(2)
    let before = try client.loopTime
    sleep(5)
    report("5 s idle", "\((try client.loopTime - before).ms) of CPU")
  }
}
