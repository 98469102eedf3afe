import JSONValue
import Platform

/// Translates one cspell settings file.
struct CSpellSettings {
  /// What the files that import one can use too.
  struct Definitions {
    /// By their names in lower case.
    fileprivate var patterns: [String: JSON] = [:]
    fileprivate var dictionaries: [String: JSON] = [:]
    /// Those that are asked for. An importing file may be the one to define them.
    fileprivate var wantedDictionaries: Set<String> = []
  }

  /// Keys that say nothing about what is checked, or that ask for what we do anyway.
  private static let harmlessKeys = Set(
    keys: """
      $schema version name description id useGitignore gitignoreRoot cache readonly filename
      languageId locale patterns import dictionaries dictionaryDefinitions globRoot enableGlobDot
      reporters failFast numSuggestions suggestionsTimeout suggestionNumChanges maxNumberOfProblems
      maxDuplicateProblems noConfigSearch usePnP pnpFiles features loadDefaultConfiguration
      """)
  /// cspell's names for patterns that cover what we skip anyway, in lower case.
  private static let skippedPatterns = Set(
    keys: """
      Urls Email HexValues HexDigits Base64 Base64SingleLine Base64MultiLine CommitHash CommitHashLink
      CStyleHexValue CSSHexValue EscapeCharacters HashStrings PublicKey RsaCert SshRsa SHA UnicodeRef
      UUID href SpellCheckerDisable SpellCheckerDisableBlock SpellCheckerDisableLine
      SpellCheckerDisableNext SpellCheckerIgnoreInDocSetting
      """.lowercased())
  private static let builtInPatterns = [
    "string": #"/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`/"#,
    "cstylecomment": #"///.*|/\*[\s\S]*?\*//"#, "everything": "/.+/",
    "phpheredoc": #"/<<<['"]?(\w+)[\s\S]*?^\h*\1\b/m"#,
  ]
  /// Patterns may name others. A longer chain would exhaust the stack.
  private static let nameLimit = 1000
  private static let folderVariables = ["${cwd}", "${workspaceFolder}", "${workspaceRoot}"]

  private(set) var imported: ImportedSettings
  private(set) var definitions: Definitions

  init(_ json: JSON, as file: ImportedSettings, inheriting definitions: Definitions) {
    (self.definitions, imported) = (definitions, file)
    let folder = Path.parent(of: file.path) ?? "/"
    let home =
      CSpellImporter.subfolders.contains(Path.name(of: folder)) ? Path.parent(of: folder) : nil
    imported.patternRoot = json["globRoot"].string.map(absolute) ?? home ?? folder
    imported.extraChecks = [.checkIdentifiers]
    imported.settings = translated(json)
    self.definitions.wantedDictionaries.formUnion(json["dictionaries"].strings ?? [])
    imported.notUnderstood += Self.imports(in: json).filter { !CSpellImporter.isFile($0) }.map {
      "import \"\($0)\""
    }
  }

  /// The words and languages that an editor holds for cspell, which has dictionaries of its own.
  /// A language that we have none for is left out.
  static func translated(editorSettings json: JSON) -> JSON {
    var result: JSON = [:]
    let words = ["words", "userWords"].flatMap { json[$0].array?.compactMap(\.string) ?? [] }
    add(words: words, to: &result)
    result.add(languages(in: json["language"]).filter(Configuration.isInstalled), to: .languages)
    return result
  }

  static func imports(in json: JSON) -> [String] { json["import"].oneOrMoreStrings ?? [] }

  /// cspell is run where its settings are, so that is what `${cwd}` stands for.
  private func absolute(_ path: String) -> String {
    guard let variable = Self.folderVariables.first(where: path.hasPrefix) else {
      return Path.absolute(path, from: Path.parent(of: imported.path) ?? "/")
    }
    return Path.absolute("." + path.dropFirst(variable.count), from: imported.origin.folder)
  }

  private mutating func translated(_ json: JSON) -> JSON {
    var result: JSON = [:]
    for pattern in json["patterns"].array ?? [] {
      definitions.patterns[(pattern["name"].string ?? "").lowercased()] = pattern["pattern"]
    }
    let inline = dictionaries(in: json, addingListsTo: &result).flatMap { list in
      ["words", "ignoreWords", "flagWords"].map { JSON.Member($0, list[$0]) }
    }
    for member in (json.members ?? []) + inline where !member.value.isNull && member.value != [] {
      translate(member, into: &result)
    }
    return result
  }

  /// A name without a definition is one of cspell's bundled lists; our vocabulary stands in.
  private mutating func dictionaries(in json: JSON, addingListsTo result: inout JSON) -> [JSON] {
    var names = json["dictionaries"].strings ?? []
    for var definition in json["dictionaryDefinitions"].array ?? [] {
      guard let name = definition["name"].string else { continue }
      definition["path"] = JSON(
        definition["path"].string.map {
          $0.hasPrefix("~") || $0.contains("://") ? $0 : absolute($0)
        })
      definitions.dictionaries[name] = definition
      let isWanted = definition["addWords"] == true || definitions.wantedDictionaries.contains(name)
      if isWanted, !names.contains(name) { names.append(name) }
    }
    let used = names.compactMap { definitions.dictionaries[$0] }
    for list in used.compactMap(\.["path"].string) {
      if !list.hasPrefix("/") {
        imported.notUnderstood.append("the dictionary \(list), which is outside the project")
      } else if list.hasSuffix(".gz") || list.hasSuffix(".trie") {
        imported.notUnderstood.append("the compiled dictionary \(Path.name(of: list))")
      } else {
        result.add([list], to: .wordLists)
      }
    }
    return used
  }

