import Platform

package enum SkipReason: String, CaseIterable, Sendable {
  case gitIgnored = "ignored by git"
  case ignorePaths = "in ignorePaths"
  case binary, minified, generated
  case lockFile = "lock file"
  case spellingFile = "spelling settings or word list"
  case notPlain = "link or special file"
}

/// The files below some paths, in a stable order, less what git and the settings ignore.
package struct FileWalk: Sendable {
  package struct Entry: Sendable {
    package var path: String
    /// As the user wrote its start.
    package var shownPath: String

    package init(path: String, shownPath: String) {
      self.path = path
      self.shownPath = shownPath
    }
  }

  private static let versionControlNames: Set<String> = [".git", ".hg", ".svn", ".jj"]

  package private(set) var files: [Entry] = []
  package private(set) var skipped: [(entry: Entry, reason: SkipReason)] = []
  package private(set) var problems: [Problem] = []

  private let checker: SpellChecker
  private var gitIgnored: Set<String> = []
  private var seen: Set<String> = []

  /// A path that is named is followed even if it is a link, or git ignores it.
  package init(_ paths: [String], checker: SpellChecker) {
    self.checker = checker
    let currentFolder = Path.currentFolder
    for written in paths {
      let entry = Entry(path: Path.absolute(written, from: currentFolder), shownPath: written)
      guard let stamp = FileStamp(entry.path) else {
        problems.append(Problem(.system(written)))
        continue
      }
      if stamp.kind == .folder {
        let ancestors = sequence(first: entry.path, next: Path.parent).dropFirst()
        walk(entry, asksGit: ancestors.contains { FileStamp(Path.join($0, ".git")) != nil })
      } else {
        add(entry)
      }
    }
  }

  private mutating func walk(_ folder: Entry, asksGit: Bool) {
    let entries: [(name: String, kind: File.Kind)]
    do {
      entries = try File.entries(in: folder.path)
    } catch {
      return problems.append(Problem(error))
    }
    // Finding the folder's project now fills the wait for the dictionary.
    _ = checker.withSettings { [folder] in $0.project(forFile: Path.join(folder.path, "-")) }
    if asksGit || entries.contains(where: { $0.name == ".git" }) { askGit(about: folder.path) }
    for (name, kind) in entries.sorted(by: { $0.name < $1.name })
    where !Self.versionControlNames.contains(name) {
      let shown = folder.shownPath == "." ? name : Path.join(folder.shownPath, name)
      let entry = Entry(path: Path.join(folder.path, name), shownPath: shown)
      if gitIgnored.contains(entry.path) {
        skipped.append((entry, .gitIgnored))
      } else if kind == .regular {
        add(entry)
      } else if kind != .folder {
        skipped.append((entry, .notPlain))
      } else if checker.configuration(forFile: entry.path).ignoresAll(below: entry.path) {
        skipped.append((entry, .ignorePaths))
      } else {
        walk(entry, asksGit: false)
      }
    }
  }

  private mutating func askGit(about folder: String) {
    do {
      let ignored = try Git(folder: folder).ignoredPaths()
      if !ignored.contains(folder) { gitIgnored.formUnion(ignored) }
    } catch {
      problems.append(
        Problem("\(folder): git's ignore rules are not applied: \(error)", isError: false))
    }
  }

  private mutating func add(_ entry: Entry) {
    if seen.insert(entry.path).inserted { files.append(entry) }
  }
}
