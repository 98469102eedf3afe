import Lexicon

/// Latin letters in a Cyrillic word, as the wrong keyboard layout leaves them.
enum StrayLetters {
  private static let lookAlikes = table("aceopxyikmtbh", "асеорхуікмтвн")
  private static let sameKeys = table("qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить")

  private static func table(_ latin: String, _ cyrillic: String) -> [Letter: Letter] {
    Dictionary(uniqueKeysWithValues: zip(latin.utf16, cyrillic.utf16))
  }

  /// The word with the letters that look the same, and with those on the same keys. None unless it
  /// mixes the two scripts.
  static func readings(of letters: [Letter]) -> [[Letter]] {
    guard letters.contains(where: { $0 >> 8 == 4 }) else { return [] }
    return [lookAlikes, sameKeys].map { table in letters.map { table[$0] ?? $0 } }
      .filter { $0 != letters }
  }
}
