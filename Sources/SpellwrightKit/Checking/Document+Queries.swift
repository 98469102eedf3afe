import Correction
import Lexicon
import Syntax
import TextModel

// Questions about a document that has been checked.
extension Document {
  var counts: WordCounts { scan.counts ?? WordCounts() }

  /// The codes of the dictionaries in use, apart from those that directives name.
  var loadedLanguages: [String] { judge.loadedLanguages().codes }

  package var lacksDictionary: Bool {
    !judge.loadedLanguages().problems.isEmpty || !fileDirectives.written.problems.isEmpty
  }

  /// False if nothing was checked for want of one.
  var hasWorkingDictionary: Bool {
    !findings.isEmpty || judge.loadedLanguages().languages.contains { $0.dictionary.failure == nil }
  }

  /// Those that `range` overlaps or, failing that, stands beside.
  package func findings(at range: Range<Int>) -> [Finding] {
    let touched = findings.filter { $0.range.touches(range) }
    let overlapped = touched.filter { $0.range.overlaps(range) }
    return overlapped.isEmpty ? touched : overlapped
  }

  /// The first misspelling that starts at or after `offset`, or the last that starts before it.
  package func misspelling(from offset: Int, backward: Bool, wraps: Bool) -> Finding? {
    let next = findings.partitionPoint { $0.range.lowerBound >= offset }
    func nearest(in part: ArraySlice<Finding>) -> Finding? {
      backward ? part.last(where: \.code.isSpelling) : part.first(where: \.code.isSpelling)
    }
    return nearest(in: backward ? findings[..<next] : findings[next...])
      ?? (wraps ? nearest(in: findings[...]) : nil)
  }

  package var detections: [Detection] {
    scan.segments.flatMap { segment in
      (segment.contents?.detections ?? []).map { detection in
        var detection = detection
        detection.range = detection.range.shifted(by: segment.start)
        return detection
      }
    }
  }

  /// Calls `body` with each passage in the steps around `range`.
  func forEachPassage(near range: Range<Int>, _ body: (PassageView) -> Void) {
    forEachReading(near: range) { reading, bytes in
      for passage in reading.passages {
        let languages = judge.loadedLanguages(named: passage.languages)
        var view = PassageView(passage, of: reading, text: bytes, languages: languages)
        view.rankLanguages()
        body(view)
      }
    }
  }

  /// Calls `body` with each of `items`, which ascend, and the passage that it lies in.
  func forEachPassage<Item>(
    holding items: [Item], range: (Item) -> Range<Int>, _ body: (Item, PassageView) -> Void
  ) {
    var rest = items[...]
    while let first = rest.first.map(range) {
      // All in one segment are served by one reading of it.
      let end = scan.segmentEnd(containing: first.lowerBound)
      var batch = rest.prefix { range($0).lowerBound < end }
      rest = rest.dropFirst(batch.count)
      forEachPassage(near: first.union(batch.last.map(range) ?? first)) { view in
        while let item = batch.first, range(item).lowerBound < view.passage.range.upperBound {
          batch.removeFirst()
          if view.passage.range.overlaps(range(item)) { body(item, view) }
        }
      }
    }
  }

  /// Where typing may be rewritten, in the steps around `range`.
  func rewritableRanges(near range: Range<Int>) -> RangeList {
    var ranges: [Range<Int>] = []
    forEachReading(near: range) { reading, _ in ranges += reading.rewritableRanges }
    return RangeList(ranges)
  }

  private func forEachReading(near range: Range<Int>, _ body: (Reading, Bytes) -> Void) {
    guard text.bytes.count <= Self.sizeLimit else { return }
    text.bytes.withBytes { bytes in
      scan.forEachReading(over: range.lowerBound - 1..<range.upperBound + 1, in: bytes) {
        body($0, bytes)
      }
    }
  }

  /// The word that `range` covers or, if it is empty, stands beside; failing that, its raw text.
  func suspect(at range: Range<Int>) -> (range: Range<Int>, suspect: Suspect)? {
    var found: (range: Range<Int>, suspect: Suspect)?
    forEachPassage(near: range.lowerBound..<range.lowerBound) { view in
      for index in view.passage.words {
        let word = view.reading.words[index].range
        if range.isEmpty ? word.touches(range) : word == range {
          found = (word, view.suspect(wordAt: index))
        }
      }
    }
    if found == nil && !range.isEmpty {
      found = (range, Suspect(text[range].plainSpelling, languages: judge.loadedLanguages()))
    }
    let corrections = found.flatMap { rules.flaggedWords.corrections(for: $0.suspect.word) }
    found?.suspect.namedCorrections = corrections
    return found
  }

  /// The learned word at the start of `range`, and the lists that hold it.
  package func learnedWord(at range: Range<Int>) -> (word: String, scopes: [WordScope])? {
    guard let word = suspect(at: range.lowerBound..<range.lowerBound)?.suspect.word else {
      return nil
    }
    return [word, WordSet.withoutPossessive(word)].lazy
      .map { ($0, rules.configuration.scopes(thatLearned: $0)) }.first { !$0.1.isEmpty }
  }

  /// Whether `guesses` needs Hunspell here, and so must run off the event loop.
  package func hasSlowGuesses(forWordAt range: Range<Int>) -> Bool {
    suspect(at: range)?.suspect.hasSlowGuesses == true
  }

  /// The same for `fixes`.
  package func hasSlowGuesses(forFindingsIn range: Range<Int>) -> Bool {
    findings(at: range).contains { $0.report.suspect?.hasSlowGuesses == true }
  }

  /// Best first, whether or not the word is reported.
  package func guesses(at range: Range<Int>) -> [String] {
    suspect(at: range).map { thoroughGuesses(for: $0.suspect).map(\.word) } ?? []
  }

  /// The same for a word that is not in the text.
  package func guesses(forWord word: String) -> [String] {
    thoroughGuesses(for: Suspect(word.plainSpelling, languages: judge.loadedLanguages())).map(
      \.word)
  }

  func thoroughGuesses(for suspect: Suspect) -> [Guess] {
    Verdicts.ranked(suspect.guesses(under: rules, effort: .thorough), counts: counts)
  }

  var suspects: [(range: Range<Int>, suspect: Suspect)] {
    scan.segments.flatMap { segment in
      (segment.contents?.candidates ?? []).compactMap { candidate in
        candidate.suspect.map { (candidate.range.shifted(by: segment.start), $0) }
      }
    }
  }

  /// Every rejected word with the evidence on it, before any verdict.
  package var rejectedWords: [(word: String, range: Range<Int>, evidence: Suspicion.Evidence)] {
    let counts = counts
    return suspects.map { ($1.word, $0, Verdicts.evidence(for: $1, counts: counts)) }
  }
}
