import Correction
import Lexicon

/// The words of a project that no dictionary has, sorted into its own terms and its typos.
package struct TermSurvey: Sendable {
  package struct Entry: Sendable {
    package var word: String
    package var count = 0
    package var guess: String?
    fileprivate var fileCount = 1
    fileprivate var isProbableTypo = false
  }

  private var entries: [String: Entry] = [:]

  package init() {}

  /// `document` is checked.
  package init(_ document: Document) {
    for (word, _, _) in document.rejectedWords where word.utf8.count <= Language.wordLengthLimit {
      let stem = WordSet.withoutPossessive(word)
      guard !document.fileDirectives.ignoredWords.accepts(word) else { continue }
      entries[WordSet.key(stem), default: Entry(word: stem)].count += 1
    }
    for finding in document.findings where finding.code == .misspelling {
      let key = WordSet.key(finding.wordToLearn)
      entries[key]?.isProbableTypo = true
      entries[key]?.guess = finding.guesses.first?.word
    }
  }

  package mutating func merge(_ other: TermSurvey) {
    entries.merge(other.entries) { old, new in
      Entry(
        word: max(old.word, new.word), count: old.count + new.count, guess: old.guess ?? new.guess,
        fileCount: old.fileCount + new.fileCount,
        isProbableTypo: old.isProbableTypo || new.isProbableTypo)
    }
  }

  /// Used three times, or in two files. A word that is a misspelling anywhere is never a term.
  package var recurringTerms: [Entry] {
    sorted { !$0.isProbableTypo && ($0.count >= 3 || $0.fileCount >= 2) }
  }
  package var probableTypos: [Entry] { sorted(where: \.isProbableTypo) }

  private func sorted(where isIncluded: (Entry) -> Bool) -> [Entry] {
    entries.filter { isIncluded($0.value) }.sorted { $0.key < $1.key }.map(\.value)
  }
}
