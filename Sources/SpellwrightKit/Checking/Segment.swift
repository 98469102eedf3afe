import Correction
import Syntax

/// A stretch of text from one checkpoint of the reader to the next.
struct Segment: Sendable {
  var start: Int
  var reader: Reader
  /// How far from `start` the reader looked. An edit before that makes the segment unread.
  var reach = 0
  /// Nil until it is read.
  var contents: SegmentContents?
}

/// What was found in a segment. Offsets count from its start, so an edit before it changes nothing.
struct SegmentContents: Sendable {
  var candidates: [Candidate] = []
  var wordHashes: [UInt32] = []
  var identifierParts: [UInt32] = []
  var detections: [Detection] = []
  var directives = Directives()
  /// The words in passages that are clearly in another language, and clearly not.
  var foreignWordCount = 0
  var nativeWordCount = 0
}

/// What directives say about the whole file.
struct Directives: Equatable, Sendable {
  var ignoredWords: [String] = []
  var flaggedWords: [String] = []
  var ignoredPatterns: [String] = []
  /// The languages named that could not be loaded.
  var problems: [Problem] = []

  var isEmpty: Bool {
    ignoredWords.isEmpty && flaggedWords.isEmpty && ignoredPatterns.isEmpty && problems.isEmpty
  }

  mutating func add(_ other: Directives) {
    ignoredWords += other.ignoredWords
    flaggedWords += other.flaggedWords
    ignoredPatterns += other.ignoredPatterns
    problems += other.problems
  }
}

/// What may become a finding, once the facts of the whole file are weighed.
struct Candidate: Sendable {
  var range: Range<Int>
  var passage: Range<Int>
  /// Nil for grammar and language, whose report is fixed.
  var suspect: Suspect?
  var isInNativePassage = false
  /// Nil if it is best left alone. It holds while the file's facts are `weighedAgainst`.
  var code: FindingCode?
  var weighedAgainst: WordCounts.Entry?
  var report: Report?
  /// As found for the code of `report`, before the document's words are favored.
  var guesses: [Guess] = []
  /// Which of `guesses` the document used when `report` was made.
  var guessUsage: UInt64 = 0
}
