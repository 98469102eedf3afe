import Platform

/// The files that the next commit changes, as git's index has them.
package struct StagedFiles {
  struct Blob: Sendable {
    fileprivate let reader: BlobReader
    fileprivate let object: String

    /// It starts git, so it is for explaining a failure.
    var size: Int? { (try? reader.git.line(["cat-file", "-s", object])).flatMap { Int($0) } }

    func read() throws(Failure) -> [UInt8] { try reader.read(object) }
  }

  package private(set) var files: [FileWalk.Entry] = []
  package let changes: ChangedLines

  /// Those below `paths`, or all of the repository if there are none.
  package init(below paths: [String]) throws(Failure) {
    let here = Path.currentFolder
    var git = Git(folder: here)
    // `git commit -a` and `git commit FILE` show their hooks an index of their own.
    git.indexFile = Subprocess.environment["GIT_INDEX_FILE"]
    // Starting git takes longer than the check, so all three start at once.
    var diff = try git.startStagedDiff(since: "HEAD")
    let location = try git.start(["rev-parse", "--show-toplevel", "--revs-only", "HEAD^{tree}"])
    let reader = try BlobReader(git)
    let (top, hasCommit) = Self.repository(from: try Git.output(of: location))
    if !hasCommit {
      diff = try git.startStagedDiff(since: git.line(["hash-object", "-t", "tree", "/dev/null"]))
    }
    let staged = try Git(folder: top).stagedChanges(in: diff)
    changes = ChangedLines(linesByFile: staged.lines)

    let named = Set(paths.map { ExactPath(Path.absolute($0, from: here)) })
    for (path, object) in staged.files
    where named.isEmpty || Path.lineage(of: path).contains(where: { named.contains(ExactPath($0)) })
    {
      var entry = FileWalk.Entry(
        path: path, shownPath: Path.route(to: path, from: here), namedFolder: top)
      entry.staged = Blob(reader: reader, object: object)
      files.append(entry)
    }
  }

  /// Git prints the top folder, and then the tree of the last commit if there is one.
  private static func repository(from output: [UInt8]) -> (top: String, hasCommit: Bool) {
    let answer = String(decoding: output.dropLast(), as: UTF8.self)
    let lastLine = answer.utf8.split(separator: 0x0a).last.flatMap(String.init) ?? ""
    guard lastLine.count >= 40, lastLine.allSatisfy(\.isHexDigit) else { return (answer, false) }
    return (String(decoding: answer.utf8.dropLast(lastLine.count + 1), as: UTF8.self), true)
  }
}
