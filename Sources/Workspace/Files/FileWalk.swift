import Configuration
import Platform

/// The files below some paths, in a stable order, less what git and the settings ignore.
package struct FileWalk: Sendable {
  package struct Entry: Sendable {
    package var path: String
    /// As the user wrote its start.
    package var shownPath: String
    /// The folder that the user named, if a walk of it found this.
    package var namedFolder: String?

    /// The folders above it that hold no earlier file of the walk.
    var newFolderCount = 0
    /// What is to be read in place of the working file.
    var staged: StagedFiles.Blob?

    /// The user asked for this very file, so it is an error if it cannot be read.
    package var isNamed: Bool { namedFolder == nil }

    package init(path: String, shownPath: String, namedFolder: String? = nil) {
      self.namedFolder = namedFolder
      self.path = path
      self.shownPath = shownPath
    }
  }

  package private(set) var files: [Entry] = []
  package private(set) var skipped: [(entry: Entry, reason: SkipReason)] = []
  package private(set) var problems: [Problem] = []

  /// Whether git failed to answer, so that `files` may hold some that it ignores.
  package private(set) var lacksIgnoreRules = false

  private let workspace: Workspace
  private let excluded: PathPatterns
  private let isDefaultRun: Bool
  private var gitIgnored: Set<ExactPath> = []
  private var seen: Set<ExactPath> = []
  private var newFolderCount = 0

  /// A path that is named is followed even if it is a link, or git ignores it. With none, it is the
  /// current folder.
  package init(_ paths: [String], workspace: Workspace, excluding patterns: [String] = []) {
    let currentFolder = Path.currentFolder
    (self.workspace, isDefaultRun) = (workspace, paths.isEmpty)
    excluded = PathPatterns(patterns, in: currentFolder)
    problems = excluded.failures.map(Problem.init)
    for written in paths.isEmpty ? ["."] : paths {
      let entry = Entry(path: Path.absolute(written, from: currentFolder), shownPath: written)
      guard let stamp = FileStamp(entry.path) else {
        problems.append(Problem(.system(written)))
        continue
      }
      if stamp.kind == .folder {
        let ancestors = Path.lineage(of: Path.real(entry.path) ?? entry.path).dropFirst()
        walk(entry, asksGit: ancestors.contains { FileStamp(Path.join($0, ".git")) != nil })
      } else {
        add(entry)
      }
    }
  }

  /// Of files that are known already.
  package init(files: [Entry], workspace: Workspace, excluding patterns: [String]) {
    (self.workspace, isDefaultRun) = (workspace, false)
    excluded = PathPatterns(patterns, in: Path.currentFolder)
    problems = excluded.failures.map(Problem.init)
    for file in files { add(file) }
  }

  private mutating func walk(_ folder: Entry, asksGit: Bool) {
    let entries: [(name: String, kind: File.Kind)]
    do {
      entries = try File.entries(in: folder.path)
    } catch {
      if !folder.isNamed { skipped.append((folder, .unreadable)) }
      return problems.append(Problem(error.description, isError: folder.isNamed))
    }
    // Finding the folder's project now fills the wait for the dictionary.
    _ = workspace.withSettings { [folder] in $0.project(forFolder: folder.path) }
    if asksGit || entries.contains(where: { $0.name == ".git" }) { askGit(about: folder.path) }
    for (name, kind) in entries.sorted(by: { ExactPath($0.name) < ExactPath($1.name) })
    where !Project.versionControlNames.contains(name) {
      let shown = folder.shownPath == "." ? name : Path.join(folder.shownPath, name)
      let entry = Entry(
        path: Path.join(folder.path, name), shownPath: shown,
        namedFolder: folder.namedFolder ?? folder.path)
      if gitIgnored.contains(ExactPath(entry.path)) {
        skipped.append((entry, .gitIgnored))
      } else if name.unicodeScalars.contains("\u{fffd}"), File.kind(at: entry.path) == nil {
        skipped.append((entry, .oddName))
      } else if kind == .regular {
        add(entry)
      } else if kind != .folder {
        skipped.append((entry, .notPlain))
      } else if !excluded.hasExceptions, excluded.contains(entry.path, isFolder: true) {
        skipped.append((entry, .excluded))
      } else if workspace.configuration(forFile: entry.path).ignoresAll(below: entry.path) {
        skipped.append((entry, .ignorePaths))
      } else {
        newFolderCount += 1
        walk(entry, asksGit: false)
        newFolderCount = max(0, newFolderCount - 1)
      }
    }
  }

  private mutating func askGit(about folder: String) {
    do {
      gitIgnored.formUnion(try Git(folder: folder).ignoredPaths().map(ExactPath.init))
    } catch {
      lacksIgnoreRules = true
      problems.append(
        Problem("\(folder): git's ignore rules are not applied: \(error)", isError: false))
    }
  }

  private mutating func add(_ entry: Entry) {
    guard seen.insert(ExactPath(entry.path)).inserted else { return }
    let followsOtherTools =
      isDefaultRun
      && workspace.withSettings { $0.project(forFile: entry.path)?.followsOtherTools == true }
    guard !excluded.contains(entry.path),
      !followsOtherTools || workspace.configuration(forFile: entry.path).readsByDefault(entry.path)
    else { return skipped.append((entry, .excluded)) }
    files.append(entry)
    files[files.count - 1].newFolderCount = exchange(&newFolderCount, with: 0)
  }
}
