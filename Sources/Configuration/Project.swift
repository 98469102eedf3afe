import Platform

/// The folder that a file belongs to, and where its settings are.
package struct Project: Hashable, Sendable {
  package static let settingsName = ".spellwright.json"
  package static let wordListName = ".spellwright-words.txt"
  /// In bytes: room for a hundred thousand words.
  package static let settingsSizeLimit = 4 << 20

  package static let versionControlNames: Set<String> = [".git", ".hg", ".svn", ".jj"]

  package var root: String
  package var settingsFile: String?
  /// Whose that file is, if it is not ours.
  package var otherTool: OtherTool?
  /// The folder beyond which the project's files may not point: its repository, else its root.
  package var boundary: String

  package var wordList: String { Path.join(root, Self.wordListName) }

  package init(
    root: String, settingsFile: String? = nil, of otherTool: OtherTool? = nil,
    boundary: String? = nil
  ) {
    self.otherTool = otherTool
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
    if let root = nearest(settingsName) {
      let settings = Path.join(root, settingsName)
      return Project(root: root, settingsFile: settings, boundary: nearest(".git", from: root))
    }
    for root in ancestors {
      for tool in OtherTool.allCases {
        guard let file = tool.importer.settingsFile(in: root, files: &files) else { continue }
        let boundary = nearest(".git", from: root)
        return Project(root: root, settingsFile: file, of: tool, boundary: boundary)
      }
    }
    // Outside an editor there is no workspace folder, but its word list shows where it was.
    let root = nearest(".git") ?? ancestors.first(where: workspaceFolders.contains)
    return (root ?? nearest(wordListName)).map { Project(root: $0) }
  }
}
