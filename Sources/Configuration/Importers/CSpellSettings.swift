import JSONValue
import Platform

/// Translates one cspell settings file.
struct CSpellSettings {
  /// Keys that say nothing about what is checked, or that ask for what we do anyway.
  private static let harmlessKeys: Set<String> = [
    "$schema", "version", "name", "description", "id", "useGitignore", "cache", "readonly",
    "filename", "patterns", "import", "dictionaryDefinitions", "globRoot",
  ]
  /// cspell's names for patterns that cover what we skip anyway.
  private static let builtInPatterns: Set<String> = [
    "Urls", "Email", "HexValues", "HexDigits", "Base64", "Base64SingleLine", "Base64MultiLine",
    "CommitHash", "CommitHashLink", "CStyleHexValue", "CSSHexValue", "EscapeCharacters",
    "HashStrings", "PublicKey", "RsaCert", "SshRsa", "SHA", "UnicodeRef", "UUID", "href",
    "SpellCheckerDisable", "SpellCheckerIgnoreInDocSetting",
  ]

  private(set) var imported: ImportedSettings
  /// Named dictionaries and patterns, which the files that import this one can use too.
  private(set) var definitions: [String: JSON]

  init(_ json: JSON, path: String, inheriting definitions: [String: JSON]) {
    self.definitions = definitions
    let folder = Path.parent(of: path) ?? "/"
    let home =
      CSpellImporter.subfolders.contains(Path.name(of: folder)) ? Path.parent(of: folder) : nil
    let root = json["globRoot"].string.flatMap { $0.hasPrefix("$") ? nil : $0 }
    imported = ImportedSettings(
      path: path, patternRoot: root.map { Path.absolute($0, from: folder) } ?? home ?? folder)
    imported.settings = translated(json)
    // A file that imports this one may define a dictionary that this one names.
    for name in json["dictionaries"].strings ?? [] { self.definitions["named " + name] = true }
    imported.notUnderstood += Self.imports(in: json).filter { !Self.isFile($0) }.map {
      "import \"\($0)\""
    }
  }

  static func imports(in json: JSON) -> [String] { json["import"].oneOrMoreStrings ?? [] }

  /// Whether an import names a settings file, rather than a package or a script.
  static func isFile(_ name: String) -> Bool {
    let isData = [".json", ".jsonc", ".yaml", ".yml"].contains(where: name.hasSuffix)
    return isData && !name.hasPrefix("@") && !name.contains("://")
      && !name.split(separator: "/").contains("node_modules")
  }

  private mutating func translated(_ json: JSON) -> JSON {
    var result: JSON = [:]
    func add(_ setting: Setting, _ strings: [String]) {
      let all = (result[setting.rawValue].strings ?? []) + strings.filter { !$0.isEmpty }
      if !all.isEmpty { result[setting.rawValue] = JSON(all) }
    }
    var dictionaries = json["dictionaries"].strings ?? []
    for var definition in json["dictionaryDefinitions"].array ?? [] {
      guard let name = definition["name"].string else { continue }
      definition["path"] = JSON(
        definition["path"].string.map {
          Path.absolute($0, from: Path.parent(of: imported.path) ?? "/")
        })
      definitions["dictionary " + name] = definition
      let isWanted = definition["addWords"] == true || definitions["named " + name] != nil
      if isWanted, !dictionaries.contains(name) { dictionaries.append(name) }
    }
    for pattern in json["patterns"].array ?? [] {
      definitions["pattern " + (pattern["name"].string ?? "")] = pattern["pattern"]
    }
    // A name without a definition is one of cspell's bundled lists; our vocabulary stands in.
    let used = dictionaries.compactMap { definitions["dictionary " + $0] }
    for list in used.compactMap(\.["path"].string) {
      if list.hasSuffix(".gz") || list.hasSuffix(".trie") {
        imported.notUnderstood.append("the compiled dictionary \(Path.name(of: list))")
      } else {
        add(.wordLists, [list])
      }
    }
    let inline = used.flatMap { list in
      ["words", "ignoreWords", "flagWords"].map { JSON.Member($0, list[$0]) }
    }
    for member in (json.members ?? []) + inline where !member.value.isNull {
      let strings = member.value.array?.compactMap(\.string) ?? member.value.oneOrMoreStrings ?? []
      switch member.key {
      case "words", "userWords", "ignoreWords":
        add(.words, strings.filter { !$0.hasPrefix("!") })
        add(.flagWords, strings.filter { $0.hasPrefix("!") }.map { String($0.dropFirst()) })
      case "flagWords": add(.flagWords, strings.map { $0.replacing(":", with: "->") })
      case "ignorePaths": add(.ignorePaths, strings)
      case "ignoreRegExpList": add(.ignorePatterns, strings.flatMap(patterns(named:)))
      case "language":
        let codes = strings.flatMap { $0.split(separator: ",").map(\.trimmed) }
        add(.languages, codes.filter { !$0.hasPrefix("lorem") })
      case "enabled":
        for setting in [Setting.spelling, .grammar] {
          result[setting.rawValue] = member.value == false ? false : "default"
        }
      case "overrides":
        let entries = (member.value.array ?? []).filter { $0["filename"].oneOrMoreStrings != nil }
        result["overrides"] = .array(
          entries.map { entry in
            var override = translated(entry)
            override["overrides"] = .null
            override["files"] = entry["filename"]
            return override
          })
      case "dictionaries": break
      case "caseSensitive" where member.value == false: break
      case let key:
        if !Self.harmlessKeys.contains(key) { imported.notUnderstood.append("\"\(key)\"") }
      }
    }
    return result
  }

  private func patterns(named name: String) -> [String] {
    guard !Self.builtInPatterns.contains(name) else { return [] }
    // cspell ignores letter case in a bare pattern.
    return (definitions["pattern " + name]?.oneOrMoreStrings ?? [name]).map {
      $0.hasPrefix("/") ? $0 : "/\($0)/gim"
    }
  }
}
