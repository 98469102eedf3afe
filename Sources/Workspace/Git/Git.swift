import Platform

/// Asks git about a folder whose own git settings may be hostile.
package struct Git: Sendable {
  /// A project can point git at a FIFO, so it is never waited for without end.
  static let timeLimit = Duration.seconds(10)

  let folder: String
  /// Nil for the repository's own.
  var indexFile: String?

  package init(folder: String) { self.folder = folder }

  /// What git ignores below the folder, as absolute paths. Tracked files are never among them, and
  /// nothing is if git ignores the folder itself.
  func ignoredPaths() throws(Failure) -> [String] {
    do {
      let ignored = try run(
        ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]
      ).split(separator: 0).map { path(named: $0) }
      return ignored.contains(folder) ? [] : ignored
    } catch {
      // Deep inside an ignored folder, git reports an internal error.
      guard error.description.contains("internal error"),
        (try? run(["check-ignore", "--quiet", "."])) != nil
      else { throw error }
      return []
    }
  }

  /// The absolute path for a name that git printed.
  func path(named name: some Collection<UInt8>) -> String {
    Path.absolute(String(decoding: name, as: UTF8.self), from: folder)
  }

  func line(_ arguments: [String]) throws(Failure) -> String {
    String(decoding: try run(arguments).dropLast(), as: UTF8.self)
  }

  /// The settings named by `keys` are taken to be empty.
  func run(_ arguments: [String], emptying keys: [String] = []) throws(Failure) -> [UInt8] {
    try Self.output(of: start(arguments, emptying: keys))
  }

  static func output(of process: Subprocess) throws(Failure) -> [UInt8] {
    let outcome = try process.finish(within: timeLimit)
    guard outcome.status == 0 else {
      throw Failure("git: \(outcome.errors.split(separator: "\n").first ?? "failed")")
    }
    return outcome.outputBytes
  }

  func start(_ arguments: [String], emptying keys: [String] = []) throws(Failure) -> Subprocess {
    var environment = Subprocess.environment
    // A hook's variables describe one repository, and this may be another.
    for name in ["GIT_DIR", "GIT_WORK_TREE"] { environment[name] = nil }
    environment["GIT_INDEX_FILE"] = indexFile
    let settings =
      [("core.fsmonitor", "false"), ("core.hooksPath", "/dev/null")] + keys.map { ($0, "") }
    let inherited = environment["GIT_CONFIG_COUNT"].flatMap { UInt16($0) }.map(Int.init) ?? 0
    for (index, (key, value)) in settings.enumerated() {
      environment["GIT_CONFIG_KEY_\(inherited + index)"] = key
      environment["GIT_CONFIG_VALUE_\(inherited + index)"] = value
    }
    environment["GIT_CONFIG_COUNT"] = String(inherited + settings.count)
    environment["GIT_OPTIONAL_LOCKS"] = "0"
    (environment["LC_ALL"], environment["GIT_DIFF_OPTS"]) = ("C", nil)
    // A partial clone would fetch what it lacks, with a command that the project chooses.
    environment["GIT_ALLOW_PROTOCOL"] = ""
    return try Subprocess(["git", "-C", folder] + arguments, environment: environment)
  }
}
