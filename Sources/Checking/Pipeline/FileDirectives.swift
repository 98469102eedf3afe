import Configuration
import Lexicon
import Platform
import TextModel

/// What directives say about the whole file.
struct WrittenDirectives: Equatable, Sendable {
  var ignoredWords: [String] = []
  var flaggedWords: [String] = []
  var ignoredPatterns: [String] = []
  /// The languages named that could not be loaded.
  var problems: [Problem] = []
  /// Those of translations that have no dictionary.
  var missingLanguages: Set<String> = []

  var isEmpty: Bool {
    ignoredWords.isEmpty && flaggedWords.isEmpty && ignoredPatterns.isEmpty && problems.isEmpty
      && missingLanguages.isEmpty
  }

  mutating func add(_ other: WrittenDirectives) {
    ignoredWords += other.ignoredWords
    flaggedWords += other.flaggedWords
    ignoredPatterns += other.ignoredPatterns
    problems += other.problems
    missingLanguages.formUnion(other.missingLanguages)
  }
}

/// The same, ready to use.
struct FileDirectives: Sendable {
  /// Each pattern has its own time, so that a slow one takes nothing from the rest, until so many
  /// have used theirs up.
  private static let slowPatternAllowance = 3

  let written: WrittenDirectives
  let ignoredWords: WordSet
  private(set) var problems: [Problem]
  private var patterns: [Pattern] = []
  /// The patterns, of the settings too, that took too long here and are not tried again.
  private(set) var slowPatterns: Set<String> = []

  init(_ written: WrittenDirectives = WrittenDirectives()) {
    self.written = written
    ignoredWords = WordSet(written.ignoredWords)
    let errors = Set(written.problems.filter(\.isError).map(\.message))
    problems = written.problems.filter { $0.isError || !errors.contains($0.message) }
    for source in written.ignoredPatterns {
      do {
        patterns.append(try Pattern(written: source, bareFlags: "im"))
      } catch {
        problems.append(Problem(error.description, isError: false))
      }
    }
  }

  /// The matches of its patterns and of `others`. They may span any length, so all of the text is
  /// searched.
  mutating func excusedRanges(in text: [UInt8], by others: [Pattern]) -> RangeList {
    guard !patterns.isEmpty || !others.isEmpty else { return RangeList() }
    var ranges: [Range<Int>] = []
    let limit = Pattern.timeLimit(forByteCount: text.count)
    let end = ProcessorTime.ofThread + limit * Self.slowPatternAllowance
    for pattern in others + patterns where !slowPatterns.contains(pattern.source) {
      if let matches = pattern.matches(in: text, before: min(end, ProcessorTime.ofThread + limit)) {
        ranges += matches
      } else {
        slowPatterns.insert(pattern.source)
      }
    }
    return RangeList(ranges)
  }
}
