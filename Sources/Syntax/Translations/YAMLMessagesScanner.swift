import TextModel

/// Locale files in YAML, as Rails and Symfony have them: every scalar value is a message.
struct YAMLMessagesScanner: LineScanner {
  private enum Scalar: Equatable, Sendable {
    case none
    case quoted(UInt8)
    /// Plain or in a block. It goes on in the lines that are indented more than this.
    case indented(Int, isBlock: Bool)
  }

  private var scalar = Scalar.none
  /// That of a key at the top, such as `fr:`.
  private var language: String?

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    var start = line.startsLine ? line.contentStart : line.start
    if line.startsLine, !line.isBlank, case .indented(let indent, _) = scalar,
      start - line.start <= indent
    {
      close(on: &output)
    }
    if scalar == .none {
      guard line.startsLine else { return }
      start = open(line, on: &output)
    }
    while start < line.end { start = append(line, from: start, on: &output) }
    if scalar != .none { output.lists.embedded.appendLineBreak(after: line) }
    output.isInPassage = false
  }

  /// Returns where the text of the line's value begins.
  private mutating func open(_ line: Line, on output: inout ScanOutput) -> Int {
    let text = line.text
    var start = line.contentStart
    var indent = start - line.start
    while text.has("- ", at: start) { start = text.skippingBlanks(from: start + 1) }
    if text[start] != "#", let colon = YAMLScanner.keyEnd(in: text, from: start) {
      if start == line.start, colon + 1 == line.contentEnd, output.pathLanguage == nil {
        language = LocaleName.code(
          text.slice(start, colon).string.filter { $0 != "\"" && $0 != "'" })
      }
      indent = start - line.start
      start = text.skippingBlanks(from: colon + 1)
    }
    while text[start].isOne(of: "&!") {
      start = text.skippingBlanks(from: text.skipping(from: start) { !$0.isBlank })
    }
    let first = text[start]
    if first == "#" { return comment(in: line, at: start, on: &output) }
    guard start < line.end, !first.isOne(of: "*:{[%"), !text.has("---", at: start) else {
      return line.end
    }
    let encodings: Escaping.Encodings =
      first == "\"" ? [.backslashes] : first == "'" ? [.doubledApostrophes] : []
    output.lists.embedded.open(
      Embedding(
        type: .message, encodings: encodings,
        language: language ?? output.pathLanguage))
    scalar =
      first.isOne(of: "\"'") ? .quoted(first) : .indented(indent, isBlock: first.isOne(of: "|>"))
    return first.isOne(of: "\"'") ? start + 1 : first.isOne(of: "|>") ? line.end : start
  }

  private mutating func append(_ line: Line, from start: Int, on output: inout ScanOutput) -> Int {
    let text = line.text
    switch scalar {
    case .none:
      return text.find("#", from: start).map { comment(in: line, at: $0, on: &output) } ?? line.end
    case .indented(_, let isBlock):
      let end = isBlock ? nil : text.find(" #", from: start - 1)
      output.lists.embedded.append(text, start, end ?? line.end)
      if end != nil { close(on: &output) }
      return max(start, end ?? line.end)
    case .quoted(let quote):
      let end =
        quote == "\""
        ? output.lists.embedded.appendUnescaped(text, from: start, until: quote)
        : text.firstOffset(of: quote, from: start)
      if quote == "'" { output.lists.embedded.append(text, start, end) }
      if text.has("''", at: end) {
        return output.lists.embedded.append(decoded: "'".utf8, end, end + 2)
      }
      if end < line.end { close(on: &output) }
      return end + 1
    }
  }

  private func comment(in line: Line, at start: Int, on output: inout ScanOutput) -> Int {
    output.addDirectiveRange(start, line.end)
    let note = Embedding.comment(in: language ?? output.pathLanguage)
    output.lists.embedded.add(note, line.text, start + 1, line.end)
    return line.end
  }

  private mutating func close(on output: inout ScanOutput) {
    output.lists.embedded.close()
    scalar = .none
  }
}
