import TextModel

/// The commands that write letters.
enum LaTeXAccents {
  private static let accents: [String: String] = [
    "`": "\u{300}", "'": "\u{301}", "^": "\u{302}", "~": "\u{303}", "=": "\u{304}", "u": "\u{306}",
    ".": "\u{307}", "\"": "\u{308}", "r": "\u{30A}", "H": "\u{30B}", "v": "\u{30C}", "d": "\u{323}",
    "c": "\u{327}", "k": "\u{328}",
  ]
  private static let letters: [String: String] = [
    "ss": "ß", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "aa": "å", "AA": "Å", "o": "ø", "O": "Ø",
    "l": "ł", "L": "Ł", "i": "ı",
  ]

  /// The letter that the command between the offsets writes, and where its source ends.
  static func letter(in text: Bytes, nameStart: Int, nameEnd: Int) -> (letter: String, end: Int)? {
    guard nameEnd - nameStart <= 2 else { return nil }
    let name = text.slice(nameStart, nameEnd).string
    if let letter = letters[name] {
      // TeX drops the space after a command's name, so the word goes on.
      let joins = text[nameEnd] == " " && text[nameEnd + 1].isLower
      return (letter, nameEnd + (text.has("{}", at: nameEnd) ? 2 : joins ? 1 : 0))
    }
    guard let accent = accents[name] else { return nil }
    let isBraced = text[nameEnd] == "{"
    var base =
      isBraced || (text[nameStart].isLetter && text[nameEnd] == " ") ? nameEnd + 1 : nameEnd
    let isDotless = text.has("\\i", at: base) || text.has("\\j", at: base)
    if isDotless { base += 1 }
    var end = base + 1
    if isDotless, !isBraced { end += text.has("{}", at: end) ? 2 : text[end] == " " ? 1 : 0 }
    guard text[base].isLetter, !isBraced || text[end] == "}",
      let letter = Entity.composed(text.slice(base, base + 1).string, accent: accent)
    else { return nil }
    return (letter, isBraced ? end + 1 : end)
  }

  static func command(for letter: Unicode.Scalar) -> String? {
    if let name = letters.first(where: { $0.value == String(letter) })?.key { return "\\\(name){}" }
    let parts = Normalization.decomposed.applied(to: String(letter).utf8)
    let accent = String(decoding: parts.dropFirst(), as: UTF8.self)
    guard let name = accents.first(where: { $0.value == accent })?.key, parts[0].isLetter else {
      return nil
    }
    let base = Unicode.Scalar(parts[0])
    return name.utf8.allSatisfy(\.isLetter) ? "\\\(name){\(base)}" : "\\\(name)\(base)"
  }
}
