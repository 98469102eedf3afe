import Harness
import Platform
import TextModel

// Setting a project up, and the daily round in one with a large baseline.
extension Bench {
  private static let entriesPerFile = 20

  func projects() throws {
    let go = Path.join(scratch, "go-project")
    try shell("rm -rf '\(go)' && cp -R '\(Path.join(inputs, "go"))' '\(go)'", in: scratch)
    try reportCommand("check", "the Go tree", in: go)
    try reportCommand("init --yes", "the Go tree", in: go, after: "rm -f .spellwright*")
    try reportCommand("words prune", "the Go tree", in: go)
    for count in [10_000, 100_000] { try baseline(entryCount: count) }
  }

  private func baseline(entryCount: Int) throws {
    let (name, size) = ("baseline-project", "\(entryCount) entries")
    let root = Path.join(scratch, name)
    try shell("rm -rf '\(root)' && git init -q '\(root)'", in: scratch)
    for file in 0..<entryCount / Self.entriesPerFile {
      _ = try write(
        Self.oldText(findingCount: Self.entriesPerFile), to: "\(name)/\(file % 50)/\(file).md")
    }
    let long = Self.oldText(findingCount: 1000)
    _ = try write(long, to: "\(name)/long.md")

    try reportCommand("check --update-baseline", size, in: root)
    try reportCommand("check", size, in: root)
    for options in ["0/0.md", "--no-baseline 0/0.md", "--update-baseline 0/0.md"] {
      try reportCommand("check " + options, size, in: root, rounds: 21)
    }
    try shell("git add 0/0.md 1/1.md 2/2.md 3/3.md 4/4.md", in: root)
    try reportCommand("check --staged", "5 files, \(size)", in: root, rounds: 21)
    try shell("git add -A", in: root)
    try reportCommand("check --staged", "all files, \(size)", in: root)

    // Each server has loaded its dictionary, and meets the project with this document.
    let short = Self.oldText(findingCount: Self.entriesPerFile)
    let opens = try (0..<11).map { _ in
      let client = try startServer()
      return try time { _ = try client.diagnostics(of: client.open("\(name)/0/0.md", text: short)) }
    }
    report("first open in the server, \(size)", Timing(opens).ms)
    let client = try startServer()
    let uri = client.open("\(name)/long.md", text: long)
    _ = try client.diagnostics(of: uri)
    let keystrokes = try time(rounds: 21) { _ in
      client.edit(uri, [TextEdit(0..<0, "a ")])
      _ = try client.diagnostics(of: uri)
    }
    report("keystroke, 1000 of \(size) in the file", keystrokes.ms)
  }

  /// A misspelling to a paragraph, with neighbors that vary.
  private static func oldText(findingCount: Int) -> String {
    let words = [
      "large", "small", "green", "early", "plain", "quiet", "strange", "narrow", "fresh",
    ]
    return (0..<findingCount).map {
      let (before, after) = (words[$0 % words.count], words[$0 / words.count % words.count])
      return "We like the \(before) \(typos[$0 % typos.count]) \(after) part of the book.\n\n"
    }.joined()
  }

  /// `preparation` runs before each round, and is not timed. Nor is a first round.
  private func reportCommand(
    _ arguments: String, _ subject: String, in folder: String, after preparation: String = "true",
    rounds: Int = 5
  ) throws {
    let durations = try (0...rounds).map { _ in
      try shell(preparation, in: folder)
      return try time { try shell("exec \"$0\" \(arguments)", in: folder) }
    }
    report("\(arguments), \(subject)", Timing(Array(durations.dropFirst())).ms)
  }
}
