import JSONValue
import Platform

extension ImportedSettings {
  /// Other tools' files as one settings file in `root`, and what had to be left out.
  package static func carriedOver(_ files: [ImportedSettings], to root: String) -> (
    settings: JSON, leftOut: [String]
  ) {
    let export = Export(files, to: root)
    return (export.json, export.leftOut)
  }
}

/// The settings of a folder below the root become overrides.
private struct Export {
  private let root: String
  private var merged = SettingValues()
  /// An object with only `overrides`.
  private var overrides: JSON = [:]
  private(set) var leftOut: [String] = []

  init(_ files: [ImportedSettings], to root: String) {
    self.root = root
    for file in files { add(file) }
    merged.values[.overrides] = overrides["overrides"]
  }

  /// What differs from the defaults.
  var json: JSON {
    .object(
      Setting.allCases.compactMap { setting in
        guard let value = merged.values[setting], !value.isNull, value != setting.defaultValue,
          value != "default"
        else { return nil }
        return JSON.Member(setting.rawValue, Self.withoutRepeats(value))
      })
  }

  private static func withoutRepeats(_ value: JSON) -> JSON {
    // After an exception, a repeated pattern means something.
    let hasExceptions = value.strings?.contains { $0.hasPrefix("!") } == true
    guard let entries = value.array, !hasExceptions else { return value }
    var seen: Set<JSON> = []
    return .array(entries.filter { seen.insert($0).inserted })
  }

  private mutating func add(_ file: ImportedSettings) {
    leftOut += file.notUnderstood.map { "\($0) in \(Path.route(to: file.path, from: root))" }
    var json = file.settings
    if !file.defaultFiles.isEmpty {
      let others =
        ["*"] + file.defaultFiles.map { $0.hasPrefix("!") ? "\($0.dropFirst())" : "!" + $0 }
      json["ignorePaths"] = JSON(others + (json["ignorePaths"].strings ?? []))
    }
    json = file.rebased(file.usable(json, leftOut: &leftOut), to: root)
    if let below = Path.relative(file.origin.folder, to: root), !below.isEmpty {
      merged.merge(SettingValues([.ignorePaths: JSON(json["ignorePaths"].strings ?? [])]))
      json["ignorePaths"] = .null
      overrides.addOverride(json, files: ["/" + PathPatterns.literal(below) + "/"])
    } else {
      merged.merge(SettingsLayer(json, source: file.path, folder: root, isTrusted: false).settings)
    }
    for var entry in json["overrides"].array ?? [] {
      entry = file.rebased(file.usable(entry, leftOut: &leftOut), to: root)
      let files = entry["files"].strings ?? []
      entry["files"] = .null
      overrides.addOverride(entry, files: files)
    }
  }
}

extension ImportedSettings {
  /// Less what is only a warning in their file, but would be an error in ours.
  fileprivate func usable(_ json: JSON, leftOut: inout [String]) -> JSON {
    let tests: [Setting: (String) -> Bool] = [
      .ignorePatterns: { (try? Pattern(written: $0)) != nil },
      .ignorePaths: { PathPatterns([$0], in: "/").failures.isEmpty },
      .wordLists: { (try? origin.project.requireInside($0)) != nil && FileStamp($0) != nil },
      .languages: Configuration.isInstalled,
    ]
    var json = json
    for setting in Setting.allCases {
      guard let isUsable = tests[setting], let entries = json[setting.rawValue].strings else {
        continue
      }
      leftOut += entries.filter { !isUsable($0) }.map {
        setting == .wordLists
          ? "the word list \(Path.route(to: $0, from: origin.folder))"
          : "\($0) of \"\(setting.rawValue)\""
      }
      json[setting.rawValue] = .null
      json.add(entries.filter(isUsable), to: setting)
    }
    return json
  }

  /// With paths and patterns that start from `root`.
  fileprivate func rebased(_ json: JSON, to root: String) -> JSON {
    var json = json
    json["wordLists"] =
      json["wordLists"].strings.map { JSON($0.map { Path.route(to: $0, from: root) }) } ?? .null
    guard patternRoot != root else { return json }
    for key in ["ignorePaths", "files"] {
      json[key] =
        json[key].oneOrMoreStrings.map { JSON($0.compactMap { rebased(pattern: $0, to: root) }) }
        ?? .null
    }
    return json
  }

  /// Nil if the pattern can match nothing below `root`.
  private func rebased(pattern written: String, to root: String) -> String? {
    // pre-commit runs at the top of a repository only.
    guard !written.hasPrefix(PathPatterns.regexPrefix) else { return nil }
    let sign = written.hasPrefix("!") ? "!" : ""
    let pattern = written.dropFirst(sign.count)
    let isAnywhere = pattern.hasPrefix("**/") || !pattern.dropLast().contains("/")
    if isAnywhere, Path.relative(root, to: patternRoot) != nil { return written }
    let whole = Path.absolute((isAnywhere ? "**/" : "./") + pattern, from: patternRoot)
    return Path.relative(whole, to: root).map { sign + "/" + $0 }
  }
}
