import JSONValue
import Platform

struct TyposImporter: SettingsImporter {
  /// They ask for what we do anyway, or for less.
  private static let harmlessKeys = Set(
    keys: """
      binary unicode ignore-hex identifier-leading-digits extend-glob ignore-hidden ignore-files
      ignore-dot ignore-vcs ignore-global ignore-parent check-filename check-file force-exclude hidden
      write-changes w diff format color sort no-check-filenames isolated quiet q verbose v
      """)
  private static let valueOptions: [String: Character?] = [
    "config": "c", "exclude": nil, "locale": nil, "format": nil, "color": nil,
  ]

  var fileNames: [String] { ["typos.toml", "_typos.toml", ".typos.toml"] }
  var markerNames: [String] {
    fileNames + ["Cargo.toml", "pyproject.toml", PreCommitHook.fileName]
  }

  var differences: [String] {
    [
      "Any misspelling in prose, comments and strings is reported, not only those of a list.",
      "Identifiers and file names are not checked. See \"checkIdentifiers\" and \"checkFileNames\".",
      "Hidden files are checked, unless git ignores them.",
    ]
  }

  func settingsFiles(in folder: String, files: inout SourceFiles) -> [String] {
    let own = fileNames.filter(files.markers(in: folder).contains).map { Path.join(folder, $0) }
    let shared = ["Cargo.toml", "pyproject.toml"].flatMap {
      files.shared($0, in: folder, mentioning: "typos") { Self.section(ofShared: $0) != nil }
    }
    return (own + shared).prefix(1) + PreCommitHook.file(of: .typos, in: folder, files: &files)
  }

  private static func section(ofShared json: JSON) -> JSON? {
    [json["workspace"]["metadata"], json["package"]["metadata"], json["tool"]].map(\.["typos"])
      .first { !$0.isNull }
  }

  func read(_ file: OtherToolFile, files: inout SourceFiles) -> [ImportedSettings] {
    var imported = ImportedSettings(file)
    imported.extraChecks = [.checkIdentifiers, .checkFileNames]
    do {
      let json = try files.settings(at: file.path, confinedTo: file.project)
      guard Path.name(of: file.path) == PreCommitHook.fileName else {
        Self.translate(Self.section(ofShared: json) ?? json, into: &imported)
        return [imported]
      }
      for hook in PreCommitHook.all(of: .typos, in: json) {
        hook.addFileFilters(to: &imported)
        for option in hook.options(takingValues: Self.valueOptions) {
          try translate(option, into: &imported, files: &files)
        }
      }
    } catch {
      imported.fail(error)
    }
    return [imported]
  }

  private func translate(
    _ option: JSON.Member, into imported: inout ImportedSettings, files: inout SourceFiles
  ) throws(Failure) {
    switch option.key {
    case "config":
      let origin = imported.origin
      let path = Path.absolute(option.value.string ?? "", from: origin.folder)
      guard !settingsFiles(in: origin.folder, files: &files).contains(path) else { return }
      let json = try files.settings(at: path, confinedTo: origin.project)
      Self.translate(Self.section(ofShared: json) ?? json, into: &imported)
    case "exclude":
      imported.settings.add(option.value.oneOrMoreStrings ?? [], to: .ignorePaths)
    case "no-check-filenames": imported.extraChecks.remove(.checkFileNames)
    default: Self.translate(["default": .object([option])], into: &imported)
    }
  }

  private static func translate(_ json: JSON, into imported: inout ImportedSettings) {
    var notUnderstood = (json.members ?? []).map(\.key).filter {
      !["default", "files", "type"].contains($0)
    }
    add(json["files"], to: &imported.settings, notUnderstood: &notUnderstood)
    add(json["default"], to: &imported.settings, notUnderstood: &notUnderstood)
    if json["default"]["check-filename"] == false { imported.extraChecks.remove(.checkFileNames) }
    for type in json["type"].members ?? [] {
      let added = type.value["extend-glob"].strings ?? []
      let files = PathPatterns.ofFileType(type.key) + added
      var settings: JSON = [:]
      add(type.value, to: &settings, notUnderstood: &notUnderstood)
      if type.value["check-file"] == false {
        imported.settings.add(files, to: .ignorePaths)
      } else {
        imported.settings.addOverride(settings, files: files)
      }
    }
    imported.notUnderstood += notUnderstood.map { "\"\($0)\"" }
  }

  private static func add(_ table: JSON, to settings: inout JSON, notUnderstood: inout [String]) {
    for member in table.members ?? [] {
      let strings = member.value.oneOrMoreStrings ?? []
      switch member.key {
      case "extend-exclude": settings.add(strings, to: .ignorePaths)
      case "extend-words", "extend-identifiers":
        addCorrections(member.value, areWords: member.key == "extend-words", to: &settings)
      case "extend-ignore-re":
        settings.add(strings.map { "/\(withoutCRLFFlag($0))/" }, to: .ignorePatterns)
      case "extend-ignore-identifiers-re", "extend-ignore-words-re":
        settings.add(strings.map(patternOfNames), to: .ignorePatterns)
      case "locale":
        let regions = strings.flatMap { $0.split(separator: "-").dropFirst() }
        settings.add(regions.map { "en_" + $0.uppercased() }, to: .languages)
      case let key: if !harmlessKeys.contains(key) { notUnderstood.append(key) }
      }
    }
  }

  /// typos accepts a word whose correction is itself, and forbids any other.
  private static func addCorrections(_ table: JSON, areWords: Bool, to settings: inout JSON) {
    func isKept(_ member: JSON.Member) -> Bool {
      member.value.string?.lowercased() == member.key.lowercased()
    }
    let members = table.members ?? []
    let kept = members.filter(isKept).map(\.key)
    let isWord = { (name: String) in areWords || name.dropFirst().allSatisfy(\.isLowercase) }
    settings.add(kept.filter(isWord), to: .words)
    settings.add(
      Pattern.alternations(of: kept.filter { !isWord($0) }).map { "\\b\($0)\\b" },
      to: .ignorePatterns)
    settings.add(
      members.filter { !isKept($0) }.map { member in
        member.value.string.flatMap { $0.isEmpty ? nil : "\(member.key)->\($0)" } ?? member.key
      }, to: .flagWords)
  }

  /// Rust's `R` makes `$` respect CRLF, as ours always does. To PCRE2 it means recursion.
  private static func withoutCRLFFlag(_ pattern: String) -> String {
    pattern.replacing(#/\(\?([a-zU]*)R([a-zU]*[):])/#) { "(?\($0.1)\($0.2)" }
  }

  /// typos tries such a pattern on each name alone, so its anchors and dots stay inside one.
  private static func patternOfNames(_ pattern: String) -> String {
    let inName = withoutCRLFFlag(pattern).replacing(#/\\.|\[\^?(?:\\.|[^\]])*\]|[.^$]/#) {
      [".": #"\w"#, "^": #"(?<![^\W_])"#, "$": #"(?![^\W_])"#][$0.output] ?? String($0.output)
    }
    return #"\b\w*?(?:"# + inName + #")\w*"#
  }
}
