import TextModel

/// Pug: a tag on each line, with its text after it or indented below.
struct PugScanner: LineScanner {
  /// It holds the lines that are indented more than `indent`.
  private struct Block: Equatable, Sendable {
    enum Kind { case text, comment, code }

    var kind: Kind
    var indent: Int
  }

  private static let keywords: Keywords = """
    doctype if else unless each for while case when default mixin include extends block append
    prepend yield
    """
  private static let codeTags: Keywords = "script style pre code"
  private static let style = Span.fixed(.pug, escaping: .html)

  private var block: Block?
  /// The open parentheses of a tag's attributes, which may span lines.
  private var attributeDepth = 0
  private var (tagIndent, isInCodeTag) = (0, false)

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    let (text, start) = (line.text, line.contentStart)
    if line.isBlank { return output.endPassage() }
    if attributeDepth > 0 { return scanTag(line, from: start, on: &output) }
    guard line.startsLine else {
      if output.isInPassage { output.add(Self.style, line.start, line.end) }
      return
    }
    let indent = start - line.start
    if let block, indent > block.indent {
      if block.kind == .comment { addComment(from: start, of: line, on: &output) }
      if block.kind == .text { output.add(Self.style, start, line.end) }
      return
    }
    if block != nil || text[start] != "|" { output.endPassage() }
    block = nil
    let name = text.run(from: start) { $0.isNameByte || $0 == "-" }
    if text.has("//", at: start) {
      block = Block(kind: .comment, indent: indent)
      addComment(from: text.skipping(from: start) { $0.isOne(of: "/-") }, of: line, on: &output)
    } else if text[start].isOne(of: "|<") {
      output.add(Self.style, text[start] == "|" ? start + 1 : start, line.end)
    } else if text[start] == ":" || line.content.equals("-") {
      block = Block(kind: text.has(":markdown", at: start) ? .text : .code, indent: indent)
    } else if !text[start].isOne(of: "-=!"), !Self.keywords.contains(name) {
      (tagIndent, isInCodeTag) = (indent, Self.codeTags.contains(name))
      scanTag(line, from: start, on: &output)
    }
  }

  private func addComment(from start: Int, of line: Line, on output: inout ScanOutput) {
    output.addDirectiveRange(start, line.end)
    // Most often it is markup that was put aside.
    if LineShape.hasSentence(line.text.slice(start, line.end), words: 3) {
      output.add(Span(kind: .comment, inline: .documentation), start, line.end)
    }
  }

  private mutating func scanTag(_ line: Line, from start: Int, on output: inout ScanOutput) {
    let text = line.text
    var offset = start
    while offset < line.end, attributeDepth > 0 || !text[offset].isOne(of: " =") {
      let byte = text[offset]
      if attributeDepth > 0, byte.isOne(of: "\"'`") {
        let end = text.unescapedOffset(of: byte, from: offset + 1)
        addAttribute(in: text, quote: offset, end: end, on: &output)
        offset = end
      } else if byte.isOne(of: "()") {
        attributeDepth = max(0, attributeDepth + (byte == "(" ? 1 : -1))
      } else if attributeDepth == 0, text.has(": ", at: offset) {
        // One tag inside another.
        offset += 1
      }
      offset += 1
    }
    guard attributeDepth == 0 else { return }
    if text[offset - 1] == ".", offset >= line.contentEnd {
      block = Block(kind: isInCodeTag ? .code : .text, indent: tagIndent)
    } else if text[offset] == " ", !isInCodeTag {
      output.addAlone(Self.style, offset + 1, line.end)
    }
  }

  private func addAttribute(in text: Bytes, quote: Int, end: Int, on output: inout ScanOutput) {
    let name = text.key(before: quote, to: 0) { $0.isLetter || $0 == "-" }
    guard HTMLTags.proseAttributes.contains(name) else { return }
    output.addAlone(
      .fixed(.pug, escaping: text[quote] == "'" ? .singleQuoted : .doubleQuoted), quote + 1,
      min(end, text.count))
  }
}

extension InlineMasker {
  /// `#{value}`, `#[em text]`, and plain HTML.
  func pugMarkup(at offset: Int) -> Int? {
    guard text[offset].isOne(of: "#!") else { return stringMarkup(at: offset) }
    guard text[offset + 1].isOne(of: "{["), let end = text.bracketEnd(from: offset + 1) else {
      return nil
    }
    var content = offset + 2
    while content < end, !text[content].isOne(of: " =") {
      content = text[content] == "(" ? text.bracketEnd(from: content) ?? end : content + 1
    }
    let isCode = text[offset + 1] == "{" || text[content] != " " || text.has("code", at: offset + 2)
    guard !isCode, content < end else { return code(offset, end) }
    gap(end - 1, end)
    return gap(offset, content)
  }
}
