import TextModel

/// Each method masks the construct at an offset, if one is there, and returns where to go on.
struct InlineMasker {
  let text: Bytes
  let start: Int
  let masked: MaskedText

  init(_ span: Span, masked: MaskedText) {
    text = masked.bytes.prefix(span.end)
    start = span.start
    self.masked = masked
  }

  @inline(__always) func mask(at openers: StaticString, _ construct: (Int) -> Int?) {
    var offset = start
    while true {
      offset = text.firstOffset(from: offset) { $0.isOne(of: openers) }
      guard offset < text.count else { return }
      offset = max(offset + 1, construct(offset) ?? 0)
    }
  }

  @discardableResult func code(_ start: Int, _ end: Int) -> Int {
    masked.mask(MaskByte.code, start, end)
  }
  @discardableResult func invisible(_ start: Int, _ end: Int) -> Int {
    masked.mask(MaskByte.invisible, start, end)
  }
  @discardableResult func gap(_ start: Int, _ end: Int) -> Int {
    masked.mask(MaskByte.gap, start, end)
  }
  func unclosed(_ offset: Int) -> Int { masked.mask(MaskByte.unclosed, offset, offset + 1) }

  func code(inBracketsAt start: Int) -> Int? {
    text.bracketEnd(from: start).map { code(start, $0) }
  }
  func gap(inBracketsAt start: Int) -> Int? { text.bracketEnd(from: start).map { gap(start, $0) } }

  /// Masks as code from `offset` through `closer`, or marks the opener as unclosed.
  func code(from offset: Int, through closer: StaticString) -> Int {
    guard let end = text.find(closer, from: offset + 1, within: Bytes.reach) else {
      return unclosed(offset)
    }
    return code(offset, end + closer.count)
  }

  func entity(at offset: Int) -> Int? { Entity.mask(at: offset, in: text, on: masked) }

  /// The end of the code between backticks, or of `` `this' `` older quoting.
  func codeSpanEnd(from offset: Int) -> Int? {
    let content = text.skipping(from: offset) { $0 == "`" }
    let closer = text.find("`", from: content, within: Bytes.reach)
    let tokenEnd = text.prefix(closer ?? content + Bytes.reach).skipping(from: content) {
      !$0.isSpace && $0 != "'"
    }
    let opensNext = closer.map { text[$0 - 1].isSpace } ?? true
    if text[tokenEnd] == "'", opensNext { return tokenEnd + 1 }
    guard var end = closer else { return nil }
    if content - offset > 1 { end = text.find("``", from: end, within: Bytes.reach) ?? end }
    return text.skipping(from: end) { $0 == "`" }
  }

  func codeSpan(at offset: Int) -> Int? {
    guard let end = codeSpanEnd(from: offset) else {
      return masked.mask(MaskByte.unclosed, offset, text.skipping(from: offset) { $0 == "`" })
    }
    return code(offset, end)
  }

  /// Pandoc's rule, by which two prices are no formula: no space inside either dollar sign, and no
  /// digit after the closer.
  func math(at offset: Int) -> Int? {
    if text[offset + 1] == "$" {
      let closer = text.find("$$", from: offset + 2)
      return closer.map { code(offset, $0 + 2) }
        ?? masked.mask(MaskByte.unclosed, offset, offset + 2)
    }
    let next = text[offset + 1]
    guard !next.isSpaceOrEdge else { return nil }
    if let closer = text.find("$", from: offset + 1, within: Bytes.reach),
      !text[closer - 1].isSpace, !text[closer + 1].isDigit
    {
      return code(offset, closer + 1)
    }
    let isPrice = next.isDigit || text[offset - 1].isDigit
    return isPrice ? nil : unclosed(offset)
  }
}
