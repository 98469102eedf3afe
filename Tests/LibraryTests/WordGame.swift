import SpellwrightKit

/// Accepts new words that can be made from the letters of a root word.
struct WordGame {
  let root: String
  private(set) var used: [String] = []
  private let checker = SpellChecker(mode: .dictionaryOnly, storage: .none)

  /// Returns why the answer is refused, or nil if it counts.
  mutating func submit(_ answer: String) throws -> String? {
    let word = answer.lowercased()
    guard !word.isEmpty else { return "Type a word first." }
    guard !used.contains(word) else { return "You have used that word already." }
    guard isPossible(word) else { return "You cannot spell that from \"\(root)\"." }
    guard try checker.rangeOfMisspelledWord(in: word, language: "en") == nil else {
      return "That is not a word."
    }
    used.append(word)
    return nil
  }

  private func isPossible(_ word: String) -> Bool {
    word.allSatisfy { letter in word.count { $0 == letter } <= root.count { $0 == letter } }
  }
}
