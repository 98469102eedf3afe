import Platform

/// The folder that a file belongs to, and where its settings are.
package struct Project: Hashable, Sendable {
  package static let settingsName = ".spellwright.json"
  package static let wordListName = ".spellwright-words.txt"
  package static let baselineName = ".spellwright-baseline.json"
  /// In bytes: room for a hundred thousand words.
  package static let settingsSizeLimit = 4 << 20

  package static let versionControlNames: Set<String> = [".git", ".hg", ".svn", ".jj"]

  package var root: String
  package var settingsFile: String?
  /// Those of the folder's ancestors, outermost first. Beside ours they only hold fixes back.
  package var otherToolFiles: [OtherToolFile] = []
  /// The folder beyond which the project's files may not point: its repository, else its root.
  package var boundary: String

  package var wordList: String { Path.join(root, Self.wordListName) }

  package var baseline: String { Path.join(root, Self.baselineName) }
  /// A settings file of ours would displace them.
  package var followsOtherTools: Bool { settingsFile == nil && !otherToolFiles.isEmpty }

  package init(root: String, settingsFile: String? = nil, boundary: String? = nil) {
    self.root = root
    self.settingsFile = settingsFile
    self.boundary = boundary ?? root
  }

  /// Refuses a path that leads out of the project, by `..` or by a link. What git and its like keep
  /// in a checkout is not the project's.
  package func requireInside(_ path: String) throws(Failure) {
    guard let inner = Path.relative(Path.destination(of: path), to: Path.destination(of: boundary)),
      Self.versionControlNames.isDisjoint(with: Path.names(in: inner.lowercased()))
    else {
      throw Failure("\(path): leads outside the project, so it is not used")
    }
  }

  package func writableWordList() throws(Failure) -> String {
    try requireInside(wordList)
    return wordList
  }

  /// `requireInside` for a folder and each link in it.
  func requireAllInside(_ folder: String) throws(Failure) {
    try requireInside(folder)
    for entry in try File.entries(in: folder) where entry.kind == .link {
      try requireInside(Path.join(folder, entry.name))
    }
  }

  /// The project of the files in `folder`, if they have one.
  static func containing(
    _ folder: String, workspaceFolders: [String], files: inout SourceFiles
  ) -> Project? {
    let ancestors = Array(sequence(first: folder, next: Path.parent))
    func nearest(_ name: String, from start: String = folder) -> String? {
      ancestors.drop { $0 != start }.first { files.markers(in: $0).contains(name) }
    }
    var others: [OtherToolFile] = []
    for ancestor in ancestors where !files.markers(in: ancestor).isEmpty {
      let boundary = nearest(".git", from: ancestor) ?? ancestor
      for tool in OtherTool.allCases.reversed() {
        others += tool.importer.settingsFiles(in: ancestor, files: &files).reversed().map {
          OtherToolFile(tool: tool, path: $0, folder: ancestor, boundary: boundary)
        }
      }
    }
    let ours = nearest(settingsName)
    let cspell = others.first {
      $0.tool == .cspell && Path.name(of: $0.path) != CSpellImporter.editorFileName
    }
    // Outside an editor there is no workspace folder, but its word list shows where it was.
    guard
      let root = ours ?? cspell?.folder ?? nearest(".git")
        ?? ancestors.first(where: workspaceFolders.contains) ?? nearest(wordListName)
        ?? nearest(baselineName) ?? others.first?.folder
    else { return nil }
    let repository = nearest(".git", from: root)
    var project = Project(
      root: root, settingsFile: ours.map { Path.join($0, settingsName) }, boundary: repository)
    project.otherToolFiles = others.reversed().filter {
      Path.relative($0.folder, to: repository ?? ours ?? "/") != nil
    }
    return project
  }
}
