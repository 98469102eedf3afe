import Checking
import Platform

/// The files that the next commit changes, as git's index has them.
package struct StagedFiles {
  struct Blob: Sendable {
    fileprivate let git: Git
    fileprivate let name: String
    let size: Int

    func read() throws(Failure) -> [UInt8] {
      guard size <= Document.sizeLimit else {
        throw Failure("a staged file is larger than \(Document.sizeLimit >> 20) MB")
      }
      return try git.run(["cat-file", "blob", name])
    }
  }

  /// So many names fit a pipe, so that writing them never waits for git's answers to be read.
  private static let namesPerRequest = 500

  package private(set) var files: [FileWalk.Entry] = []
  package let changes: ChangedLines

  /// Those below `paths`, or all of the repository if there are none.
  package init(below paths: [String]) throws(Failure) {
    let here = Path.currentFolder
    var git = Git(folder: try Git(folder: here).line(["rev-parse", "--show-toplevel"]))
    // `git commit -a` and `git commit FILE` show their hooks an index of their own.
    git.indexFile = Subprocess.environment["GIT_INDEX_FILE"].map {
      Path.absolute($0, from: git.folder)
    }
    let head = git.object("HEAD^{tree}")
    let base =
      if let head { head } else { try git.line(["hash-object", "-t", "tree", "/dev/null"]) }
    changes = ChangedLines(linesByFile: try git.stagedLines(since: base))

    let named = paths.map { Path.absolute($0, from: here) }
    // Each file has a record of `:modes names status`, and then its path.
    let fields = try git.run(
      ["diff-index", "--cached", "--raw", "-z", "--no-renames", "--diff-filter=AMT", base, "--"]
    ).split(separator: 0).map { String(decoding: $0, as: UTF8.self) }
    let staged = stride(from: 0, to: fields.count - 1, by: 2).compactMap { index in
      let (record, path) = (
        fields[index].split(separator: " "), Path.join(git.folder, fields[index + 1])
      )
      let isWanted = named.isEmpty || named.contains { Path.relative(path, to: $0) != nil }
      // The other modes are links and submodules.
      return isWanted && record.count == 5 && record[1].hasPrefix("100")
        ? (name: String(record[3]), path: path) : nil
    }
    for start in stride(from: 0, to: staged.count, by: Self.namesPerRequest) {
      let batch = staged[start...].prefix(Self.namesPerRequest)
      let sizes = try git.run(
        ["cat-file", "--batch-check=%(objectsize)"], input: batch.map { $0.name + "\n" }.joined()
      ).split(separator: 0x0a).map { Int(String(decoding: $0, as: UTF8.self)) ?? 0 }
      for (file, size) in zip(batch, sizes) {
        var entry = FileWalk.Entry(
          path: file.path, shownPath: Path.route(to: file.path, from: here), namedFolder: git.folder
        )
        entry.staged = Blob(git: git, name: file.name, size: size)
        files.append(entry)
      }
    }
  }
}
