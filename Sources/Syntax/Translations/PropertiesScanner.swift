import TextModel

/// Java's `.properties`. In a resource bundle each value is a message; in settings, only a sentence,
/// and any other is searched for sure typos.
struct PropertiesScanner: LineScanner {
  private enum Mode: Equatable, Sendable { case outside, comment, value }

  private static let proseKeyEndings: Keywords = "description message title label text comment help"

  let isBundle: Bool
  private var mode = Mode.outside

  init(isBundle: Bool) { self.isBundle = isBundle }

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    let text = line.text
    var start = line.startsLine ? line.contentStart : line.start
    if line.startsLine, mode == .outside || mode == .comment { start = open(line, on: &output) }
    if mode == .comment {
      output.addDirectiveRange(start, line.end)
      output.lists.embedded.append(text, start, line.end)
      return output.lists.embedded.appendLineBreak(after: line)
    }
    if mode == .value { appendValue(text, from: start, on: &output) }
    guard line.endsLine, !text.isEscaped(at: line.end, floor: line.start) else { return }
    if mode == .value { output.lists.embedded.close() }
    mode = .outside
  }

  /// Returns where the line's comment or value begins.
  private mutating func open(_ line: Line, on output: inout ScanOutput) -> Int {
    let (text, start) = (line.text, line.contentStart)
    let isComment = text[start].isOne(of: "#!")
    if mode == .comment, !isComment { output.lists.embedded.close() }
    if isComment, mode != .comment {
      output.lists.embedded.open(.comment(in: output.pathLanguage))
    }
    mode = isComment ? .comment : .outside
    guard !isComment, !line.isBlank else { return text.skipping(from: start) { $0 == text[start] } }
    var keyEnd = start
    while keyEnd < line.end, !text[keyEnd].isOne(of: "=: \t") {
      keyEnd += text[keyEnd] == "\\" ? 2 : 1
    }
    var value = text.skippingBlanks(from: keyEnd)
    if text[value].isOne(of: "=:") { value = text.skippingBlanks(from: value + 1) }
    let content = text.slice(value, line.end)
    let ending = text.slice(text.skippingBack(from: keyEnd, to: start) { $0.isLetter }, keyEnd)
    let isText =
      isBundle
      || LineShape.hasSentence(content, words: Self.proseKeyEndings.contains(ending) ? 2 : 3)
    mode = .value
    // `MessageFormat` takes a lone apostrophe for a quote.
    let isPattern = content.find("{0", from: 0) != nil || content.find("''", from: 0) != nil
    let encodings: Escaping.Encodings =
      isPattern ? [.doubledApostrophes, .properties] : [.properties]
    output.lists.embedded.open(
      Embedding(
        type: isText ? .message : .unknown, encodings: encodings,
        language: output.pathLanguage))
    return value
  }

  private func appendValue(_ text: Bytes, from start: Int, on output: inout ScanOutput) {
    var offset = start
    while true {
      offset = output.lists.embedded.appendUnescaped(text, from: offset, until: UInt8(ascii: "'"))
      guard offset < text.count else { return }
      let end = offset + (text[offset + 1] == "'" ? 2 : 1)
      offset = output.lists.embedded.append(decoded: "'".utf8, offset, end)
    }
  }
}