  private mutating func translate(_ member: JSON.Member, into result: inout JSON) {
    let strings = member.value.array?.compactMap(\.string) ?? member.value.oneOrMoreStrings ?? []
    switch member.key {
    case "words", "userWords", "ignoreWords": Self.add(words: strings, to: &result)
    case "flagWords": result.add(strings.map { $0.replacing(":", with: "->") }, to: .flagWords)
    case "ignorePaths": result.add(globs(in: member.value), to: .ignorePaths)
    case "files": imported.defaultFiles += globs(in: member.value)
    case "ignoreRegExpList":
      var seen: Set<String> = []
      result.add(strings.flatMap { patterns(named: $0, seen: &seen) }, to: .ignorePatterns)
    case "language": result.add(Self.languages(in: member.value), to: .languages)
    case "enabled":
      for setting in [Setting.spelling, .grammar] {
        result[setting.rawValue] = member.value == false ? false : "default"
      }
    case "overrides":
      for entry in member.value.array ?? [] {
        result.addOverride(translated(entry), files: globs(in: entry["filename"]))
      }
    case "languageSettings":
      for entry in member.value.array ?? [] {
        result.addOverride(translated(entry), files: Self.globs(ofTypes: entry["languageId"]))
      }
    case "enabledFileTypes", "enableFiletypes": addSwitches(ofTypes: member.value, to: &result)
    case "caseSensitive" where member.value == false,
      "allowCompoundWords" where member.value == false:
      break
    case let key:
      if !Self.harmlessKeys.contains(key) { imported.notUnderstood.append("\"\(key)\"") }
    }
  }

  private static func add(words: [String], to result: inout JSON) {
    result.add(words.filter { !$0.hasPrefix("!") }, to: .words)
    result.add(words.filter { $0.hasPrefix("!") }.map { String($0.dropFirst()) }, to: .flagWords)
  }

  private static func languages(in value: JSON) -> [String] {
    items(in: value).filter { !$0.hasPrefix("lorem") && $0 != "*" }
  }

  private static func items(in value: JSON) -> [String] {
    (value.oneOrMoreStrings ?? []).flatMap { $0.split(separator: ",").map(\.trimmed) }
  }

  /// With `!` before a type, all others.
  private static func globs(ofTypes value: JSON) -> [String] {
    let types = items(in: value)
    let globs = types.flatMap { type in
      PathPatterns.ofFileType(String(type.trimmingPrefix("!"))).map {
        type.hasPrefix("!") ? "!" + $0 : $0
      }
    }
    return (types.allSatisfy { $0.hasPrefix("!") } ? ["*"] : []) + globs
  }

  /// An object of switches, or a list with `!` before the types that are off.
  private func addSwitches(ofTypes value: JSON, to result: inout JSON) {
    let switches =
      value.members
      ?? (value.strings ?? []).map {
        .init(String($0.trimmingPrefix("!")), .bool(!$0.hasPrefix("!")))
      }
    let isOnByDefault = switches.first { $0.key == "*" }?.value != false
    let others = switches.filter { $0.key != "*" && ($0.value == true) != isOnByDefault }
    let types = others.map { isOnByDefault ? $0.key : "!" + $0.key }
    guard !isOnByDefault || !types.isEmpty else { return }
    result.addOverride(
      ["spelling": false, "grammar": false], files: Self.globs(ofTypes: JSON(types)))
  }

  /// Each is a string, or an object with a `glob` and perhaps its `root`.
  private mutating func globs(in value: JSON) -> [String] {
    (value.array ?? [value]).compactMap { entry in
      guard var glob = entry.string ?? entry["glob"].string else { return nil }
      if let root = entry["root"].string {
        glob = Path.join(absolute(root), (glob.contains("/") ? "" : "**/") + glob)
      } else if Self.folderVariables.contains(where: glob.hasPrefix) {
        glob = absolute(glob)
      }
      if let below = Path.relative(glob, to: imported.patternRoot), glob.hasPrefix("/") {
        glob = "/" + below
      }
      // `+(md|txt)` becomes `{md,txt}`: such groups list extensions, which do not repeat.
      glob = glob.replacing(#/([@+?*])\(([^()]*)\)/#) {
        "{\($0.2.replacing("|", with: ","))\("?*".contains($0.1) ? "," : "")}"
      }
      guard !glob.contains("!(") else {
        imported.notUnderstood.append("the pattern \(glob)")
        return nil
      }
      return glob
    }
  }

  private func patterns(named written: String, seen: inout Set<String>) -> [String] {
    let (source, name) = (written.trimmed, written.trimmed.lowercased())
    if let defined = definitions.patterns[name]?.oneOrMoreStrings, seen.count < Self.nameLimit,
      seen.insert(name).inserted
    {
      return defined.flatMap { patterns(named: $0, seen: &seen) }
    }
    guard !Self.skippedPatterns.contains(name) else { return [] }
    // cspell ignores letter case in a bare pattern.
    return [Self.builtInPatterns[name] ?? (Pattern.isDelimited(source) ? source : "/\(source)/gim")]
  }
}
