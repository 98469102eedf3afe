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
    return Self.noteKeys.contains(key) && isOriginal(language) ? .note(.json) : nil
  }
}

/// Xcode's string catalogs, which hold every language in one file.
struct StringCatalog: JSONFormat {
  private var sourceLanguage: String?

  mutating func note(_ value: String, at path: [String]) {
    if path == ["sourceLanguage"] { sourceLanguage = value }
  }

  /// A key is the text itself, unless the source language has an entry too.
  func embedding(forKeyAt path: [String]) -> Embedding? {
    path == ["strings"]
      ? Embedding(type: .messageKey, encodings: .init([.json]), language: sourceLanguage) : nil
  }

  func embedding(
    forValueAt path: [String], isArray: Bool, offset: Int, on output: inout ScanOutput
  ) -> Embedding? {
    guard !isArray, path.count >= 3, path[0] == "strings" else { return nil }
    if path.count == 3, path[2] == "comment" { return .note(.json) }
    let isText = path.last == "value" || path.suffix(2) == ["values", ""]
    return path[2] == "localizations" && path.count > 4 && isText
      ? .message(in: path[3], .json) : nil
  }
}
