import JSONValue
import Syntax
import TextModel

extension Setting {
  /// What is wrong with `value`, if anything.
  func complaint(about value: JSON) -> String? {
    switch kind {
    case .toggle:
      return value.bool != nil || value == "default" ? nil : "must be true, false or \"default\""
    case .choice(let choices):
      return value.string.map(choices.contains) == true ? nil : "must be \(Self.list(choices))"
    case .list:
      return value.strings?.isEmpty == false ? nil : "must be a list of one or more strings"
    case .additions(let allowed):
      guard let strings = value.strings else { return "must be a list of strings" }
      return Self.complaint(about: strings, allowed: allowed)
    case .table(let keys, let values):
      guard let members = value.members, let texts = JSON.array(members.map(\.value)).strings else {
        // Lua cannot tell an empty object from an empty list.
        return value == [] ? nil : "must be an object whose values are strings"
      }
      if self == .fileTypes, let stray = texts.first(where: { FileType(languageID: $0) == nil }) {
        let nearest = stray.nearest(among: FileType.all.flatMap(\.languageIDs)) ?? ""
        return "has \"\(stray)\", which is no file type; did you mean \"\(nearest)\"?"
      }
      return Self.complaint(about: members.map(\.key), allowed: keys)
        ?? Self.complaint(about: texts, allowed: values)
    case .overrides:
      let isValid = value.array?.allSatisfy { $0["files"].oneOrMoreStrings != nil } == true
      return isValid ? nil : "must be a list of objects, each with \"files\""
    }
  }

  private static func complaint(about strings: [String], allowed: [String]?) -> String? {
    guard let allowed, let stray = strings.first(where: { !allowed.contains($0) }) else {
      return nil
    }
    return "has \"\(stray)\" where it takes \(list(allowed))"
  }

  private static func list(_ choices: [String]) -> String {
    choices.map { "\"\($0)\"" }.joined(separator: " or ")
  }
}

extension JSON {
  var oneOrMoreStrings: [String]? { string.map { [$0] } ?? strings }
}

extension String {
  /// The name that this is likeliest to be a slip for.
  package func nearest(among names: [String]) -> String? {
    let typed = Array(lowercased().utf8.prefix(64))
    func distance(_ name: String) -> Int {
      Array(name.lowercased().utf8).editDistance(to: typed)
    }
    return names.min { distance($0) < distance($1) }
  }
}
