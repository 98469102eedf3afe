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
    let (top, head) = try Self.repository(of: here)
    var git = Git(folder: top)
    // `git commit -a` and `git commit FILE` show their hooks an index of their own.
    git.indexFile = Subprocess.environment["GIT_INDEX_FILE"].map { Path.absolute($0, from: top) }
    let base =
      if let head { head } else { try git.line(["hash-object", "-t", "tree", "/dev/null"]) }
    let staged = try git.stagedChanges(since: base)
    changes = ChangedLines(linesByFile: staged.lines)

    let named = Set(paths.map { ExactPath(Path.absolute($0, from: here)) })
    let reader = BlobReader(git)
    for (path, object) in staged.files
    where named.isEmpty || Path.lineage(of: path).contains(where: { named.contains(ExactPath($0)) })
    {
      var entry = FileWalk.Entry(
        path: path, shownPath: Path.route(to: path, from: here), namedFolder: top)
      entry.staged = Blob(reader: reader, object: object)
      files.append(entry)
    }
  }

  /// `head` is the tree of the last commit, and nil before the first.
  private static func repository(of folder: String) throws(Failure) -> (top: String, head: String?)
  {
    let answer = try Git(folder: folder)
      .line(["rev-parse", "--show-toplevel", "--revs-only", "HEAD^{tree}"])
    let lastLine = answer.utf8.split(separator: 0x0a).last.flatMap(String.init) ?? ""
    guard lastLine.count >= 40, lastLine.allSatisfy(\.isHexDigit) else { return (answer, nil) }
    return (String(decoding: answer.utf8.dropLast(lastLine.count + 1), as: UTF8.self), lastLine)
  }
}
