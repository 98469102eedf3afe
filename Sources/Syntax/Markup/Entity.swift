import TextModel

/// HTML's character references, as far as they can be part of a word.
enum Entity {
  private static let named: [String: String] = [
    "shy": "\u{AD}", "apos": "'", "rsquo": "’", "szlig": "ß", "aelig": "æ", "AElig": "Æ",
    "oelig": "œ", "OElig": "Œ", "oslash": "ø", "Oslash": "Ø", "eth": "ð", "ETH": "Ð", "thorn": "þ",
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "nbsp": " ", "THORN": "Þ", "lstrok": "ł",
    "Lstrok": "Ł", "dstrok": "đ", "Dstrok": "Đ", "imath": "ı",
  ]
  /// The others are named by a letter and its accent.
  private static let accents: [String: String] = [
    "grave": "\u{300}", "acute": "\u{301}", "circ": "\u{302}", "tilde": "\u{303}",
    "macr": "\u{304}", "breve": "\u{306}", "dot": "\u{307}", "uml": "\u{308}", "ring": "\u{30A}",
    "dblac": "\u{30B}", "caron": "\u{30C}", "cedil": "\u{327}", "ogon": "\u{328}",
  ]

  /// Masks the reference at `start`, if there is one, and returns its end.
  static func mask(at start: Int, in text: Bytes, on masked: MaskedText) -> Int? {
    decoded(at: start, in: text).map { masked.decode($0.text ?? " ", start, $0.end) }
  }

  /// The end of the reference at `start`, if there is one, and what it stands for, if that is known.
  static func decoded(at start: Int, in text: Bytes) -> (text: String?, end: Int)? {
    let isNumeric = text[start + 1] == "#"
    let first = start + (isNumeric ? 2 : 1)
    // The longest name has 31 letters.
    let last = text.prefix(first + 32).skipping(from: first) { $0.isAlphanumeric }
    guard last > first, text[last] == ";" else { return nil }
    let isHex = text[first] | 0x20 == "x"
    let decoded =
      isNumeric
      ? text.scalar(numbered: isHex ? first + 1 : first, last, radix: isHex ? 16 : 10).map(
        String.init)
      : letter(named: text.slice(first, last))
    return (decoded, last + 1)
  }

  /// The reference that `source` uses for an apostrophe.
  static func apostrophe(in source: String) -> String? {
    let references: [StaticString] = [
      "&rsquo;", "&#8217;", "&#x2019;", "&apos;", "&#39;", "&#x27;",
    ]
    return source.withBytes { text in
      references.first { text.find($0, from: 0) != nil }?.description
    }
  }

  static func letter(named name: Bytes) -> String? {
    if let letter = named[name.string] { return letter }
    return accents[name.slice(1, name.count).string].flatMap {
      composed(name.prefix(1).string, accent: $0)
    }
  }

  /// The one letter that a base and an accent make, if Unicode has it.
  static func composed(_ base: String, accent: String) -> String? {
    let letter = String(
      decoding: Normalization.composed.applied(to: (base + accent).utf8), as: UTF8.self)
    return letter.unicodeScalars.count == 1 ? letter : nil
  }
}
