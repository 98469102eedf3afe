import TextModel

/// Reads a text step by step. It is a value: a copy is a checkpoint from which reading resumes.
///
/// What a step finds depends only on the reader's value and on the bytes from its start up to its
/// horizon, never on bytes before it or on the offset itself. So two equal readers at the start of
/// equal text agree from there on.
package struct Reader: Equatable, Sendable {
  package struct Options: Equatable, Sendable {
    package var readsStrings = true
    package var readsIdentifiers = false
    /// Off for dictionary-only checking, where every run of letters is a word.
    package var skipsCodeShapedTokens = true
    package var detects = false
    package var findsRewritableRanges = false

    package init() {}
  }

  package struct Step {
    /// Where the next step starts: always past this one's start.
    package var end: Int
    /// The first offset that the step did not look at; `count + 1` if it saw the text end.
    package var horizon: Int
  }

  package init(_ fileType: FileType, options: Options = Options()) {}

  /// Replaces `reading` with what the step at `start` holds: about a paragraph, and whole passages.
  package mutating func read(_ text: Bytes, from start: Int, into reading: inout Reading) -> Step {
    reading = Reading()
    var offset = start
    while offset < text.count, text[offset] != UInt8(ascii: "\n") {
      let wordStart = offset
      while (text[offset] | 0x20) &- UInt8(ascii: "a") < 26 { offset += 1 }
      if offset > wordStart {
        reading.words.append(Word(range: wordStart..<offset))
      } else {
        offset += 1
      }
    }
    reading.passages = [Passage(kind: .prose, range: start..<offset, words: reading.words.indices)]
    return Step(end: min(offset + 1, text.count), horizon: offset + 1)
  }
}
