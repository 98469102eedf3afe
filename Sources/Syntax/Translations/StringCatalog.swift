/// Xcode's string catalogs, which hold every language in one file.
struct StringCatalog: JSONFormat {
  private var sourceLanguage: String?

  mutating func note(_ value: String, at path: [String]) {
    if path == ["sourceLanguage"] { sourceLanguage = value }
  }

  /// A key is the text itself, unless the source language has an entry too.
  func embedding(forKeyAt path: [String]) -> Embedding? {
    path == ["strings"]
      ? Embedding(type: .messageKey, encodings: [.json], language: sourceLanguage) : nil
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
