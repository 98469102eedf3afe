import CMD4C
import TextModel

/// Paints one Markdown paragraph: md4c tells its text from its markup, and then what md4c does not
/// know is painted: math, templates, footnotes, and references that are defined elsewhere.
struct MarkdownInline {
  /// The paragraph as md4c reads it.
  private let input: Bytes
  /// Where `input` begins on the canvas.
  private let start: Int
  private let canvas: Canvas
  private var hasHTML = false

  static func paint(_ span: Span, source: Bytes, on page: inout Page) {
    let painter = InlinePainter(span, canvas: page.canvas)
    let text = painter.text
    let first = text.skipping(from: span.start) { !$0.isOne(of: "`*_~[<&\\${") }
    guard first < span.end else { return }
    // The idiom for a comment: `[//]: # (remark)`.
    if text[span.start] == "[", let label = text.find("]: #", from: span.start) {
      page.addRemark(label, text.lineEnd(from: label))
    }
    if text.has("{/*", at: span.start) { page.addRemark(span.start, span.end) }
    // md4c 0.4 peeks a little past its input.
    let copy = Array(text.slice(span.start, span.end).buffer) + [0, 0, 0, 0]
    let hasHTML = copy.withBytes {
      var parser = MarkdownInline(
        input: $0.prefix($0.count - 4), start: span.start, canvas: page.canvas)
      parser.parse()
      return parser.hasHTML
    }
    if hasHTML {
      var html = HTMLScanner(.inline)
      html.scan(Line(text: source.prefix(span.end), start: span.start), on: &page)
      painter.paint(at: { $0 == "&" }, painter.entity)
    }
    painter.paint(at: { $0.isOne(of: "`[]${") }) {
      painter.markdownExtension(at: $0, source: source)
    }
  }

  private mutating func parse() {
    for offset in 0..<input.count where !input[offset].isSpace {
      canvas.set(Mark.invisible, at: start + offset)
    }
    var parser = MD_PARSER()
    parser.flags = UInt32(
      MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_NOHTMLBLOCKS | MD_FLAG_STRIKETHROUGH)
    parser.enter_block = { _, _, _ in 0 }
    parser.leave_block = { _, _, _ in 0 }
    parser.enter_span = { _, _, _ in 0 }
    parser.leave_span = { _, _, _ in 0 }
    parser.text = { type, text, size, context in
      context?.assumingMemoryBound(to: MarkdownInline.self).pointee.paint(type, text, Int(size))
      return 0
    }
    let characters = UnsafeRawPointer(input.buffer.baseAddress)?.assumingMemoryBound(to: CChar.self)
    let size = MD_SIZE(input.count)
    _ = withUnsafeMutablePointer(to: &self) { md_parse(characters, size, &parser, $0) }
  }

  private mutating func paint(_ type: MD_TEXTTYPE, _ text: UnsafePointer<CChar>?, _ size: Int) {
    // Line breaks and the like point outside the input.
    let first = Int(bitPattern: text) &- Int(bitPattern: input.buffer.baseAddress)
    guard first >= 0, first <= input.count - size else { return }
    if type == MD_TEXT_CODE {
      canvas.paint(Mark.code, start + first, start + first + size)
      return
    }
    for offset in first..<first + size {
      var byte = input[offset]
      if type == MD_TEXT_NORMAL, byte == "<" {
        let next = input[offset + 1]
        byte =
          input[offset - 1] != "\\" && (next.isLetter || next.isOne(of: "/!"))
          ? Mark.unclosed : Mark.gap
      }
      canvas.set(byte, at: start + offset)
    }
    if type == MD_TEXT_ENTITY { _ = Entity.paint(at: start + first, in: canvas.bytes, on: canvas) }
    if type == MD_TEXT_HTML { hasHTML = true }
  }
}

extension InlinePainter {
  fileprivate func markdownExtension(at offset: Int, source: Bytes) -> Int? {
    guard source[offset - 1] != "\\" else { return nil }
    switch text[offset] {
    case "`": return unclosed(offset)
    case "$": return math(at: offset)
    case "{":
      // Templates, MDX's expressions and comments, attributes, and MyST's roles.
      guard let end = text.bracketEnd(from: offset) else { return unclosed(offset) }
      return code(offset, end)
    case "[":
      // A footnote, an alert or a citation.
      guard text[offset + 1].isOne(of: "^!@"), let end = text.bracketEnd(from: offset) else {
        return nil
      }
      return gap(offset, end)
    default:
      if text[offset + 1] == "(" { return unclosed(offset + 1) }
      guard text[offset + 1] == "[" else { return nil }
      guard let end = text.bracketEnd(from: offset + 1) else { return unclosed(offset + 1) }
      return invisible(offset, end)
    }
  }
}
