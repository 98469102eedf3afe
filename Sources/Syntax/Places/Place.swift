import TextModel

/// One word with the lines around it, as they are written.
struct Place {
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

  /// The runs of letters and apostrophes between the offsets.
  func words(_ start: Int, _ end: Int) -> [Bytes] {
    let text = text.slice(start, end)
    var words: [Bytes] = []
    var (wordStart, offset) = (0, 0)
    while offset < text.count {
      offset = text.skipping(from: offset) { $0.isLetter || $0 == "'" }
      let scalar = text[offset] < 0x80 ? nil : text.scalar(at: offset)
      let properties = scalar?.value.properties
      let isInWord =
        properties?.isAlphabetic == true
        || properties?.isGraphemeExtend == true && offset > wordStart
      if !isInWord, offset > wordStart { words.append(text.slice(wordStart, offset)) }
      offset += scalar?.length ?? 1
      if !isInWord { wordStart = offset }
    }
    if wordStart < text.count { words.append(text.slice(wordStart, text.count)) }
    return words
  }
}
