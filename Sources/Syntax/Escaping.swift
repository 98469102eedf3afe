import TextModel

/// How a correction must be written to stay valid where it lands: in the style of its own text, and
/// then in the encodings of the files around that.
package struct Escaping: Equatable, Sendable {
  fileprivate enum Style: UInt8, Sendable {
    case none, doubleQuoted, singleQuoted, singleQuotedByDoubling, shellSingleQuoted,
      rawSingleQuoted
    case html, htmlSingleQuoted, latex, identifier, message, roff, texinfo, pod
  }

  /// How a file writes any text that it embeds.
  enum Encoding: UInt8, Sendable {
    case json = 1
    case backslashes, android, properties, doubledApostrophes, xml
  }

  /// Up to four, innermost first.
  struct Encodings: Equatable, Sendable, ExpressibleByArrayLiteral {
    private var numbers = SIMD4<UInt8>.zero

    init(_ encodings: [Encoding] = []) {
      for (index, encoding) in encodings.enumerated() { numbers[index] = encoding.rawValue }
    }

    init(arrayLiteral encodings: Encoding...) { self.init(encodings) }

    fileprivate var all: [Encoding] {
      numbers.indices.compactMap { Encoding(rawValue: numbers[$0]) }
    }
  }

  private let style: Style
  var encodings = Encodings()

  private init(_ style: Style) { self.style = style }

  package static let none = Escaping(.none)
  /// A string in which an apostrophe stands for itself.
  package static let doubleQuoted = Escaping(.doubleQuoted)
  /// `'isn\'t'`
  package static let singleQuoted = Escaping(.singleQuoted)
  /// `'isn''t'`, as in SQL and YAML.
  package static let singleQuotedByDoubling = Escaping(.singleQuotedByDoubling)
  /// `'isn'\''t'`
  package static let shellSingleQuoted = Escaping(.shellSingleQuoted)
  /// A string that cannot hold an apostrophe.
  package static let rawSingleQuoted = Escaping(.rawSingleQuoted)
  package static let html = Escaping(.html)
  package static let htmlSingleQuoted = Escaping(.htmlSingleQuoted)
  package static let latex = Escaping(.latex)
  package static let identifier = Escaping(.identifier)
  /// It keeps the mark of an access key.
  static let message = Escaping(.message)
  static let roff = Escaping(.roff)
  static let texinfo = Escaping(.texinfo)
  static let pod = Escaping(.pod)

  /// The source text to put in place of `original`, or nil if `correction` cannot be written here.
  package func source(for correction: String, replacing original: String) -> String? {
    var source = ""
    for scalar in correction.unicodeScalars {
      let written =
        scalar == "'"
        ? style.apostrophe(replacing: original) : style.source(for: scalar, like: original)
      guard let written else { return nil }
      source += written
    }
    if style == .message { source = Self.keepingAccessKey(of: original, in: source) }
    return encodings.all.reduce(source) { text, encoding in
      text.unicodeScalars.map { encoding.source(for: $0, like: original) }.joined()
    }
  }

  /// The mark goes before the same letter or, where that is gone, before the first.
  private static func keepingAccessKey(of original: String, in correction: String) -> String {
    let word = original.replacing("&amp;", with: "&").replacing("\\u0026", with: "&")
    guard
      let place = word.firstIndex(where: { "_~".contains($0) || $0 == "&" && !word.contains(";") })
    else { return correction }
    let key = word[place...].dropFirst().first?.lowercased()
    var marked = correction
    marked.insert(
      word[place], at: correction.firstIndex { $0.lowercased() == key } ?? correction.startIndex)
    return marked
  }
}

extension Escaping.Style {
  fileprivate func apostrophe(replacing original: String) -> String? {
    if self == .identifier { return nil }
    if original.unicodeScalars.contains("’") || original.contains("\\u2019") { return "’" }
    // In a message, an entity belongs to the XML around it.
    if self != .message, let entity = Entity.apostrophe(in: original) { return entity }
    switch self {
    case .singleQuoted: return "\\'"
    case .singleQuotedByDoubling: return "''"
    case .shellSingleQuoted: return "'\\''"
    case .rawSingleQuoted: return nil
    case .htmlSingleQuoted: return "&#39;"
    case .roff:
      return ["\\(aq", "\\(cq", "\\*(Aq", "\\[aq]", "\\[cq]"].first(where: original.contains) ?? "'"
    default: return "'"
    }
  }

  fileprivate func source(for scalar: Unicode.Scalar, like original: String) -> String? {
    func isOne(of characters: String) -> Bool { characters.unicodeScalars.contains(scalar) }
    // Where the word was all ASCII, the file may be in any encoding.
    let needsName = !scalar.isASCII && original.unicodeScalars.allSatisfy(\.isASCII)
    switch self {
    case .none: break
    case .identifier: if !scalar.properties.isAlphabetic { return nil }
    case .doubleQuoted, .singleQuoted, .singleQuotedByDoubling, .shellSingleQuoted,
      .rawSingleQuoted:
      // Each has a meaning in some language's strings, and none belongs to a word.
      if isOne(of: "\"\\`$\n\r") { return nil }
    case .message: if isOne(of: "{}%<>&$|#:\n\r") { return nil }
    case .html, .htmlSingleQuoted: if isOne(of: "&<>\"") { return "&#\(scalar.value);" }
    case .latex:
      if isOne(of: "&%$#_{}") { return "\\\(scalar)" }
      if original.utf8.contains(UInt8(ascii: "\\")), let command = LaTeXAccents.command(for: scalar)
      {
        return command
      }
    case .roff:
      if isOne(of: "\\\"\n\r") { return nil }
      if needsName, original.contains("\\") {
        return "\\[u\(scalar.value.hexadecimal.uppercased())]"
      }
    case .texinfo: if isOne(of: "@{}") { return "@\(scalar)" }
    case .pod: if needsName || isOne(of: "<>") { return "E<\(scalar.value)>" }
    }
    return String(scalar)
  }
}

extension Escaping.Encoding {
  fileprivate func source(for scalar: Unicode.Scalar, like original: String) -> String {
    switch (self, scalar) {
    case (.xml, "&"): return "&amp;"
    case (.xml, "<"): return "&lt;"
    case (.xml, ">"): return "&gt;"
    case (.doubledApostrophes, "'"): return "''"
    case (.xml, _), (.doubledApostrophes, _): return String(scalar)
    case (_, "\\"), (.android, "'"), (.android, "\""), (.json, "\""), (.backslashes, "\""):
      return "\\\(scalar)"
    case (_, "\n"): return "\\n"
    default:
      // Java may read its properties as Latin-1.
      let isASCIIOnly =
        original.contains("\\u")
        || self == .properties && original.unicodeScalars.allSatisfy(\.isASCII)
      guard scalar.value < 0x20 || !scalar.isASCII && isASCIIOnly else { return String(scalar) }
      return String(scalar).utf16.map { "\\u" + $0.hexadecimal }.joined()
    }
  }
}

extension BinaryInteger {
  /// With four digits or more.
  fileprivate var hexadecimal: String {
    let digits = String(self, radix: 16)
    return String(repeating: "0", count: max(0, 4 - digits.count)) + digits
  }
}
