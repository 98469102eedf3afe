import JSONValue

/// An editor's settings: ours, and those of cspell's extension, which it may pass along.
struct EditorLayers: Sendable {
  private static let cSpellKey = "cSpell"

  let own: SettingsLayer
  /// Every setting of ours outranks these.
  let cSpell: SettingsLayer?

  init(_ json: JSON, source: String, lastGood: inout SettingsLayer?) {
    let ours = json.members.map { JSON.object($0.filter { $0.key != Self.cSpellKey }) } ?? json
    let layer = SettingsLayer(ours, source: source, folder: nil, isTrusted: true)
    var own = layer.orLastGood(&lastGood)
    // Turning a typing trait off must work whatever else is wrong.
    own.settings.values.merge(layer.settings.values.filter(\.key.isTypingTrait)) { $1 }
    self.own = own

    let translated = CSpellSettings.translated(editorSettings: json[Self.cSpellKey])
    var cSpell = SettingsLayer(
      translated, source: "cSpell's \(source)", folder: nil, isTrusted: false)
    // They were written for another tool, so they are not ours to find fault with.
    cSpell.problems = []
    self.cSpell = cSpell.settings.values.isEmpty ? nil : cSpell
  }
}
