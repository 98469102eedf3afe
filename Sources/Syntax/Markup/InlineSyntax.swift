import TextModel

/// The markup that may stand inside a passage, masked out once the passage is whole.
enum InlineSyntax: UInt8, Sendable {
  case none, entities, component, plainText, string, documentation, restructuredText, markdown,
    asciiDoc, org, message, pod, pug, anyText

  func mask(_ span: Span, source: Bytes, on output: inout ScanOutput) {
    let masker = InlineMasker(span, masked: output.masked)
    switch self {
    case .none, .anyText: break
    case .message: masker.maskMessage()
    case .pod:
      masker.mask(at: "<") { masker.podMarkup(at: $0, uncertain: &output.lists.uncertainRanges) }
    case .pug: masker.mask(at: "#!{<`&", masker.pugMarkup)
    case .entities: masker.mask(at: "&", masker.entity)
    case .component:
      masker.mask(at: "&`") {
        masker.text[$0] == "&" ? masker.entity(at: $0) : masker.codeSpan(at: $0)
      }
    case .plainText: masker.mask(at: "`", masker.codeSpan)
    case .string: masker.mask(at: "%{<`&(", masker.stringMarkup)
    case .documentation:
      masker.mask(at: "`<{]\\@&$(*", masker.documentationMarkup)
    case .restructuredText: masker.mask(at: "`|[", masker.restructuredMarkup)
    case .asciiDoc: masker.mask(at: "`+{<[:&_#", masker.asciiDocMarkup)
    case .org: masker.mask(at: "=~/+[$\\{<@", masker.orgMarkup)
    case .markdown: MarkdownInline.mask(span, source: source, on: &output)
    }
  }
}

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

  func code(_ start: Int, _ end: Int) -> Int { masked.mask(MaskByte.code, start, end) }
  func invisible(_ start: Int, _ end: Int) -> Int { masked.mask(MaskByte.invisible, start, end) }
  func gap(_ start: Int, _ end: Int) -> Int { masked.mask(MaskByte.gap, start, end) }
  func unclosed(_ offset: Int) -> Int { masked.mask(MaskByte.unclosed, offset, offset + 1) }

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

  func stringMarkup(at offset: Int) -> Int? {
    switch text[offset] {
    case "%": return StringContent.specifierEnd(in: text, from: offset).map { gap(offset, $0) }
    case "{": return text.bracketEnd(from: offset).map { code(offset, $0) }
    case "<": return tag(at: offset)
    case "&": return entity(at: offset)
    case "(": return arguments(at: offset)
    default: return codeSpan(at: offset)
    }
  }

  /// The arguments of a call, but not a remark that lacks its space.
  private func arguments(at offset: Int) -> Int? {
    guard text[offset - 1].isNameByte || text[offset - 1] == "$",
      let end = text.bracketEnd(from: offset)
    else { return nil }
    let content = text.slice(offset + 1, end - 1)
    return content.equals("s") || LineShape.hasSentence(content) ? nil : code(offset, end)
  }

  /// The name in `First Last <address>`.
  private func maskName(beforeAddressAt offset: Int) {
    guard text[offset - 1] == " ", let end = text.bracketEnd(from: offset),
      text.has("http", at: offset + 1) || text.prefix(end).find("@", from: offset) != nil
    else { return }
    var nameStart = offset
    while text[nameStart - 1] == " " {
      let word = text.skippingBack(from: nameStart - 1, to: start) {
        $0.mayBeLetter || $0.isOne(of: ".-'")
      }
      guard text[word].isUpper || text[word] >= 0x80 else { break }
      nameStart = word
    }
    masked.mask(MaskByte.gap, nameStart, offset)
  }

  /// An HTML tag, with its content if that is code; or a placeholder or type in angle brackets.
  func tag(at offset: Int) -> Int? {
    let nameStart = text[offset + 1] == "/" ? offset + 2 : offset + 1
    guard text[nameStart].isLetter, let end = text.bracketEnd(from: offset) else { return nil }
    let name = text.slice(nameStart, text.skipping(from: nameStart) { $0.isAlphanumeric })
    if nameStart == offset + 1, HTMLTags.codeElements.contains(name) || name.equals("c"),
      let closer = text.find("</", from: end, within: Bytes.reach)
    {
      return code(offset, text.bracketEnd(from: closer) ?? closer)
    }
    let isGeneric = nameStart == offset + 1 && text[offset - 1].isNameByte && !name.equals("br")
    return isGeneric ? code(offset, end) : gap(offset, end)
  }

  /// Doxygen's commands whose next word is a name.
  private static let namingCommands: Keywords = "p c a ref link see sa param"

  func documentationMarkup(at offset: Int) -> Int? {
    switch text[offset] {
    case "`": return interpretedText(at: offset)
    case "*": return emphasis(at: offset)
    case "(": return arguments(at: offset)
    case "<":
      maskName(beforeAddressAt: offset)
      return tag(at: offset)
    case "{": return text.bracketEnd(from: offset).map { code(offset, $0) }
    case "&": return entity(at: offset)
    case "$": return text[offset + 1] == "\\" ? math(at: offset) : nil
    case "]":
      guard text[offset + 1].isOne(of: "(["), let end = text.bracketEnd(from: offset + 1) else {
        return nil
      }
      return invisible(offset, end)
    default:
      let nameEnd = text.skipping(from: offset + 1) { $0.isLetter }
      guard !text[offset - 1].isNameByte, text[nameEnd].isSpace,
        Self.namingCommands.contains(text.slice(offset + 1, nameEnd))
      else { return nil }
      let argument = text.skipping(from: nameEnd) { $0.isSpace }
      return code(offset, text.skipping(from: argument) { $0.isNameByte })
    }
  }
}
