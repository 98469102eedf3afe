import Lexicon
import Platform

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
