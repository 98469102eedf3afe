import Correction
import Lexicon
import Platform
import TextModel

/// The words of one list or one setting, prepared once for all the configurations that use them.
final class ListedWords: Sendable {
  /// Nil for words written in the settings.
  let path: String?
  let entryCount: Int
  let accepted: WordSet
  /// As they stand in the list, so that they can be unlearned.
  let learned: WordSet
  let flagged: FlaggedWords
  let problems: [Problem]
  let extraWords: ExtraWords

  init(accepted written: [String], flagged phrases: [String], path: String? = nil) {
    self.path = path
    entryCount = written.count + phrases.count
    // An abbreviation is listed with its dot and met without it, and cspell marks some entries.
    let words = written.map { entry in
      let word = entry.drop(while: "~*+".contains)
      return String(word.last.map(".*+".contains) == true ? word.dropLast() : word)
    }
    accepted = WordSet(words)
    learned = words == written ? accepted : WordSet(written)
    extraWords = ExtraWords(words)
    flagged = FlaggedWords(phrases)
    problems = phrases.filter { $0.split(separator: "->").first?.trimmed.contains(" ") == true }.map
    {
      Problem("\"\($0)\" cannot be flagged: it is more than one word", isError: false)
    }
  }
}

/// Words to report although a dictionary has them, each with the corrections that the user named.
struct FlaggedWords: Sendable {
  private struct Table {
    var correctionsByKey: [String: [String]] = [:]
    /// Lets the hot path pass over other words without making strings.
    var hashes: Set<UInt32> = []
  }

  /// One for each source that has any. A later one wins.
  private var tables: [Table] = []

  /// Each entry is `word` or `word->correction, correction`.
  init(_ entries: [String]) {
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
        table.hashes.formUnion([form, form + "'s"].map { QuickHash.folded($0) })
      }
    }
    if !table.hashes.isEmpty { tables = [table] }
  }

  init(joining parts: [FlaggedWords]) { tables = parts.flatMap(\.tables) }

  func mayContain(_ foldedHash: UInt32) -> Bool {
    !tables.isEmpty && tables.contains { $0.hashes.contains(foldedHash) }
  }

  /// Nil if the word is not flagged.
  func corrections(for word: String) -> [String]? {
    guard !tables.isEmpty else { return nil }
    func listed(_ key: String) -> [String]? {
      tables.reversed().lazy.compactMap { $0.correctionsByKey[key] }.first
    }
    let key = WordSet.key(word)
    return listed(key) ?? listed(WordSet.withoutPossessive(key))?.map { $0 + "'s" }
  }
}
