extension String {
  /// The form that dictionaries list: NFC, with `'` as apostrophe and no soft hyphens.
  package var plainSpelling: String {
    if utf8.allSatisfy({ $0 < 0x80 }) { return self }
    var plain = ""
    for scalar in unicodeScalars where scalar != "\u{AD}" {
      plain.unicodeScalars.append(scalar == "’" || scalar == "\u{2BC}" ? "'" : scalar)
    }
    return String(decoding: Normalization.composed.applied(to: plain.utf8), as: UTF8.self)
  }

  /// The letters with a dot below that the scripts of South Asia have as one scalar, and NFC as two.
  private static let nuktaLetters: [(parts: [UInt8], whole: [UInt8])] =
    [0x958...0x95F, 0x9DC...0x9DF, 0xA33...0xA5E, 0xB5C...0xB5D].joined()
    .compactMap(Unicode.Scalar.init).map { Array(String($0).utf8) }
    .map { (Normalization.composed.applied(to: $0), $0) }.filter { $0 != $1 }

  /// With each such letter as one scalar, as some dictionaries list it. Nil if it has none.
  package var withWholeNuktaLetters: String? {
    guard utf8.contains(0xE0) else { return nil }
    let bytes = Self.nuktaLetters.reduce(Array(utf8)) { $0.replacing($1.parts, with: $1.whole) }
    return bytes.count < utf8.count ? String(decoding: bytes, as: UTF8.self) : nil
  }

  /// ASCII is spared the search of Unicode's tables.
  package var startsWithCapital: Bool {
    guard let byte = utf8.first, byte < 0x80 else { return first?.isUppercase == true }
    return (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(byte)
  }

  package var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }

  /// In capitals, or with a first capital, if `model` is.
  package func matchingCase(of model: String) -> String {
    guard model.startsWithCapital else { return self }
    return model.count > 1 && !model.contains(where: \.isLowercase)
      ? uppercased() : capitalizedFirst
  }
}
