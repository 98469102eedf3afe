import TextModel

/// Finds the words in text of which nothing is known: plain ones, and the parts of names.
enum AnyText {
  /// In bytes. A longer run with digits in it is a hash, a key or encoded data.
  private static let longestMixedName = 24
  private static let shortestWord = 3

  static func addWords(of span: Span, masked: Bytes, to chunk: inout ProseChunk) {
    let (text, first) = (masked.prefix(span.end), chunk.words.count)
    var offset = span.start
    while offset < text.count {
      let end = text.skipping(from: offset) { $0 > 0x20 }
      if !isData(text.slice(offset, end)) {
        addWords(inToken: text.prefix(end), from: offset, to: &chunk)
      }
      offset = end + 1
    }
    let words = chunk.words[first...].filter { $0.range.count >= shortestWord }
    chunk.words.replaceSubrange(
      first..., with: words.map { Word(range: $0.range, traits: .needsCertainty) })
  }

  private static func isData(_ token: Bytes) -> Bool {
    if token.find("://", from: 0) != nil || token.find("@", from: 1) != nil { return true }
    return token.buffer.split { !$0.isAlphanumeric && !$0.isOne(of: "+/") }.contains { run in
      run.count > longestMixedName && run.contains(where: \.isDigit)
        && run.contains(where: \.isUpper)
    }
  }

  private static func addWords(inToken text: Bytes, from start: Int, to chunk: inout ProseChunk) {
    var offset = start
    while offset < text.count {
      var end = text.skipping(from: offset) { $0.mayBeLetter || $0.isDigit }
      while end > offset, text[end] == "'", text[end + 1].isLetter {
        end = text.skipping(from: end + 1) { $0.mayBeLetter }
      }
      // After these it is an escape or a placeholder. With a digit or an accent it is no English.
      let isPlain =
        text.slice(offset, end).buffer.allSatisfy(\.isLetter) && !text[offset - 1].isOne(of: "\\%&")
      if isPlain {
        Identifiers.addWords(
          of: Span(kind: .identifier, inline: .none, start: offset, end: end), masked: text,
          to: &chunk)
      }
      offset = end + 1
    }
  }
}
