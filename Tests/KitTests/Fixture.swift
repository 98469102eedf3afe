import JSONValue
import SpellwrightKit
import TestSupport
import TextModel

func makeChecker(_ settings: JSON = [:], mode: SpellChecker.Mode = .standard) -> SpellChecker {
  let checker = SpellChecker(
    user: UserFolders(environment: ["XDG_CACHE_HOME": Repository.cacheHome]), mode: mode)
  checker.withSettings { $0.setEditorSettings(settings) }
  return checker
}

func makeDocument(_ text: String, named name: String = "a.md", settings: JSON = [:]) -> Document {
  var document = makeChecker(settings).makeDocument(
    Array(text.utf8), path: nil, name: name, audience: .editor)
  document.check()
  return document
}

extension Document {
  var string: String { text[0..<text.bytes.count] }

  /// The text with «marks» around each finding.
  var marked: String {
    let edits = findings.map { TextEdit($0.range, "«\(text[$0.range])»") }
    return String(decoding: text.bytes.applying(edits), as: UTF8.self)
  }

  /// Types at the end as an editor does, applying the substitutions after each trigger.
  mutating func type(_ keys: String) {
    for key in keys {
      let end = text.bytes.count
      apply(TextEdit(end..<end, String(key)))
      guard Self.substitutionTriggers.contains(String(key)) else { continue }
      check()
      for edit in takeSubstitutions(trigger: text.bytes.count, isEnter: key == "\n").reversed() {
        apply(edit)
      }
    }
  }
}
