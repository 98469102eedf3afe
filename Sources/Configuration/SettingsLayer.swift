import JSONValue
import Platform

/// The valid settings of one source.
struct SettingsLayer: Sendable {
  struct Override: Sendable {
    var files: [String]
    var settings: SettingValues
  }

  /// A file's path, or a phrase for messages.
  let source: String
  /// What its relative paths start from; nil for the root of each file's project.
  let folder: String?
  /// False for a project's files.
  let isTrusted: Bool
  var settings = SettingValues()
  private(set) var overrides: [Override] = []
  var problems: [Problem] = []
  /// Nil unless it is another tool's.
  var imported: ImportedSettings?

  init(_ json: JSON, source: String, folder: String?, isTrusted: Bool) {
    self.source = source
    self.folder = folder
    self.isTrusted = isTrusted
    guard json.members != nil || json.isNull else {
      problems = [Problem("\(source): the settings must be an object")]
      return
    }
    settings = validated(json)
    for var entry in settings.values.removeValue(forKey: .overrides)?.array ?? [] {
      let files = entry["files"].oneOrMoreStrings ?? []
      entry["files"] = .null
      if !entry["overrides"].isNull { problems.append(Problem("\(source): overrides cannot nest")) }
      overrides.append(Override(files: files, settings: validated(entry)))
    }
  }

  /// `lastGood` with this layer's complaints if this has mistakes, so that a slip undoes nothing.
  func orLastGood(_ lastGood: inout SettingsLayer?) -> SettingsLayer {
    guard problems.contains(where: \.isError) else {
      lastGood = self
      return self
    }
    var layer = lastGood ?? self
    layer.problems = problems
    return layer
  }

  private mutating func validated(_ json: JSON) -> SettingValues {
    var settings = SettingValues()
    for member in json.members ?? [] where member.key != "$schema" && !member.value.isNull {
      let subject = "\(source): \"\(member.key)\""
      guard let setting = Setting(rawValue: member.key) else {
        let nearest = member.key.nearest(among: Setting.allCases.map(\.rawValue)) ?? ""
        problems.append(Problem("\(subject) is not a setting; did you mean \"\(nearest)\"?"))
        continue
      }
      if let complaint = setting.complaint(about: member.value) {
        problems.append(Problem("\(subject) \(complaint)"))
      } else if setting.isTypingTrait && !isTrusted {
        let reason = "is ignored: only your own settings can change what you type"
        problems.append(Problem("\(subject) \(reason)", isError: false))
      } else {
        settings.values[setting] = member.value
      }
    }
    return settings
  }
}
