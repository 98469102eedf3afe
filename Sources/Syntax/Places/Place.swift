import TextModel

/// One word with the lines around it, as they are written.
struct Place {
  /// A line of the text. A very long one is cut to `reach` bytes around the offset.
  struct SourceLine {
    private static let reach = 2000

    let start: Int
    /// Past the indentation and, in a comment, the marker.
    let contentStart: Int
    let end: Int
    private let text: Bytes
    private let isComment: Bool

    init(at offset: Int, in text: Bytes, isComment: Bool) {
      self.text = text
      self.isComment = isComment
      start = text.skippingBack(from: offset, to: max(0, offset - Self.reach)) { !$0.isLineBreak }
      let lineEnd = text.prefix(offset + Self.reach).lineEnd(from: offset)
      end = max(start, text.skippingBack(from: lineEnd, to: start) { $0.isBlank })
      var first = text.skippingBlanks(from: start)
      let marker = text[first]
      if isComment, marker.isOne(of: "/#*;%") || text.has("--", at: first) {
        first = text.skipping(from: first) { $0 == marker || marker == "/" && $0.isOne(of: "*!") }
      }
      contentStart = min(end, text.skippingBlanks(from: first))
    }

    var content: Bytes { text.slice(contentStart, end) }
    var isBlank: Bool { contentStart >= end }
    /// A tab counts as eight.
    var indent: Int {
      contentStart - start + 7 * text.slice(start, contentStart).buffer.count { $0 == "\t" }
    }

    var previous: SourceLine? {
      guard start > 0, text[start - 1].isLineBreak else { return nil }
      let offset = start - (text.has("\r\n", at: start - 2) ? 2 : 1)
      return SourceLine(at: offset, in: text, isComment: isComment)
    }

    var next: SourceLine? {
      let lineEnd = text.skippingBlanks(from: end)
      guard text[lineEnd].isLineBreak else { return nil }
      let offset = lineEnd + (text.has("\r\n", at: lineEnd) ? 2 : 1)
      return SourceLine(at: offset, in: text, isComment: isComment)
    }
  }

  /// A table or an indented block is seldom longer.
  private static let linesSearched = 60
  /// In bytes: about a sentence.
  private static let sentenceReach = 120

  let text: Bytes
  let word: Range<Int>
  let passage: Passage
  let fileType: FileType
  let line: SourceLine

  init(text: Bytes, word: Range<Int>, passage: Passage, fileType: FileType) {
    self.text = text
    self.word = word
    self.passage = passage
    self.fileType = fileType
    line = SourceLine(at: word.lowerBound, in: text, isComment: passage.kind == .comment)
  }

  var isComment: Bool { passage.kind == .comment }

  /// About a sentence to either side of the word.
  var nearWord: Range<Int> {
    word.lowerBound - Self.sentenceReach..<word.upperBound + Self.sentenceReach
  }

  /// The nearest first.
  var linesAbove: some Sequence<SourceLine> {
    sequence(first: line, next: \.previous).dropFirst().prefix(Self.linesSearched)
  }

  var firstLineOfPassage: SourceLine {
    SourceLine(at: passage.range.lowerBound, in: text, isComment: isComment)
  }

  /// The runs of ASCII letters between the offsets, in lower case.
  func words(_ start: Int, _ end: Int) -> [String] {
    text.slice(start, end).string.split { !$0.isLetter && $0 != "'" }.map { $0.lowercased() }
  }
}
