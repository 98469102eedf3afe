import JSONValue
import Platform

/// Finds cspell's settings files, and follows their imports.
struct CSpellImporter: SettingsImporter {
  /// Scripts and TOML are noticed, but never run or read.
  private static let unreadEndings = ["js", "mjs", "cjs", "ts", "mts", "cts", "toml"]
  /// In the order in which they are tried.
  private static let fileNames = (["json", "jsonc", "yaml", "yml"] + unreadEndings).flatMap {
    ending in
    [".cspell", "cspell", ".cSpell", "cSpell", "cspell.config", ".cspell.config"].map {
      "\($0).\(ending)"
    }
  }
  /// It holds settings only under `packageKey`.
  private static let packageFileName = "package.json"
  private static let packageKey = "cspell"
  static let subfolders = [".vscode", ".config"]
  /// More than any real chain of imports.
  private static let importLimit = 64

  var fileNames: [String] { Self.fileNames }
  var markerNames: [String] { fileNames + Self.subfolders + [Self.packageFileName] }

  var differences: [String] {
    [
      "Identifiers are not checked. \"checkIdentifiers\": true reports sure misspellings in them.",
      "Unknown words that may be terms are hints in prose, and silent in code. --strict prints the hints.",
      "cspell's bundled dictionaries are not read; a technical vocabulary stands in for them.",
    ]
  }

  func settingsFile(in root: String, files: inout SourceFiles) -> String? {
    let present = files.markers(in: root)
    guard !present.isEmpty, !Self.subfolders.contains(Path.name(of: root)) else { return nil }
    for folder in [root] + Self.subfolders.filter(present.contains).map({ Path.join(root, $0) }) {
      if let name = fileNames.first(where: files.markers(in: folder).contains) {
        return Path.join(folder, name)
      }
    }
    let package = Path.join(root, Self.packageFileName)
    return present.contains(Self.packageFileName) && files.has(key: Self.packageKey, in: package)
      ? package : nil
  }

  func read(_ path: String, in project: Project, files: inout SourceFiles) -> [ImportedSettings] {
    var found: [ImportedSettings] = []
    var seen: Set<String> = []
    var definitions: [String: JSON] = [:]
    func visit(_ path: String) {
      guard seen.insert(Path.destination(of: path)).inserted else { return }
      let folder = Path.parent(of: path) ?? "/"
      func refuse(_ problem: Problem) {
        found.append(ImportedSettings(path: path, patternRoot: folder, problem: problem))
      }
      guard !Self.unreadEndings.contains(where: { path.hasSuffix("." + $0) }) else {
        let reason = "only JSON and YAML settings are read"
        return refuse(Problem("\(path) is not used: \(reason)", isError: false))
      }
      guard seen.count <= Self.importLimit else {
        return refuse(Problem("\(path) is not used: too many imports"))
      }
      var json: JSON
      do {
        json = try files.settings(at: path, confinedTo: project)
      } catch {
        return refuse(Problem(error))
      }
      if Path.name(of: path) == Self.packageFileName { json = json[Self.packageKey] }
      for name in CSpellSettings.imports(in: json) where CSpellSettings.isFile(name) {
        let imported = Path.absolute(name, from: folder)
        // Without a leading dot, a name that is no file here is a package.
        if name.hasPrefix(".") || name.hasPrefix("/") || files.exists(imported) { visit(imported) }
      }
      let file = CSpellSettings(json, path: path, inheriting: definitions)
      definitions = file.definitions
      found.append(file.imported)
    }
    visit(path)
    return found
  }
}
