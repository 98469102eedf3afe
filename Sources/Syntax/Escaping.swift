/// How a correction must be written to stay valid where it lands.
package enum Escaping: UInt8, Sendable {
  case none
  /// A string in which an apostrophe stands for itself.
  case doubleQuoted
  /// `'isn\'t'`
  case singleQuoted
  /// `'isn''t'`, as in SQL and YAML.
  case singleQuotedByDoubling
  /// `'isn'\''t'`
  case shellSingleQuoted
  /// A string that cannot hold an apostrophe.
  case rawSingleQuoted
  case html
  case htmlSingleQuoted
  case latex
  case identifier

  /// The source text to put in place of `original`, or nil if `correction` cannot be written here.
  package func source(for correction: String, replacing original: String) -> String? {
    var source = ""
    for scalar in correction.unicodeScalars {
      let written =
        scalar == "'" ? apostrophe(replacing: original) : self.source(for: scalar, like: original)
      guard let written else { return nil }
      source += written
    }
    return source
  }

  private func apostrophe(replacing original: String) -> String? {
    if self == .identifier { return nil }
    if original.unicodeScalars.contains("’") { return "’" }
    if let entity = Entity.apostrophe(in: original) { return entity }
    switch self {
    case .singleQuoted: return "\\'"
    case .singleQuotedByDoubling: return "''"
    case .shellSingleQuoted: return "'\\''"
    case .rawSingleQuoted: return nil
    case .htmlSingleQuoted: return "&#39;"
    case .none, .doubleQuoted, .html, .latex, .identifier: return "'"
    }
  }

  private func source(for scalar: Unicode.Scalar, like original: String) -> String? {
    switch self {
    case .none: break
    case .identifier: if !scalar.properties.isAlphabetic { return nil }
    case .doubleQuoted, .singleQuoted, .singleQuotedByDoubling, .shellSingleQuoted,
      .rawSingleQuoted:
      // Each has a meaning in some language's strings, and none belongs to a word.
      if "\"\\`$\n\r".unicodeScalars.contains(scalar) { return nil }
    case .html, .htmlSingleQuoted:
      if "&<>\"".unicodeScalars.contains(scalar) { return "&#\(scalar.value);" }
    case .latex:
      if "&%$#_{}".unicodeScalars.contains(scalar) { return "\\\(scalar)" }
      if original.utf8.contains(UInt8(ascii: "\\")), let command = LaTeXAccents.command(for: scalar)
      {
        return command
      }
    }
    return String(scalar)
  }
}
