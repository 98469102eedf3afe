import Platform

/// Asks git about a folder whose own git settings may be hostile.
package struct Git {
  /// A project can point git at a FIFO, so it is never waited for without end.
  private static let timeLimit = Duration.seconds(10)

  private let folder: String

  package init(folder: String) { self.folder = folder }

  /// What git ignores below the folder, as absolute paths. Tracked files are never among them.
  func ignoredPaths() throws(Failure) -> [String] {
    try paths(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"])
  }

  /// The lines, from 1, that differ from `revision`, by real path. An untracked file is all new.
  package func changedLines(since revision: String) throws(Failure) -> [String: [Range<Int>]] {
    let top = Git(folder: try line(["rev-parse", "--show-toplevel"]))
    guard let tree = try? line(["rev-parse", "--verify", "--end-of-options", revision + "^{tree}"])
    else {
      throw Failure("git does not know the revision \"\(revision)\"")
    }
    var changed: [String: [Range<Int>]] = [:]
    for path in try top.paths(["ls-files", "-z", "--others"]) { changed[path] = [1..<Int.max] }
    // To compare a working file, git would first run the filters that the project names.
    let filters = try run(["config", "-z", "--name-only", "--list"]).split(separator: 0)
      .map { String(decoding: $0, as: UTF8.self) }.filter { $0.hasPrefix("filter.") }
    let diff = try top.run(
      [
        "diff-index", "--patch", "--unified=0", "--find-renames", "--no-prefix", "--no-ext-diff",
        "--no-textconv", "--ignore-submodules", "--ignore-cr-at-eol", tree,
      ], emptying: filters)
    var (path, isInHeader) = ("", false)
    for line in diff.split(separator: 0x0a) {
      if line.starts(with: "diff ".utf8) {
        isInHeader = true
      } else if isInHeader, line.starts(with: "+++ ".utf8) {
        path = Path.absolute(Self.unquoted(line.dropFirst(4)), from: top.folder)
      } else if line.starts(with: "@@ ".utf8) {
        isInHeader = false
        let new = line.drop { $0 != UInt8(ascii: "+") }.dropFirst().prefix { $0 != 0x20 }
        let numbers = String(decoding: new, as: UTF8.self).split(separator: ",").compactMap {
          Int($0)
        }
        guard let first = numbers.first else { continue }
        changed[path, default: []].append(first..<first + (numbers.dropFirst().first ?? 1))
      }
    }
    return changed
  }

  /// Git writes an unusual name as a C string, and ends one that has spaces with a tab.
  private static func unquoted(_ written: ArraySlice<UInt8>) -> String {
    var rest = written.prefix { $0 != 0x09 }
    guard rest.first == UInt8(ascii: "\"") else { return String(decoding: rest, as: UTF8.self) }
    rest = rest.dropFirst().dropLast()
    var name: [UInt8] = []
    while let byte = rest.popFirst() {
      if byte != UInt8(ascii: "\\") {
        name.append(byte)
      } else if let octal = UInt8(String(decoding: rest.prefix(3), as: UTF8.self), radix: 8) {
        name.append(octal)
        rest = rest.dropFirst(3)
      } else if let letter = rest.popFirst() {
        name.append(Array("abtnvfr".utf8).firstIndex(of: letter).map { UInt8($0 + 7) } ?? letter)
      }
    }
    return String(decoding: name, as: UTF8.self)
  }

  private func paths(_ arguments: [String]) throws(Failure) -> [String] {
    try run(arguments).split(separator: 0).map {
      Path.absolute(String(decoding: $0, as: UTF8.self), from: folder)
    }
  }

  private func line(_ arguments: [String]) throws(Failure) -> String {
    String(decoding: try run(arguments).dropLast(), as: UTF8.self)
  }

  private func run(_ arguments: [String], emptying keys: [String] = []) throws(Failure) -> [UInt8] {
    var environment = Subprocess.environment
    // A hook's variables describe one repository, and this may be another.
    for name in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"] { environment[name] = nil }
    let settings =
      [("core.fsmonitor", "false"), ("core.hooksPath", "/dev/null")] + keys.map { ($0, "") }
    let inherited = environment["GIT_CONFIG_COUNT"].flatMap { UInt16($0) }.map(Int.init) ?? 0
    for (index, (key, value)) in settings.enumerated() {
      environment["GIT_CONFIG_KEY_\(inherited + index)"] = key
      environment["GIT_CONFIG_VALUE_\(inherited + index)"] = value
    }
    environment["GIT_CONFIG_COUNT"] = String(inherited + settings.count)
    environment["GIT_OPTIONAL_LOCKS"] = "0"
    // A partial clone would fetch what it lacks, with a command that the project chooses.
    environment["GIT_ALLOW_PROTOCOL"] = ""
    let outcome = try Subprocess(["git", "-C", folder] + arguments, environment: environment)
      .finish(within: Self.timeLimit)
    guard outcome.status == 0 else {
      throw Failure("git: \(outcome.errors.split(separator: "\n").first ?? "failed")")
    }
    return outcome.outputBytes
  }
}
