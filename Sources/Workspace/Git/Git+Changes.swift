import Platform

// What a branch, or the next commit, has changed.
extension Git {
  /// The object to compare with: where `revision` and the checkout parted, so that what happened on
  /// the other branch since is not blamed on this one. `A...B` and `A..B` name both sides.
  func base(for revision: String) throws(Failure) -> String {
    func failure(_ cause: String) -> Failure {
      let isShallow = (try? line(["rev-parse", "--is-shallow-repository"])) == "true"
      let advice =
        "This clone is shallow: run `git fetch --unshallow`, or check out with fetch-depth: 0"
      return Failure(isShallow ? "\(cause). \(advice)" : cause)
    }
    let sides = revision.replacing("...", with: "..")
      .split(separator: "..", maxSplits: 1, omittingEmptySubsequences: false)
      .map { $0.isEmpty ? "HEAD" : String($0) }
    let (theirs, ours) = (sides[0], sides.count > 1 ? sides[1] : "HEAD")
    for side in sides where object(side + "^{tree}") == nil {
      throw failure("git does not know the revision \"\(side)\" in \(folder)")
    }
    // A bare tree has no history, nor has a branch before its first commit.
    guard let first = object(theirs + "^{commit}"), let second = object(ours + "^{commit}") else {
      return object(theirs + "^{tree}") ?? theirs
    }
    // The working files are what is checked, so they must hold our side.
    guard (try? line(["merge-base", "HEAD", second])) == second else {
      throw failure("\"\(ours)\" is not checked out, so its lines cannot be checked")
    }
    guard let base = try? line(["merge-base", first, second]) else {
      throw failure("\"\(theirs)\" and \"\(ours)\" have no commit in common")
    }
    return base
  }

  func object(_ name: String) -> String? {
    try? line(["rev-parse", "--verify", "--end-of-options", name])
  }

  /// The lines, from 1 and ended by LF alone, that differ from `base`. `folder` is the top of a
  /// repository. A file that git does not compare is all new.
  func changedLines(since base: String) throws(Failure) -> [ExactPath: [Range<Int>]] {
    // To compare a working file, git would first run the filters that the project names.
    let filters = try run(["config", "-z", "--name-only", "--list"]).split(separator: 0)
      .map { String(decoding: $0, as: UTF8.self) }.filter { $0.hasPrefix("filter.") }
    var changed = hunks(in: try run(Self.diffCommand + [base, "--"], emptying: filters)[...])
    // Untracked files are tagged "?", and those that git is told not to look at "S" or in lower case.
    for entry in try run(["ls-files", "-z", "-v", "--cached", "--others"]).split(separator: 0)
    where entry.first != UInt8(ascii: "H") {
      changed[ExactPath(path(named: entry.dropFirst(2)))] = [1..<Int.max]
    }
    return changed
  }

  /// In any folder of the repository.
  func startStagedDiff(since base: String) throws(Failure) -> Subprocess {
    try start(Self.diffCommand + ["--raw", "-z", "--cached", base, "--"])
  }

  /// The plain files that a staged diff names, and their changed lines. `folder` must be the top.
  func stagedChanges(in diff: Subprocess) throws(Failure) -> (
    files: [(path: String, object: String)], lines: [ExactPath: [Range<Int>]]
  ) {
    var rest = try Self.output(of: diff)[...]
    func nextField() -> ArraySlice<UInt8> {
      let field = rest.prefix { $0 != 0 }
      rest = rest.dropFirst(field.count + 1)
      return field
    }
    // Before the patch, each file has `:MODE MODE OBJECT OBJECT STATUS`, a rename's old path, and its path.
    var files: [(path: String, object: String)] = []
    while case let record = String(decoding: nextField(), as: UTF8.self).split(separator: " "),
      record.count == 5
    {
      if record[4].hasPrefix("R") { _ = nextField() }
      let file = (path(named: nextField()), String(record[3]))
      // The other modes are links and submodules.
      if record[1].hasPrefix("100") { files.append(file) }
    }
    return (files, hunks(in: rest))
  }

  private static let diffCommand = [
    "diff-index", "--patch", "--unified=0", "--find-renames", "--no-prefix", "--no-ext-diff",
    "--no-textconv", "--text", "--diff-filter=d", "--ignore-submodules", "--ignore-cr-at-eol",
  ]

  private func hunks(in diff: ArraySlice<UInt8>) -> [ExactPath: [Range<Int>]] {
    var changed: [ExactPath: [Range<Int>]] = [:]
    var (file, isInHeader) = (ExactPath(""), false)
    for line in diff.split(separator: 0x0a) {
      if line.starts(with: "diff ".utf8) {
        isInHeader = true
      } else if isInHeader, line.starts(with: "+++ ".utf8) {
        file = ExactPath(path(named: Self.unquoted(line.dropFirst(4))))
      } else if line.starts(with: "@@ ".utf8) {
        isInHeader = false
        let new = line.drop { $0 != UInt8(ascii: "+") }.dropFirst().prefix { $0 != 0x20 }
        let numbers = new.split(separator: UInt8(ascii: ",")).compactMap {
          Int(String(decoding: $0, as: UTF8.self))
        }
        guard let first = numbers.first else { continue }
        changed[file, default: []].append(first..<first + (numbers.dropFirst().first ?? 1))
      }
    }
    return changed
  }

  /// Git writes an unusual name as a C string, and ends one that has spaces with a tab.
  private static func unquoted(_ written: ArraySlice<UInt8>) -> [UInt8] {
    var rest = written.prefix { $0 != 0x09 }
    guard rest.first == UInt8(ascii: "\"") else { return Array(rest) }
    rest = rest.dropFirst().dropLast()
    var name: [UInt8] = []
    while let byte = rest.popFirst() {
      if byte != UInt8(ascii: "\\") {
        name.append(byte)
      } else if let octal = UInt8(String(decoding: rest.prefix(3), as: UTF8.self), radix: 8) {
        name.append(octal)
        rest = rest.dropFirst(3)
      } else if let letter = rest.popFirst() {
        // `\a` to `\r` stand for the bytes 7 to 13.
        name.append(Array("abtnvfr".utf8).firstIndex(of: letter).map { UInt8($0 + 7) } ?? letter)
      }
    }
    return name
  }
}
