import JSONValue
import Lexicon
import Platform
import TextModel

/// Reads settings and word lists, and remembers what it saw, so that it can tell when they change.
struct SourceFiles: Sendable {
  private static let markerNames = Set(
    [Project.settingsName, Project.wordListName, ".git"]
      + OtherTool.allCases.flatMap(\.importer.markerNames))

  private var stamps: [ExactPath: FileStamp?] = [:]
  private var markers: [ExactPath: Set<String>] = [:]
  private var presentKeys: [ExactPath: [String: Bool]] = [:]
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

  /// The names in `folder` that make it a project's root. One listing beats sixty look-ups.
  mutating func markers(in folder: String) -> Set<String> {
    if let known = markers[ExactPath(folder)] { return known }
    markers[ExactPath(folder)] = Self.findMarkers(in: folder)
    return markers(in: folder)
  }

  private static func findMarkers(in folder: String) -> Set<String> {
    guard let entries = try? File.entries(in: folder) else { return [] }
    return Set(entries.lazy.map { $0.name }.filter(markerNames.contains))
  }

  mutating func exists(_ path: String) -> Bool {
    let key = ExactPath(path)
    if stamps[key] == nil { stamps[key] = FileStamp(path) }
    return stamps[key] != .some(nil)
  }

  /// JSON with comments, or YAML, by the file's name.
  mutating func settings(at path: String, confinedTo project: Project?) throws(Failure) -> JSON {
    _ = exists(path)
    try project?.requireInside(path)
    let text = try WordList.text(of: File.read(path, limit: Project.settingsSizeLimit), path: path)
    let bytes = Array(text.utf8.dropFirst(ByteOrderMark.length(in: text.utf8)))
    do {
      if path.hasSuffix(".yaml") || path.hasSuffix(".yml") { return try JSON(parsingYAML: bytes) }
      return text.allSatisfy { $0.isWhitespace || $0 == ByteOrderMark.character }
        ? [:] : try JSON(parsing: bytes[...], allowingComments: true)
    } catch {
      throw Failure("\(path): \(error)")
    }
  }

  /// Whether a file that many tools share, such as `package.json`, has a section for one. Every
  /// folder below it asks.
  mutating func has(key: String, in path: String) -> Bool {
    let isPresent = presentKeys[ExactPath(path)]?[key] ?? finds(key: key, in: path)
    presentKeys[ExactPath(path), default: [:]][key] = isPresent
    return isPresent
  }

  private mutating func finds(key: String, in path: String) -> Bool {
    guard (try? Project(root: Path.parent(of: path) ?? "/").requireInside(path)) != nil,
      exists(path), let bytes = try? File.read(path, limit: Project.settingsSizeLimit),
      bytes.contains("\"\(key)\"".utf8)
    else { return false }
    // One that cannot be parsed counts, so that its mistake is named.
    guard let json = try? settings(at: path, confinedTo: nil) else { return true }
    return !json[key].isNull
  }

  mutating func words(at path: String) throws(Failure) -> ListedWords {
    if let known = wordLists[ExactPath(path)] { return known }
    _ = exists(path)
    let entries = try WordList(contentsOf: path).entries
    let words = ListedWords(
      accepted: entries.filter { !$0.isFlagged }.map(\.word),
      flagged: entries.filter(\.isFlagged).map(\.word), path: path)
    wordLists[ExactPath(path)] = words
    return words
  }
}
