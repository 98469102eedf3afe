import CMD4C
import TextModel

/// Masks one Markdown paragraph: md4c tells its text from its markup, and then what md4c does not
/// know is masked: math, templates, footnotes, and references that are defined elsewhere.
struct MarkdownInline {
  /// The paragraph as md4c reads it.
  private let input: Bytes
  /// Where `input` begins in the masked text.
  private let start: Int
  private let masked: MaskedText
  private var hasHTML = false
  private var isAtLinkStart = false

  static func mask(_ span: Span, source: Bytes, on output: inout ScanOutput) {
    let masker = InlineMasker(span, masked: output.masked)
    let text = masker.text
    let first = text.firstOffset(from: span.start) { $0.isOne(of: "`*_~[<&\\${") }
    guard first < span.end else { return }
    // The idiom for a comment: `[//]: # (remark)`.
    if text[span.start] == "[", let label = text.find("]: #", from: span.start) {
      output.addDirectiveRange(label, text.lineEnd(from: label))
    }
    if text.has("{/*", at: span.start) { output.addDirectiveRange(span.start, span.end) }
    // md4c 0.4 reads a little past its input, so it gets a copy padded with zeros.
    let paragraph = text.slice(span.start, span.end).buffer
    let hasHTML = withUnsafeTemporaryAllocation(of: UInt8.self, capacity: paragraph.count + 4) {
      copy in
      copy[copy.initialize(fromContentsOf: paragraph)...].initialize(repeating: 0)
      var parser = MarkdownInline(
        input: Bytes(UnsafeBufferPointer(copy)).prefix(paragraph.count), start: span.start,
        masked: output.masked)
      parser.parse()
      return parser.hasHTML
    }
    if hasHTML {
      var html = HTMLScanner(.inline)
      html.scan(Line(text: source.prefix(span.end), start: span.start), on: &output)
      masker.mask(at: "&", masker.entity)
    }
    // The last of these is `MaskByte.unclosed`.
    masker.mask(at: "`[]${(\u{5}") {
      masker.markdownExtension(at: $0, source: source)
    }
  }

  private mutating func parse() {
    masked.transform(start, start + input.count) { $0.isSpace ? $0 : MaskByte.invisible }
    var parser = MD_PARSER()
    parser.flags = UInt32(
      MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_NOHTMLBLOCKS | MD_FLAG_STRIKETHROUGH)
    parser.enter_block = { _, _, _ in 0 }
    parser.leave_block = { _, _, _ in 0 }
    parser.enter_span = { type, _, context in
      context?.assumingMemoryBound(to: MarkdownInline.self).pointee.isAtLinkStart =
        type == MD_SPAN_A
      return 0
    }
    parser.leave_span = { _, _, _ in 0 }
    parser.text = { type, text, size, context in
      context?.assumingMemoryBound(to: MarkdownInline.self).pointee.mask(type, text, Int(size))
      return 0
    }
    let characters = UnsafeRawPointer(input.buffer.baseAddress)?.assumingMemoryBound(to: CChar.self)
    let size = MD_SIZE(input.count)
    _ = withUnsafeMutablePointer(to: &self) { md_parse(characters, size, &parser, $0) }
  }

  private mutating func mask(_ type: MD_TEXTTYPE, _ text: UnsafePointer<CChar>?, _ size: Int) {
    // Line breaks and the like point outside the input.
    let first = Int(bitPattern: text) &- Int(bitPattern: input.buffer.baseAddress)
    guard first >= 0, first <= input.count - size else { return }
    let isAutolink = isAtLinkStart && input[first - 1] == "<"
    isAtLinkStart = false
    if type == MD_TEXT_CODE || isAutolink {
      masked.mask(MaskByte.code, start + first, start + first + size)
      return
    }
    masked.write(input.slice(first, first + size), at: start + first)
    // What md4c did not take for a tag must not be read as one later.
    let run = input.prefix(first + size)
    var offset =
      type == MD_TEXT_NORMAL ? run.firstOffset(of: UInt8(ascii: "<"), from: first) : run.count
    while offset < run.count {
      let next = input[offset + 1]
      let mayOpen = input[offset - 1] != "\\" && (next.isLetter || next.isOne(of: "/!"))
      masked.set(mayOpen ? MaskByte.unclosed : MaskByte.gap, at: start + offset)
      offset = run.firstOffset(of: UInt8(ascii: "<"), from: offset + 1)
    }
    if type == MD_TEXT_ENTITY { _ = Entity.mask(at: start + first, in: masked.bytes, on: masked) }
    if type == MD_TEXT_HTML { hasHTML = true }
  }
}

extension InlineMasker {
  fileprivate func markdownExtension(at offset: Int, source: Bytes) -> Int? {
    guard source[offset - 1] != "\\" else { return bracketedMath(at: offset, source: source) }
    switch text[offset] {
    case "`": return unclosed(offset)
    case MaskByte.unclosed:
      // md4c 0.4 does not allow `--` inside a comment.
      guard source.has("<!--", at: offset) else { return nil }
      return source.prefix(text.count).find("-->", from: offset, within: Bytes.reach).map {
        gap(offset, $0 + 3)
      }
    case "$": return math(at: offset)
    case "(": return nil
    case "{":
      // Templates, MDX's expressions and comments, attributes, and MyST's roles.
      return code(inBracketsAt: offset) ?? unclosed(offset)
    case "[":
      // A footnote, an alert or a citation.
      return text[offset + 1].isOne(of: "^!@") ? gap(inBracketsAt: offset) : nil
    default:
      if text[offset + 1] == "(" { return unclosed(offset + 1) }
      // A link's definition that is still being typed.
      if text[offset + 1] == ":", text[start] == "[" { return unclosed(offset + 1) }
      guard text[offset + 1] == "[" else { return nil }
      let end = text.skipping(from: offset + 2) { $0 != "[" && $0 != "]" }
      let closer =
        source[end - 1] == "\\" ? text.find("]", from: end + 1, within: Bytes.reach) ?? end : end
      if closer == text.count { return unclosed(offset + 1) }
      return text[closer] == "]" && !holdsLink(before: offset, source: source)
        ? invisible(offset, closer + 1) : nil
    }
  }

  /// `\(x^2\)` and `\[x^2\]`, told from escaped brackets by the signs of a formula.
  private func bracketedMath(at offset: Int, source: Bytes) -> Int? {
    guard text[offset].isOne(of: "(["),
      let closer = source.prefix(text.count).find(
        text[offset] == "(" ? "\\)" : "\\]", from: offset, within: Bytes.reach)
    else { return nil }
    let isFormula =
      source.prefix(closer).firstOffset(from: offset) { $0.isOne(of: "\\^=") } < closer
    return isFormula ? code(offset - 1, closer + 2) : nil
  }

  /// Whether the brackets that close at `offset` hold a link, and so cannot be one themselves.
  private func holdsLink(before offset: Int, source: Bytes) -> Bool {
    var depth = 1
    var hasInner = false
    for index in stride(from: offset - 1, through: max(start, offset - Bytes.reach), by: -1) {
      if source[index] == "]" {
        depth += 1
        hasInner = hasInner || source[index + 1].isOne(of: "([")
      } else if source[index] == "[" {
        depth -= 1
        if depth == 0 || source[index - 1] == "!" { return depth == 0 && hasInner }
      }
    }
    return false
  }
}
