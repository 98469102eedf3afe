import Checking
import Configuration
import JSONValue
import Platform
import Workspace

/// The settings file that `init` writes: only what differs from the defaults.
struct FirstSettings {
  private static let offers: [(setting: Setting, question: String)] = [
    (.checkIdentifiers, "Your last checker read identifiers. Report sure typos in them?"),
    (.checkFileNames, "Your last checker read the names of files. Report sure typos in them?"),
  ]

  private let root: String
  private var json: JSON
  /// A line for each thing that the user should know about them.
  private(set) var notes: [String] = []

  var bytes: [UInt8] { Array(json.fileText.utf8) }

  /// From the settings of other tools, in the project's root and below it.
  init(root: String, workspace: Workspace, questions: inout Questions) throws(Failure) {
    let configurations = try Self.configurations(below: root, workspace: workspace)
      .filter { $0.project?.followsOtherTools == true }
    var seen: Set<[String]> = []
    let imported = configurations.flatMap(\.imported)
      .filter { seen.insert([$0.origin.tool.rawValue, $0.origin.path, $0.path]).inserted }
    let carried = ImportedSettings.carriedOver(imported, to: root)
    (self.root, json) = (root, carried.settings)
    let sources = Set(imported.map { Path.route(to: $0.origin.path, from: root) }).sorted()
    if !sources.isEmpty { notes.append("carried over from " + sources.joined(separator: ", ")) }
    notes += (carried.leftOut + imported.compactMap(\.problem?.message)).map {
      "not carried over: " + $0
    }
    try offerChecks(Set(imported.flatMap(\.extraChecks)), questions: &questions)
    adoptWordLists(of: configurations.compactMap(\.project))
  }

  /// Each once. An error in those of a checked file ends it, since they would be lost for good.
  private static func configurations(below root: String, workspace: Workspace) throws(Failure)
    -> [Configuration]
  {
    var all = [workspace.configuration(forFolder: root)]
    var seen = Set(all.map(ObjectIdentifier.init))
    for file in FileWalk(["."], workspace: workspace).files {
      let configuration = workspace.configuration(forFile: file.path)
      if seen.insert(ObjectIdentifier(configuration)).inserted { all.append(configuration) }
      if let error = configuration.problems.first(where: \.isError),
        !configuration.ignores(file.path), !configuration.isSource(file.path)
      {
        throw Failure(error.message)
      }
    }
    return all
  }

  private mutating func offerChecks(_ checks: Set<Setting>, questions: inout Questions)
    throws(Failure)
  {
    for (setting, question) in Self.offers where checks.contains(setting) {
      if try questions.offer(question) {
        json[setting.rawValue] = true
        notes.append("\"\(setting.rawValue)\" is on, as with your last checker")
      } else {
        notes.append("\"\(setting.rawValue)\": true would check what your last checker did")
      }
    }
  }

  /// A folder with another tool's settings was a project, with a word list. Ours take it in.
  private mutating func adoptWordLists(of projects: [Project]) {
    let lists = Set(projects.map(\.wordList)).filter { FileStamp($0) != nil }
      .map { Path.route(to: $0, from: root) }.filter { $0 != Project.wordListName }.sorted()
    if !lists.isEmpty { json["wordLists"] = JSON((json["wordLists"].strings ?? []) + lists) }
  }

  mutating func setLanguages(_ codes: [String]) { json["languages"] = JSON(codes) }

  mutating func addLanguages(of survey: LanguageSurvey) {
    var byFolder = [root: json["languages"].strings ?? ["en"]]
    var changed: [String] = []
    for folder in survey.folders(from: root) {
      let shown = folder.path == root ? "the project" : Path.route(to: folder.path, from: root)
      guard Configuration.isInstalled(folder.code) else {
        notes.append(
          "\(shown) has text in \(folder.code): `spellwright dictionaries add \(folder.code)` looks for a dictionary"
        )
        continue
      }
      let inherited = Path.lineage(of: folder.path).compactMap { byFolder[$0] }.first ?? []
      byFolder[folder.path] = folder.isMain ? [folder.code] + inherited : inherited + [folder.code]
      if !changed.contains(folder.path) { changed.append(folder.path) }
      notes.append("\(shown) is checked in \(folder.code), so CI needs that dictionary too")
    }
    var overrides: [JSON] = []
    for path in changed {
      let languages = JSON(byFolder[path] ?? [])
      let pattern = "/\(PathPatterns.literal(Path.route(to: path, from: root)))/"
      if path == root {
        json["languages"] = languages
      } else {
        overrides.append(["files": [.string(pattern)], "languages": languages])
      }
    }
    if !overrides.isEmpty {
      // Those that the user wrote come later, and so win.
      json["overrides"] = .array(overrides + (json["overrides"].array ?? []))
    }
  }
}
