import JSONValue
import Platform

struct CodespellImporter: SettingsImporter {
  private static let valueOptions: [String: Character?] = [
    "skip": "S", "ignore-words": "I", "ignore-words-list": "L", "exclude-file": "x",
    "dictionary": "D", "regex": "r", "quiet-level": "q", "interactive": "i", "context": "C",
    "after-context": "A", "before-context": "B", "ignore-regex": nil, "builtin": nil, "toml": nil,
    "ignore-multiline-regex": nil, "uri-regex": nil, "uri-ignore-words-list": nil, "config": nil,
  ]
  /// They shape its output, or ask for what we do anyway.
  private static let harmlessKeys = Set(
    keys: """
      count summary s write-changes w quiet-level interactive context after-context before-context
      check-hidden H enable-colors c disable-colors d hard-encoding-detection e uri-regex
      uri-ignore-words-list stdin-single-line
      """)

  var fileNames: [String] { [".codespellrc"] }
  var markerNames: [String] { fileNames + ["setup.cfg", "pyproject.toml", PreCommitHook.fileName] }

  var differences: [String] {
    ["Any misspelling in prose, comments and strings is reported, not only those of a list."]
  }

  func settingsFiles(in folder: String, files: inout SourceFiles) -> [String] {
    ["pyproject.toml", "setup.cfg"].flatMap {
      files.shared($0, in: folder, mentioning: "codespell") { !Self.section(of: $0).isNull }
    } + fileNames.filter(files.markers(in: folder).contains).map { Path.join(folder, $0) }
      + PreCommitHook.file(of: .codespell, in: folder, files: &files)
  }

  private static func section(of json: JSON) -> JSON {
    json["codespell"].isNull ? json["tool"]["codespell"] : json["codespell"]
  }

  func read(_ file: OtherToolFile, files: inout SourceFiles) -> [ImportedSettings] {
    var imported = ImportedSettings(file)
    do {
      let json = try files.settings(at: file.path, confinedTo: file.project)
      var options = Self.section(of: json).members ?? []
      for hook in PreCommitHook.all(of: .codespell, in: json) {
        hook.addFileFilters(to: &imported)
        options += hook.options(takingValues: Self.valueOptions)
      }
      for option in options where ["config", "toml"].contains(option.key) {
        let path = Path.absolute(option.value.string ?? "", from: file.folder)
        guard !settingsFiles(in: file.folder, files: &files).contains(path) else { continue }
        let named = try files.settings(at: path, confinedTo: file.project)
        options += Self.section(of: named).members ?? []
      }
      for option in options { Self.translate(option, into: &imported, files: &files) }
    } catch {
      imported.fail(error)
    }
    return [imported]
  }

  private static func translate(
    _ option: JSON.Member, into imported: inout ImportedSettings, files: inout SourceFiles
  ) {
    let items = (option.value.oneOrMoreStrings ?? []).flatMap {
      $0.split { $0 == "," || $0.isNewline }.map(\.trimmed).filter { !$0.isEmpty }
    }
    let origin = imported.origin
    func lines(in names: [String]) -> [String] {
      names.flatMap { name in
        do throws(Failure) {
          let path = Path.absolute(name, from: origin.folder)
          return try files.text(at: path, confinedTo: origin.project)
            .split(whereSeparator: \.isNewline).map(\.trimmed).filter { !$0.isEmpty }
        } catch {
          imported.problem = Problem(unhonored: error.description)
          return []
        }
      }
    }
    switch option.key {
    case "skip": imported.settings.add(items.map(pathPattern), to: .ignorePaths)
    case "ignore-words-list":
      imported.settings.add(items.flatMap { $0.split(separator: " ").map(String.init) }, to: .words)
    case "ignore-words":
      imported.settings.add(items.map { Path.absolute($0, from: origin.folder) }, to: .wordLists)
    case "ignore-regex", "ignore-multiline-regex":
      let flags = option.key == "ignore-regex" ? "m" : "s"
      let patterns = (option.value.oneOrMoreStrings ?? []).map { "/\($0.trimmed)/\(flags)" }
      imported.settings.add(patterns, to: .ignorePatterns)
    case "exclude-file":
      let patterns = Pattern.alternations(of: lines(in: items)).map { "^\\h*\($0)\\h*$" }
      imported.settings.add(patterns, to: .ignorePatterns)
    case "dictionary":
      // A dash stands for its own list.
      let corrections = lines(in: items.filter { $0 != "-" }).filter { $0.contains("->") }
      imported.settings.add(corrections, to: .flagWords)
    case "builtin":
      if items.contains("en-GB_to_en-US") { imported.settings.add(["en_US"], to: .languages) }
    case "check-filenames", "f":
      if option.value != false { imported.extraChecks.insert(.checkFileNames) }
    case "config", "toml": break
    case let key: if !harmlessKeys.contains(key) { imported.notUnderstood.append("\"\(key)\"") }
    }
  }

  /// codespell matches a name or a whole path, and its `*` passes slashes.
  private static func pathPattern(_ glob: String) -> String {
    guard glob.dropLast().contains("/") else { return glob }
    let parts = glob.trimmingPrefix("./").split(separator: "/")
    let widened = parts.indices.map { index in
      let isLast = index == parts.count - 1
      guard parts[index].hasPrefix("*"), parts[index] != "**" else { return parts[index] }
      return parts[index] != "*" ? "**/" + parts[index] : isLast ? "*" : "**"
    }
    let pattern = widened.joined(separator: "/")
    return pattern.contains("/") ? pattern : "/" + pattern
  }
}
