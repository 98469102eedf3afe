import Lexicon
import Platform
import TextModel

/// Words to report although a dictionary has them, each with the corrections that the user named.
package struct FlaggedWords: Sendable {
  private struct Table {
    var correctionsByKey: [String: [String]] = [:]
    /// Lets the hot path pass over other words without making strings.
    var hashes: Set<WordHash> = []
  }

  /// One for each source that has any. A later one wins.
  private var tables: [Table] = []

  /// Each entry is `word` or `word->correction, correction`.
  package init(_ entries: [String]) {
    var table = Table()
    for entry in entries {
      let sides = entry.split(separator: "->", maxSplits: 1)
      guard let key = sides.first.map({ WordSet.key($0.trimmed) }) else { continue }
      // A line end or a control character would let a project's settings write code.
      table.correctionsByKey[key] = sides.dropFirst()
        .flatMap { $0.split(separator: ",").map(\.trimmed) }.filter { $0.printable == $0 }
      // A compound is found by its first part. The hash folds only ASCII case.
      let head = String(key.prefix { $0 != "-" })
      for form in [head, head.uppercased(), head.capitalizedFirst] {
        table.hashes.formUnion([form, form + "'s"].map { WordHash($0) })
      }
    }
    if !table.hashes.isEmpty { tables = [table] }
  }

  package init(joining parts: [FlaggedWords]) { tables = parts.flatMap(\.tables) }

  package var isEmpty: Bool { tables.isEmpty }

  package func mayContain(_ word: WordHash) -> Bool {
    tables.contains { $0.hashes.contains(word) }
  }

  /// Nil if the word is not flagged.
  package func corrections(for word: String) -> [String]? {
    guard !tables.isEmpty else { return nil }
    func listed(_ key: String) -> [String]? {
      tables.reversed().lazy.compactMap { $0.correctionsByKey[key] }.first
    }
    let key = WordSet.key(word)
    return listed(key) ?? listed(WordSet.withoutPossessive(key))?.map { $0 + "'s" }
  }
}
