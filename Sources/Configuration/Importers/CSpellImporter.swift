import JSONValue
import Platform

/// Finds cspell's settings files, and follows their imports.
struct CSpellImporter: SettingsImporter {
  /// Scripts are noticed, but never run or read.
  private static let scriptEndings = ["js", "mjs", "cjs", "ts", "mts", "cts"]
  private static let dataEndings = ["json", "jsonc", "yaml", "yml", "toml"]
  private static let stems = [
    ".cspell", "cspell", ".cSpell", "cSpell", "cspell.config", ".cspell.config",
  ]
  /// In the order in which they are tried.
  private static let fileNames = (dataEndings + scriptEndings).flatMap { ending in
    stems.map { "\($0).\(ending)" }
  }
  private static let packageFileName = "package.json"
  /// VS Code's, in `.vscode`. Its other `cSpell.` keys are about the editor.
  static let editorFileName = "settings.json"
  private static let editorKeys = [
    "words", "userWords", "ignoreWords", "flagWords", "language", "ignorePaths", "patterns",
    "ignoreRegExpList", "overrides", "languageSettings", "dictionaries", "dictionaryDefinitions",
  ]
  static let subfolders = [".vscode", ".config"]
  /// More than any real chain of imports.
  private static let importLimit = 64

  var fileNames: [String] { Self.fileNames }
  var markerNames: [String] {
    fileNames + Self.subfolders + [Self.packageFileName, Self.editorFileName]
  }

  var differences: [String] {
    [
      "Identifiers are not checked. \"checkIdentifiers\": true reports sure misspellings in them.",
      "Unknown words that may be terms are hints in prose, and silent in code. --strict prints the hints.",
      "cspell's bundled dictionaries are not read; a technical vocabulary stands in for them.",
    ]
  }

  func settingsFiles(in root: String, files: inout SourceFiles) -> [String] {
    guard !Self.subfolders.contains(Path.name(of: root)) else { return [] }
    let subfolders = Self.subfolders.filter(files.markers(in: root).contains)
    let own = ([root] + subfolders.map { Path.join(root, $0) }).compactMap { folder in
      fileNames.first(where: files.markers(in: folder).contains).map { Path.join(folder, $0) }
    }
    let package = files.shared(Self.packageFileName, in: root, mentioning: "\"cspell\"") {
      !$0["cspell"].isNull
    }
    let editor = subfolders.filter { $0 == ".vscode" }.flatMap {
      files.shared(Self.editorFileName, in: Path.join(root, $0), mentioning: "\"cSpell.") {
        Self.section(ofEditorSettings: $0) != [:]
      }
    }
    return editor + (own + package).prefix(1)
  }

  /// Whether an import names a settings file, rather than a package or a script.
  static func isFile(_ name: String) -> Bool {
    dataEndings.contains { name.hasSuffix("." + $0) } && !name.hasPrefix("@")
      && !name.contains("://") && !name.split(separator: "/").contains("node_modules")
  }

  private static func section(ofEditorSettings json: JSON) -> JSON {
    .object(editorKeys.map { JSON.Member($0, json["cSpell." + $0]) }.filter { !$0.value.isNull })
  }

  func read(_ origin: OtherToolFile, files: inout SourceFiles) -> [ImportedSettings] {
    var found: [ImportedSettings] = []
    var seen: Set<String> = []
    var definitions = CSpellSettings.Definitions()
    func visit(_ path: String) {
      guard seen.insert(Path.destination(of: path)).inserted else { return }
      let folder = Path.parent(of: path) ?? "/"
      var imported = ImportedSettings(origin, path: path)
      defer { found.append(imported) }
      guard !Self.scriptEndings.contains(where: { path.hasSuffix("." + $0) }) else {
        imported.problem = Problem("\(path) is not used: scripts are never run", isError: false)
        return
      }
      guard seen.count <= Self.importLimit else {
        return imported.fail(Failure("\(path) is not used: too many imports"))
      }
      var json: JSON
      do {
        json = try files.settings(at: path, confinedTo: origin.project)
      } catch {
        return imported.fail(error)
      }
      if Path.name(of: path) == Self.packageFileName { json = json["cspell"] }
      if path == origin.path, Path.name(of: path) == Self.editorFileName {
        json = Self.section(ofEditorSettings: json)
      }
      for name in CSpellSettings.imports(in: json) where Self.isFile(name) {
        let path = Path.absolute(name, from: folder)
        // Without a leading dot, a name that is no file here is a package.
        if name.hasPrefix(".") || name.hasPrefix("/") || files.exists(path) { visit(path) }
      }
      let file = CSpellSettings(json, as: imported, inheriting: definitions)
      (definitions, imported) = (file.definitions, file.imported)
    }
    visit(origin.path)
    return found
  }
}
