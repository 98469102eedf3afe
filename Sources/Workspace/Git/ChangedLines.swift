import Checking
import Platform
import TextModel

/// The lines of a run's files that differ from a git revision, each in its own repository.
package struct ChangedLines: Sendable {
  /// By the path that the walk gave.
  private var linesByFile: [ExactPath: [Range<Int>]] = [:]

  /// Whether it names no revision, as a CI variable for a pull request does on a push.
  package static func isBlank(_ revision: String) -> Bool {
    revision.isEmpty || revision.hasSuffix("/")
      || revision.count >= 40 && revision.allSatisfy { $0 == "0" }
  }

  init(linesByFile: [ExactPath: [Range<Int>]]) { self.linesByFile = linesByFile }

  package init(since revision: String, in files: [FileWalk.Entry]) throws(Failure) {
    var repositories = Repositories(revision: revision)
    for file in files {
      linesByFile[ExactPath(file.path)] = try repositories.lines(
        in: Path.real(file.path) ?? file.path)
    }
  }

  package func includes(_ file: FileWalk.Entry) -> Bool {
    linesByFile[ExactPath(file.path)]?.contains { !$0.isEmpty } ?? false
  }

  /// The changed lines as offsets into the document.
  package func ranges(in document: CheckedDocument, of file: FileWalk.Entry) -> RangeList {
    // Git does not see the lines of UTF-16.
    guard !document.isTranscoded else { return RangeList([0..<document.text.bytes.count]) }
    let text = LinedText(document.text.bytes, endsLinesAtReturn: false)
    return RangeList(
      (linesByFile[ExactPath(file.path)] ?? []).compactMap { numbers in
        let lines = numbers.shifted(by: -1).clamped(to: 0..<text.lineCount)
        return lines.last.map { text.range(ofLine: lines.lowerBound).union(text.range(ofLine: $0)) }
      })
  }
}

/// Asks git once for each repository.
private struct Repositories {
  /// Nil stands for a repository that is new as a whole.
  private typealias Changes = (base: String, lines: [ExactPath: [Range<Int>]])?

  let revision: String
  private var tops: [ExactPath: String?] = [:]
  private var known: [ExactPath: Changes] = [:]

  init(revision: String) { self.revision = revision }

  mutating func lines(in path: String) throws(Failure) -> [Range<Int>] {
    guard let top = top(above: path) else {
      throw Failure("--changed needs a git repository, and \(path) is in none")
    }
    guard let changes = try changes(in: top) else { return [1..<Int.max] }
    return changes.lines[ExactPath(path)] ?? []
  }

  private mutating func top(above path: String) -> String? {
    guard let folder = Path.parent(of: path) else { return nil }
    if let known = tops[ExactPath(folder)] { return known }
    // Git has the last word: a test's fixtures may hold a `.git` that is no repository.
    let isTop =
      File.kind(at: Path.join(folder, ".git")) != nil
      && (try? Git(folder: folder).line(["rev-parse", "--show-toplevel"])).map { $0 == folder }
        != false
    let found = isTop ? folder : top(above: folder)
    tops[ExactPath(folder)] = .some(found)
    return found
  }

  private mutating func changes(in top: String) throws(Failure) -> Changes {
    if let changes = known[ExactPath(top)] { return changes }
    let git = Git(folder: top)
    var changes: Changes = nil
    if let base = try base(in: git) { changes = (base, try git.changedLines(since: base)) }
    known[ExactPath(top)] = .some(changes)
    return changes
  }

  /// The revision means something in the repository where the user stands. A submodule below it is
  /// compared with the commit that was recorded for it then.
  private mutating func base(in git: Git) throws(Failure) -> String? {
    guard Path.relative(Path.currentFolder, to: git.folder) == nil,
      let outer = top(above: git.folder),
      Path.relative(Path.currentFolder, to: outer) != nil || top(above: outer) != nil
        || File.kind(at: Path.join(git.folder, ".git")) == .regular
    else { return try git.base(for: revision) }
    guard let outerBase = try changes(in: outer)?.base,
      let recorded = Git(folder: outer).object(
        "\(outerBase):\(Path.route(to: git.folder, from: outer))")
    else { return nil }
    return git.object(recorded + "^{commit}")
  }
}
