/// Words that a user listed. They match in any letter case and with either apostrophe.
package struct WordSet: Hashable, Sendable {
  private var keys: Set<String> = []

  package init(_ words: [String] = []) { keys = Set(words.map(Self.key)) }

  package var isEmpty: Bool { keys.isEmpty }

  package mutating func insert(_ word: String) { keys.insert(Self.key(word)) }

  package func contains(_ word: String) -> Bool { !isEmpty && keys.contains(Self.key(word)) }

  /// Like `contains`, but a listed word's possessive passes too.
  package func accepts(_ word: String) -> Bool {
    guard !isEmpty else { return false }
    let key = Self.key(word)
    return keys.contains(key) || keys.contains(Self.withoutPossessive(key))
  }

  package static func withoutPossessive(_ word: String) -> String {
    word.hasSuffix("'s") || word.hasSuffix("'S") ? String(word.dropLast(2)) : word
  }

  package static func key(_ word: String) -> String {
    let lower = word.lowercased()
    guard lower.utf8.contains(where: { $0 >= 0x80 }) else { return lower }
    // Turkish pairs `İ` with `i`, and `I` with `ı`. Lower case puts a second dot on the first.
    return String(lower.map { $0 == "’" ? "'" : $0 == "i\u{307}" || $0 == "ı" ? "i" : $0 })
  }
}
