import TextModel

// The markup in the strings and comments of programs.
extension InlineMasker {
  func stringMarkup(at offset: Int) -> Int? {
    switch text[offset] {
    case "%": return StringContent.specifierEnd(in: text, from: offset).map { gap(offset, $0) }
    case "{": return code(inBracketsAt: offset)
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
    let name = text.run(from: nameStart) { $0.isAlphanumeric }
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
    case "{": return code(inBracketsAt: offset)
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
