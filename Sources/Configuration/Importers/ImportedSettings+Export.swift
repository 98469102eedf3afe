import JSONValue
import Platform

extension ImportedSettings {
  /// A file's settings and those of its imports, as one settings file in `root`.
  package static func carriedOver(_ files: [ImportedSettings], to root: String) -> JSON {
    var (merged, overrides): (SettingValues, [JSON]) = (SettingValues(), [])
    for file in files {
      let json = file.rebased(file.settings, to: root)
      merged.merge(SettingsLayer(json, source: file.path, folder: root, isTrusted: false).settings)
      overrides += (json["overrides"].array ?? []).map { file.rebased($0, to: root) }
    }
    if !overrides.isEmpty { merged.values[.overrides] = .array(overrides) }
    return .object(
      Setting.allCases.compactMap { setting in
        merged.values[setting].map { .init(setting.rawValue, $0) }
      })
  }

  private func rebased(_ json: JSON, to root: String) -> JSON {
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
    let sign = written.hasPrefix("!") ? "!" : ""
    let pattern = written.dropFirst(sign.count)
    let isAnywhere = pattern.hasPrefix("**/") || !pattern.dropLast().contains("/")
    if isAnywhere, Path.relative(root, to: patternRoot) != nil { return written }
    let whole = Path.absolute((isAnywhere ? "**/" : "./") + pattern, from: patternRoot)
    return Path.relative(whole, to: root).map { sign + "/" + $0 }
  }
}
