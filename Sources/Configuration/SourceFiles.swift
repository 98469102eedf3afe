import JSONValue
import Lexicon
import Platform
import TextModel

/// Reads settings and word lists, and remembers what it saw, so that it can tell when they change.
struct SourceFiles: Sendable {
  private static let markerNames = Set(
    [Project.settingsName, Project.wordListName, Project.baselineName, ".git"]
      + OtherTool.allCases.flatMap(\.importer.markerNames))

  /// In bytes of its entries, some 500 of them. Past that, a look-up for each name is quicker.
  private static let largestListedFolder = 24 << 10

  private var stamps: [ExactPath: FileStamp?] = [:]
  private var markers: [ExactPath: Set<String>] = [:]
  /// For a file that many tools share: by a tool's name, whether it has a section for that.
  private var sections: [ExactPath: [String: Bool]] = [:]
  private var baselines: [ExactPath: Result<Baseline, Failure>] = [:]
  private var wordLists: [ExactPath: ListedWords] = [:]

  /// Grows whenever `watchedPaths` does.
  var count: Int { stamps.count + markers.count }

  var watchedPaths: [String] {
    stamps.keys.flatMap { [$0.string, Path.destination(of: $0.string)] }
      + markers.keys.map { Path.join($0.string, Project.settingsName) }
      // The watcher reports any of these names in any watched folder.
      + Self.markerNames.compactMap { name in markers.keys.first.map { Path.join($0.string, name) }
      }
  }

  var haveChanged: Bool {
    stamps.contains { FileStamp($0.string) != $1 }
      || markers.contains { Self.findMarkers(in: $0.string) != $1 }
  }

  /// The names in `folder` that make it a project's root.
  mutating func markers(in folder: String) -> Set<String> {
    if let known = markers[ExactPath(folder)] { return known }
    markers[ExactPath(folder)] = Self.findMarkers(in: folder)
    return markers(in: folder)
  }

  private static func findMarkers(in folder: String) -> Set<String> {
    guard FileStamp(folder)?.size ?? 0 <= largestListedFolder else {
      return markerNames.filter { File.kind(at: Path.join(folder, $0)) != nil }
    }
    guard let entries = try? File.entries(in: folder) else { return [] }
    return Set(entries.lazy.map { $0.name }.filter(markerNames.contains))
  }

  mutating func exists(_ path: String) -> Bool {
    let key = ExactPath(path)
    if stamps[key] == nil { stamps[key] = FileStamp(path) }
    return stamps[key] != .some(nil)
  }

  /// Without a byte order mark.
  mutating func text(at path: String, confinedTo project: Project?) throws(Failure) -> String {
    _ = exists(path)
    try project?.requireInside(path)
    let text = try WordList.text(of: File.read(path, limit: Project.settingsSizeLimit), path: path)
    return String(decoding: text.utf8.dropFirst(ByteOrderMark.length(in: text.utf8)), as: UTF8.self)
  }

  /// YAML, TOML, INI, or JSON with comments, by the file's name.
  mutating func settings(at path: String, confinedTo project: Project?) throws(Failure) -> JSON {
    let text = try text(at: path, confinedTo: project)
    let bytes = Array(text.utf8)
    do {
      if [".yaml", ".yml"].contains(where: path.hasSuffix) { return try JSON(parsingYAML: bytes) }
      if path.hasSuffix(".toml") { return try JSON(parsingTOML: bytes) }
      if [".cfg", ".ini", "rc"].contains(where: path.hasSuffix) {
        return try JSON(parsingINI: text)
      }
      return text.allSatisfy(\.isWhitespace)
        ? [:] : try JSON(parsing: bytes[...], allowingComments: true)
    } catch {
      throw Failure("\(path): \(error)")
    }
  }

  /// The path of a file that many tools share, such as `package.json`, if it has a section for one.
  /// Every folder below it asks.
  mutating func shared(
    _ name: String, in folder: String, mentioning tool: String, hasSection: (JSON) -> Bool
  ) -> [String] {
    guard markers(in: folder).contains(name) else { return [] }
    let path = Path.join(folder, name)
    if sections[ExactPath(path)]?[tool] == nil {
      let text = try? text(at: path, confinedTo: Project(root: folder))
      let isMentioned = text?.withBytes { text in tool.withBytes(text.contains) } == true
      // One that cannot be parsed counts, so that its mistake is named.
      sections[ExactPath(path), default: [:]][tool] =
        isMentioned && (try? settings(at: path, confinedTo: nil)).map(hasSection) != false
    }
    return sections[ExactPath(path)]?[tool] == true ? [path] : []
  }

  mutating func baseline(of project: Project) -> Result<Baseline, Failure>? {
    guard markers(in: project.root).contains(Project.baselineName) else { return nil }
    _ = exists(project.baseline)
    let baseline =
      baselines[ExactPath(project.baseline)]
      ?? Result { () throws(Failure) in try Baseline(of: project) }
    baselines[ExactPath(project.baseline)] = baseline
    return baseline
  }

  mutating func words(at path: String) throws(Failure) -> ListedWords {
    if let known = wordLists[ExactPath(path)] { return known }
    _ = exists(path)
    let entries = try WordList(contentsOf: path).splitEntries
    let words = ListedWords(
      accepted: entries.filter { !$0.isFlagged }.map(\.word),
      flagged: entries.filter(\.isFlagged).map(\.word), path: path)
    wordLists[ExactPath(path)] = words
    return words
  }
}
