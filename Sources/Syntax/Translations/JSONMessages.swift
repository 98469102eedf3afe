/// Locale files in JSON: plain ones, those of browser extensions, and Flutter's `.arb`.
struct JSONMessages: JSONFormat {
  /// Beside a `message`, these are for translators or for programs.
  private static let noteKeys: Set = ["description", "comment", "context", "note", "notes"]
  private static let dataKeys: Set = ["placeholders", "id", "key", "$schema", "hash"]

  private var language: String?
  /// Whether an object has been seen that holds a `message` and facts about it.
  private var wrapsMessages = false

  mutating func note(_ value: String, at path: [String]) {
    if path == ["@@locale"] { language = value }
  }

  mutating func embedding(
    forValueAt path: [String], isArray: Bool, offset: Int, on output: inout ScanOutput
  ) -> Embedding? {
    guard !isArray, let key = path.last, Self.dataKeys.isDisjoint(with: path.dropFirst()),
      path != ["$schema"]
    else { return nil }
    let language = language ?? output.pathLanguage
    if path.count == 2, key == "message" || key == "defaultMessage" { wrapsMessages = true }
    let isMetadata = path[0].hasPrefix("@")
    guard isMetadata || wrapsMessages && path.count == 2 && Self.noteKeys.contains(key) else {
      return .message(in: language, .json)
    }
    return Self.noteKeys.contains(key) && LocaleName.isSource(language) ? .note(.json) : nil
  }
}
