import Classification
import Configuration
import Lexicon
import Suggestions
import Syntax
import TextModel

// Questions about single words of a checked document.
extension CheckedDocument {
  /// The word that `range` covers or, if it is empty, stands beside; failing that, its raw text.
  func occurrence(at range: Range<Int>) -> (range: Range<Int>, occurrence: WordOccurrence)? {
    var found: (range: Range<Int>, occurrence: WordOccurrence)?
    forEachPassage(near: range.lowerBound..<range.lowerBound) { view in
      for index in view.passage.words {
        let word = view.chunk.words[index].range
        if range.isEmpty ? word.touches(range) : word == range {
          found = (word, view.occurrence(wordAt: index))
        }
      }
    }
    if found == nil && !range.isEmpty {
      found = (range, WordOccurrence(text[range].plainSpelling, languages: languages.usual))
    }
    let corrections = found.flatMap { resolved.flaggedWords.corrections(for: $0.occurrence.word) }
    found?.occurrence.namedCorrections = corrections
    return found
  }

  /// The learned word at the start of `range`, and the lists that hold it.
  package func learnedWord(at range: Range<Int>) -> (word: String, scopes: [WordScope])? {
    guard let word = occurrence(at: range.lowerBound..<range.lowerBound)?.occurrence.word else {
      return nil
    }
    return [word, WordSet.withoutPossessive(word)].lazy
      .map { ($0, configuration.scopes(thatLearned: $0)) }.first { !$0.1.isEmpty }
  }

  /// Whether `guesses` needs Hunspell here, and so must run off the event loop.
  package func hasSlowGuesses(forWordAt range: Range<Int>) -> Bool {
    occurrence(at: range)?.occurrence.hasSlowGuesses == true
  }

  /// The same for `fixes`.
  package func hasSlowGuesses(forFindingsIn range: Range<Int>) -> Bool {
    findings(at: range).contains { $0.details.occurrence?.hasSlowGuesses == true }
  }

  /// Best first, whether or not the word is reported.
  package func guesses(at range: Range<Int>) -> [String] {
    guard var occurrence = occurrence(at: range)?.occurrence else { return [] }
    occurrence.nearTerm = text.bytes.withBytes {
      scan.terms.match(for: occurrence, given: counts, in: $0, under: resolved)
    }
    return thoroughGuesses(for: occurrence).map(\.word)
  }

  func thoroughGuesses(for occurrence: WordOccurrence) -> [Guess] {
    ranked(occurrence.guesses(under: resolved, effort: .thorough), for: occurrence)
  }

  /// With the document's own words and spelling favored.
  func ranked(_ guesses: [Guess], for occurrence: WordOccurrence) -> [Guess] {
    let counts = counts
    return counts.ranked(
      occurrence.respelled(guesses, in: resolved.nationalStyle(of: counts), counts: counts))
  }

  /// Whether the user's words, ignores or patterns let the word stand.
  func excuses(wordAt index: Int, in view: PassageView) -> Bool {
    let occurrence = view.occurrence(wordAt: index)
    var excused = excused
    return !resolved.reportedCodes.contains(.misspelling) || configuration.accepts(occurrence.word)
      || FindingPass.Filter(document, resolved: resolved, directives: directives).ignores(
        occurrence)
      || excused.ranges(in: text.bytes).encloses(view.chunk.words[index].range)
  }

  /// Whether the finding is only that the word is another nation's spelling.
  package func isOtherSpelling(_ finding: Finding) -> Bool {
    guard let occurrence = finding.details.occurrence, occurrence.isRejected else { return false }
    return occurrence.languages.languages.contains { $0.pack.national?[occurrence.word] != nil }
  }

  /// For a range that the user marked as misspelled; nil if they have accepted its word since.
  func finding(marked range: Range<Int>, filter: FindingPass.Filter) -> Finding? {
    guard let occurrence = occurrence(at: range)?.occurrence, !filter.ignores(occurrence),
      configuration.scopes(thatLearned: occurrence.word).isEmpty
    else { return nil }
    let guesses = ranked(occurrence.guesses(under: resolved), for: occurrence)
    return Finding(
      range: range, details: FindingDetails(.misspelling, about: occurrence, guesses: guesses))
  }

  var occurrences: [(range: Range<Int>, occurrence: WordOccurrence)] {
    scan.segments.flatMap { segment in
      (segment.contents?.pending ?? []).compactMap { pending in
        pending.occurrence.flatMap { $0.nationalSpelling == nil ? $0 : nil }.map {
          (pending.range.shifted(by: segment.start), $0)
        }
      }
    }
  }

  /// Every rejected word with its features, before any decision.
  package var rejectedWords: [(word: String, range: Range<Int>, context: ContextFeatures)] {
    let counts = counts
    return occurrences.map { range, occurrence in
      var occurrence = occurrence
      occurrence.findNearestWord(usesVocabulary: true)
      return (occurrence.word, range, occurrence.context(given: occurrence.facts(in: counts)))
    }
  }
}
