import JSONValue

/// The JSON schema and the reference table, both made from `Setting`.
package enum SettingsReference {
  package static var schema: JSON {
    let own = Setting.allCases.map { JSON.Member($0.rawValue, schema(of: $0)) }
    return [
      "$schema": "http://json-schema.org/draft-07/schema#",
      "title": "Spellwright settings",
      "type": "object",
      "allowComments": true,
      "allowTrailingCommas": true,
      "additionalProperties": false,
      "properties": .object([.init("$schema", ["type": "string"])] + own),
    ]
  }

  package static var table: String {
    let rows = Setting.allCases.map { setting in
      let trait = setting.isTypingTrait ? " A typing trait." : ""
      let cells = ["`\(setting.rawValue)`", defaultText(of: setting), valuesText(of: setting)]
      return "| " + (cells + [setting.summary + trait]).joined(separator: " | ") + " |\n"
    }
    return "| Key | Default | Values | Meaning |\n|---|---|---|---|\n" + rows.joined()
  }

  private static func schema(of setting: Setting) -> JSON {
    func text(_ allowed: [String]?) -> JSON {
      allowed.map { ["type": "string", "enum": JSON($0)] } ?? ["type": "string"]
    }
    var schema: JSON
    switch setting.kind {
    case .toggle: schema = ["enum": [true, false, "default"]]
    case .choice(let choices): schema = text(choices)
    case .list: schema = ["type": "array", "items": text(nil), "minItems": 1]
    case .additions(let allowed): schema = ["type": "array", "items": text(allowed)]
    case .table(let keys, let values):
      schema = ["type": "object", "additionalProperties": text(values)]
      schema["propertyNames"] = keys.map { ["enum": JSON($0)] } ?? .null
    case .overrides:
      let files: JSON = ["type": ["string", "array"], "items": text(nil)]
      let inner = Setting.allCases.filter { $0 != .overrides }.map {
        JSON.Member($0.rawValue, ["$ref": "#/properties/\($0.rawValue)"])
      }
      let entry: JSON = [
        "type": "object", "required": ["files"], "additionalProperties": false,
        "properties": .object([.init("files", files)] + inner),
      ]
      schema = ["type": "array", "items": entry]
    }
    schema["default"] = setting.defaultValue
    schema["description"] = .string(setting.summary)
    schema["x-typingTrait"] = setting.isTypingTrait ? true : .null
    return schema
  }

  private static func defaultText(of setting: Setting) -> String {
    guard setting.defaultValue == "default" else { return "`\(setting.defaultValue)`" }
    return setting == .grammar ? "on in prose and comments" : "on in prose, off in code"
  }

  private static func valuesText(of setting: Setting) -> String {
    func quoted(_ names: [String]) -> String { names.map { "`\($0)`" }.joined(separator: ", ") }
    return switch setting.kind {
    case .toggle: "switch"
    case .choice(let choices): quoted(choices)
    case .list: "list"
    case .additions(let allowed): allowed.map { "list of " + quoted($0) } ?? "list; adds up"
    case .table(let keys?, let values?): "\(quoted(keys)) to \(quoted(values))"
    case .table: "object"
    case .overrides: "list of objects"
    }
  }
}
