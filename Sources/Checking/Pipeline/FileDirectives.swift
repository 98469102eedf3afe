import Configuration
import Lexicon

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
  let written: WrittenDirectives
  let ignoredWords: WordSet
  private(set) var problems: [Problem]
  private(set) var patterns: [Pattern] = []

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
}
