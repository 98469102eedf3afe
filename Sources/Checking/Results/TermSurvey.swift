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

  package init(_ document: CheckedDocument) {
    let counts = document.counts
    for occurrence in document.occurrences.map(\.occurrence)
    where occurrence.word.utf8.count <= Speller.wordLengthLimit {
      guard !document.directives.ignoredWords.accepts(occurrence.word) else { continue }
      let stem = WordSet.withoutPossessive(occurrence.word)
      entries[WordSet.key(stem), default: Entry(word: stem)].count += 1
      // A typo is one even where the settings keep it from being reported.
      if occurrence.code(given: occurrence.facts(in: counts), under: document.resolved)
        == .misspelling
      {
        entries[WordSet.key(stem)]?.isProbableTypo = true
      }
    }
    for finding in document.findings where finding.code == .misspelling {
      entries[WordSet.key(finding.wordToLearn)]?.guess = finding.guesses.first?.word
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
