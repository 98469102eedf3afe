import Platform

// What a hook runs.
extension Bench {
  private static let goFiles = [
    "container/list/list.go", "container/ring/ring.go", "container/heap/heap.go", "path/path.go",
    "path/match.go",
  ]

  func smallRunsAgainstTypos() throws {
    let line = try write("We recieve mail.\n", to: "line.md")
    let polish = try write("Ten program okresla wielkość pliku.\n", to: "wiersz.md")
    try compareCheck("one line", of: [line])
    try compareCheck("one line in Polish", of: [polish], arguments: ["--language", "pl", polish])
    try compareCheck("Pygments' README", of: [Path.join(inputs, "README.rst")])

    // Nothing can be written below a device, so each run finds the cache empty.
    var packaged = try Bench(program: Path.join(inputs, "package/bin/spellwright"), inputs: inputs)
    packaged.environment["XDG_CACHE_HOME"] = "/dev/null"
    try packaged.compareCheck("one line, packaged, with no cache", of: [line])
    let peaks = try ["\"$0\" check", "typos"].map { command in
      let errors = try packaged.shell("env time --format %M \(command) '\(line)'").errors
      return (errors.split(separator: "\n").last.flatMap { Double($0) } ?? .nan) / 1024
    }
    report("its peak memory", "\(peaks[0].rounded) MB; typos \(peaks[1].rounded) MB")

    let sources = Self.goFiles.map { "../../go/" + $0 }.joined(separator: " ")
    try shell(
      """
      rm -rf staged && git init -q staged && cd staged && \
      git -c user.name=bench -c user.email=bench@example.com commit -q --allow-empty -m first && \
      cp \(sources) . && git add .
      """)
    let (before, names) = (Path.currentFolder, Self.goFiles.map(Path.name))
    guard chdir(Path.join(scratch, "staged")) == 0 else { throw Failure.system("staged") }
    defer { _ = chdir(before) }
    try compareCheck("five files, by name", of: names)
    try compareCheck("five files, --staged", of: names, arguments: ["--staged"])
  }

  /// Without a shell, whose start would be a tenth of the time.
  private func compareCheck(_ label: String, of paths: [String], arguments: [String]? = nil) throws
  {
    let commands = [[program, "check"] + (arguments ?? paths), ["typos"] + paths]
    let pair = try times(of: commands, rounds: 101) { command in
      let outcome = try Subprocess(command, environment: environment).finish(within: .seconds(60))
      guard command[0] != program || outcome.status < 2 else { throw Failure(outcome.errors) }
    }
    compare(label, ours: pair[0], with: "typos", pair[1])
  }
}
