import TextModel

/// Adds YAML's plain and block scalars to the comments and quoted strings that `CodeScanner` finds.
struct YAMLScanner: LineScanner {
  /// Their values are commands, expressions or names, however many spaces they hold.
  private static let codeKeys: Keywords = """
    run script scripts command commands cmd entrypoint args shell bash
    sh if when install test exec expr query pattern regex path paths files exclude include key
    author authors maintainer options flags tags uses image entry
    """
  private static let style = Span(kind: .string, inline: .string)

  private var code = CodeScanner(.yaml)
  /// The indentation of the key whose block scalar is being read.
  private var blockIndent: Int?
  /// That of the latest key, whose block scalar may open on a line of its own.
  private var keyIndent = -1
  private var blockHoldsCode = false
  /// The indentation of the key whose value is code.
  private var codeIndent: Int?

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    guard line.startsLine, code.frame.mode == .code else { return code.scan(line, on: &output) }
    let text = line.text
    var start = line.contentStart
    if let blockIndent, line.isBlank || start - line.start > blockIndent {
      return scanBlockLine(line, on: &output)
    }
    if blockIndent != nil { output.endPassage() }
    (blockIndent, blockHoldsCode) = (nil, false)
    if line.isBlank || text[start] == "#" { return code.scan(line, on: &output) }
    code.endComment(on: &output)
    var indent = start - line.start
    if text[start].isOne(of: "|>") { indent = keyIndent }
    if text.has("--- ", at: start) { (start, indent) = (text.skippingBlanks(from: start + 3), -1) }
    while text.has("- ", at: start) || text.has("? ", at: start) {
      start = text.skippingBlanks(from: start + 1)
    }
    if start - line.start <= codeIndent ?? -1 { codeIndent = nil }
    if let colon = Self.keyEnd(in: text, from: start) {
      indent = start - line.start
      keyIndent = indent
      let isCode =
        Self.codeKeys.contains(text.slice(start, colon)) || text.has("_script", at: colon - 7)
      if codeIndent == nil, isCode { codeIndent = indent }
      start = text.skippingBlanks(from: colon + 1)
    }
    // An anchor or a tag.
    while text[start].isOne(of: "&!") {
      start = text.skippingBlanks(from: text.skipping(from: start) { !$0.isBlank })
    }
    if !text[start].isOne(of: "\"'[{#") {
      let end = text.find(" #", from: start) ?? line.end
      if text[start].isOne(of: "|>") {
        blockIndent = indent
      } else if codeIndent == nil, output.options.readsStrings {
        let value = text.slice(start, end)
        // Without quotes, one word is a name, whatever its case.
        if StringContent.hasSeveralTokens(value), !LineShape.isCode(value) {
          output.addAlone(Self.style, start, end)
        }
      }
      start = end
    }
    code.lastCodeByte = 0
    code.scan(line.from(start), on: &output)
  }

  private mutating func scanBlockLine(_ line: Line, on output: inout ScanOutput) {
    let start = line.contentStart
    if line.text[start] == "#" { output.addDirectiveRange(start, line.end) }
    guard codeIndent == nil, output.options.readsStrings else { return }
    StringContent.addLine(
      line.content, start, line.end, style: Self.style, holdsCode: &blockHoldsCode, on: &output)
  }

  /// The colon that ends the key at `start`.
  static func keyEnd(in text: Bytes, from start: Int) -> Int? {
    var offset = start
    if text[start].isOne(of: "\"'") {
      offset = text.firstOffset(of: text[start], from: start + 1) + 1
      return text[offset] == ":" ? offset : nil
    }
    guard !text[start].isOne(of: "[{") else { return nil }
    while offset < text.count, !text.has(" #", at: offset) {
      if text[offset] == ":", text[offset + 1].isSpaceOrEdge { return offset }
      offset += 1
    }
    return nil
  }
}
