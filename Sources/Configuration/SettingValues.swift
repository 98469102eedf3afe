import JSONValue

/// The value of each setting as it is written, for merging and showing. `Settings` is for use.
package struct SettingValues: Equatable, Sendable {
  package var values: [Setting: JSON] = [:]

  package init(_ values: [Setting: JSON] = [:]) { self.values = values }

  package subscript(setting: Setting) -> JSON { values[setting] ?? setting.defaultValue }

  func strings(_ setting: Setting) -> [String] { self[setting].strings ?? [] }

  func table(_ setting: Setting) -> [String: String] {
    Dictionary((self[setting].members ?? []).map { ($0.key, $0.value.string ?? "") }) { $1 }
  }

  func isOn(_ setting: Setting, inProse: Bool) -> Bool {
    guard case .toggle(let proseDefault, let codeDefault) = setting.kind else { return false }
    return values[setting]?.bool ?? (inProse ? proseDefault : codeDefault)
  }

  mutating func merge(_ later: SettingValues) {
    for (setting, value) in later.values {
      switch setting.kind {
      case .additions: values[setting] = JSON(strings(setting) + (value.strings ?? []))
      case .table:
        let newer = value.members ?? []
        let keys = Set(newer.map(\.key))
        values[setting] = .object(
          (self[setting].members ?? []).filter { !keys.contains($0.key) } + newer)
      default: values[setting] = value
      }
    }
  }

  /// Every setting but `overrides`, which are already applied.
  package var json: JSON {
    .object(Setting.allCases.filter { $0 != .overrides }.map { .init($0.rawValue, self[$0]) })
  }
}
