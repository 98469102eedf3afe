import Classification
import Lexicon
import Platform
import TextModel

/// The words that a project's files get findings on, weighed across all of them.
package struct TermSurvey: Sendable {
  package struct Entry: Sendable {
    package fileprivate(set) var word: String
    package fileprivate(set) var count = 0
    package fileprivate(set) var guess: String?
    /// The first place where it stands, with the words around it.
    package fileprivate(set) var example = ""
    fileprivate var fileCount = 1
    /// Hashes of its neighbors. A typo that was copied about has the same ones each time.
    fileprivate var contexts: Set<[UInt32]> = []
    fileprivate var suspicion = Suspicion.hint
    /// Unknown words that it may be an inflection of: `conftest` for `conftests`.
    fileprivate var stems: [String] = []
    /// An earlier `init` has asked about such a word already.
    fileprivate var isBaselined = false
  }

  /// The worst that any file thought of it.
  fileprivate enum Suspicion: Comparable { case hint, misspelling, plainSlip, knownTypo }

  private var entries: [String: Entry] = [:]
  /// The parts of the names of the project's files and folders, in lower case.
  private var pathWords: Set<String> = []

  package init() {}

  package init(_ document: CheckedDocument) {
    let baselined = document.baselinedRanges
    if let path = document.path, let root = document.configuration.project?.root {
      let parts = Path.relative(path, to: root)?.split { !$0.isLetter } ?? []
      pathWords = Set(parts.map { $0.lowercased() })
    }
    for finding in document.findings where [.misspelling, .unknownWord].contains(finding.code) {
      // A word list would take `#` for the start of a comment.
      guard let occurrence = finding.details.occurrence,
        finding.word.utf8.count <= Speller.wordLengthLimit, !finding.word.contains("#")
      else { continue }
      let place = document.baselineEntry(for: finding)
      let key = WordSet.key(finding.wordToLearn)
      var entry =
        entries[key]
        ?? Entry(word: finding.wordToLearn, example: "\(place.before) \(place.text) \(place.after)")
      if entry.count == 0, let language = occurrence.languages.languages.first {
        entry.stems = language.pack.morphology.stems(of: key).filter {
          $0.count >= Thresholds.Project.shortestStem && language.speller.lookUp($0) == .rejected
        }
      }
      entry.count += 1
      entry.isBaselined = entry.isBaselined || baselined.contains(finding.range)
      entry.guess = entry.guess ?? finding.guesses.first?.word
      entry.contexts.insert([occurrence.context.previousWord, occurrence.context.nextWord])
      entry.suspicion = max(entry.suspicion, Self.suspicion(of: finding, occurrence, in: document))
      entries[key] = entry
    }
  }

  private static func suspicion(
    of finding: Finding, _ occurrence: WordOccurrence, in document: CheckedDocument
  ) -> Suspicion {
    guard let language = occurrence.languages.languages.first, !finding.isFlagged,
      !document.isOtherSpelling(finding), !occurrence.languages.accepts(finding.word.lowercased()),
      language.pack.stats(of: occurrence.base.withBytes(FoldedHash.of)).label != .commonTypo
    else { return .knownTypo }
    let (word, guess) = (finding.word.lowercased(), finding.guesses.first?.word.lowercased() ?? "")
    // Programmers put a letter before a word on purpose: `rindex`.
    guard word.dropFirst() != guess || word.first == guess.first else { return .misspelling }
    // A long word one edit from its guess is suspect even if code has it: names get misspelled too.
    let isNearMiss =
      word.count >= Thresholds.Project.shortestNearMiss && !guess.contains(" ")
      && Array(word).editDistance(to: Array(guess)) == 1
    if finding.code == .unknownWord { return isNearMiss ? .misspelling : .hint }
    return isNearMiss || language.classifier.isSureTypo(finding.word, usesVocabulary: true)
      ? .plainSlip : .misspelling
  }

  package mutating func merge(_ other: TermSurvey) {
    pathWords.formUnion(other.pathWords)
    entries.merge(other.entries) { old, new in
      Entry(
        word: max(old.word, new.word), count: old.count + new.count, guess: old.guess ?? new.guess,
        example: old.example, fileCount: old.fileCount + new.fileCount,
        contexts: old.contexts.union(new.contexts), suspicion: max(old.suspicion, new.suspicion),
        stems: old.stems, isBaselined: old.isBaselined || new.isBaselined)
    }
  }

  /// Each with the most frequent first. A doubtful word fails a check, and recurs or is a name in
  /// code, but too little to be taken unasked.
  package func sorted(given words: RunWords) -> (terms: [Entry], doubtful: [Entry]) {
    var (terms, doubtful): ([Entry], [Entry]) = ([], [])
    for entry in entries.values.sorted(by: { ($1.count, $0.word) < ($0.count, $1.word) })
    where entry.suspicion != .knownTypo {
      if isTerm(entry, given: words.counts) {
        terms.append(entry)
      } else if entry.suspicion != .hint, !entry.isBaselined,
        entry.count > 1 || words.counts[WordHash(entry.word)].asIdentifier > 0
      {
        doubtful.append(entry)
      }
    }
    return (terms, doubtful)
  }

  private func isTerm(_ entry: Entry, given counts: WordCounts) -> Bool {
    typealias Limit = Thresholds.Project
    let own = counts[WordHash(entry.word)]
    // A slip is far rarer than the word that was meant, in prose and in names alike.
    let meant = entry.guess.map { counts[WordHash($0)] } ?? WordCounts.Entry()
    let outnumbersGuess =
      Limit.guessRatio * (own.asWord + own.asIdentifier) > meant.asWord + meant.asIdentifier
    let names = [entry.word.lowercased()] + (entry.suspicion == .plainSlip ? [] : entry.stems)
    let inNames = names.reduce(0) { sum, name in
      sum + Int(counts[WordHash(name)].asIdentifier)
        + (pathWords.contains(name) ? Limit.pathWeight : 0)
    }
    let least =
      switch entry.suspicion {
      case .hint: Limit.hint
      case .misspelling: Limit.misspelling
      case .plainSlip, .knownTypo: Limit.plainSlip
      }
    let isWidelyUsed = entry.contexts.count >= least.contexts && entry.fileCount >= least.files
    // Any short name is near some common word, so one that code keeps using need not outnumber it.
    let isEstablishedName = entry.suspicion != .plainSlip && inNames >= Limit.establishedName
    return isEstablishedName || outnumbersGuess && (isWidelyUsed || inNames >= least.inNames)
  }
}
