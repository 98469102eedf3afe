import TextModel

/// Apple's `.strings`: `"key" = "text";`, with comments as in C.
struct AppleStringsScanner: LineScanner {
  private enum Mode: Equatable, Sendable { case outside, comment, key, value }

  private var mode = Mode.outside
  private var followsEquals = false

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    let (text, quote) = (line.text, UInt8(ascii: "\""))
    var offset = line.start
    while offset < line.end {
      let start = offset
      switch mode {
      case .outside:
        offset = open(in: line, from: start, on: &output)
        continue
      case .comment:
        offset = text.find("*/", from: start) ?? line.end
        output.addDirectiveRange(start, offset)
        output.lists.embedded.append(text, start, offset)
      case .key, .value:
        offset = output.lists.embedded.appendUnescaped(text, from: start, until: quote)
      }
      guard offset < line.end else { break }
      output.lists.embedded.close()
      offset += mode == .comment ? 2 : 1
      mode = .outside
    }
    if mode != .outside { output.lists.embedded.appendLineBreak(after: line) }
    output.isInPassage = mode != .outside
  }

  private mutating func open(in line: Line, from start: Int, on output: inout ScanOutput) -> Int {
    let text = line.text
    let offset = text.firstOffset(from: start) { $0.isOne(of: "\"/=;") }
    if text.has("//", at: offset) {
      output.addDirectiveRange(offset, line.end)
      output.lists.embedded.add(.comment(in: output.pathLanguage), text, offset + 2, line.end)
      return line.end
    }
    if text.has("/*", at: offset) {
      mode = .comment
      output.lists.embedded.open(.comment(in: output.pathLanguage))
      return offset + 2
    }
    if text[offset] == "\"" {
      mode = followsEquals ? .value : .key
      let language = output.pathLanguage
      // In the original a key often repeats its text, and so must not vouch for it.
      output.lists.embedded.open(
        followsEquals
          ? .message(in: language, .backslashes)
          : LocaleName.isSource(language) ? Embedding(type: .skipped) : .original)
    }
    if text[offset].isOne(of: "\"=;") { followsEquals = text[offset] == "=" }
    return offset + 1
  }
}
