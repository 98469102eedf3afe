import Syntax
import TextModel

/// A stretch of text from one checkpoint of the reader to the next.
struct Segment: Sendable {
  var start: Int
  var reader: Reader
  /// How far from `start` the reader looked. An edit before that makes the segment unread.
  var lookahead = 0
  /// Nil until it is read.
  var contents: SegmentContents?
  /// Whether a deferred weighing has seen it.
  var isWeighed = false
}

/// What was found in a segment. Offsets count from its start, so an edit before it changes nothing.
struct SegmentContents: Sendable {
  var pending: [PendingFinding] = []
  /// What the model of context found, if it is kept apart.
  var learned: [GrammarFinding] = []
  var wordHashes: [WordHash] = []
  var identifierParts: [WordHash] = []
  var detections: [Detection] = []
  var directives = WrittenDirectives()
  var languageCounts = LanguageCounts()
  /// The passages that were checked in a language that nobody named.
  var detectedPassages: [(start: Int, languages: LanguageSet)] = []

  /// In bytes of text. Code has about so many words and names.
  init(expecting size: Int = 0) {
    wordHashes.reserveCapacity(size / 16)
    identifierParts.reserveCapacity(size / 8)
  }
}
