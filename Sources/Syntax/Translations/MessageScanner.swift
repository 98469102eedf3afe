import TextModel

/// A text that a program shows its users.
struct MessageScanner: LineScanner {
  /// It may be a name instead: `save_button`.
  var mayBeKey = false

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    if line.isBlank { return output.endPassage() }
    if mayBeKey, StringContent.isKey(line.content) { return }
    output.add(.fixed(.message, escaping: .message), line.start, line.end)
  }
}

extension InlineMasker {
  private static let choiceTypes: Keywords = "plural select selectordinal"
  /// In bytes. Access keys are in labels, and a longer text's underscore is part of a name.
  private static let longestLabel = 80

  /// Masks placeholders, the syntax of plurals, and the marks of access keys.
  func maskMessage() {
    var openChoices = 0
    mask(at: "%{}<`&_~(]|") { offset in
      switch text[offset] {
      case "%": return placeholderEnd(from: offset).map { gap(offset, $0) }
      case "{":
        guard let end = choiceHeadEnd(from: offset) else { return stringMarkup(at: offset) }
        openChoices += 1
        return gap(offset, end)
      case "}":
        guard openChoices > 0 else { return nil }
        // The next selector and its brace, or the end of the choice.
        let next = text.skipping(from: offset + 1) { $0 != "{" && $0 != "}" }
        if text[next] != "{" { openChoices -= 1 }
        return gap(offset, next + 1)
      case "<"
      where text[offset + 1].isDigit || text[offset + 1] == "/" && text[offset + 2].isDigit:
        return gap(inBracketsAt: offset)
      case "&": return entity(at: offset) ?? accessKey(at: offset)
      case "_", "~": return accessKey(at: offset)
      case "|": return gap(offset, offset + 1)
      case "]": return documentationMarkup(at: offset)
      default: return stringMarkup(at: offset)
      }
    }
  }

  /// Beyond those of `printf`: `%1` and `%L1`, `%name%`, and Apple's `%#@name@`.
  private func placeholderEnd(from start: Int) -> Int? {
    let positionEnd = text.prefix(start + 6).skipping(from: start + 1) { $0.isDigit || $0 == "$" }
    if text.has("#@", at: positionEnd) {
      return text.skipping(from: start + 1) { $0.isNameByte || $0.isOne(of: "$#@") }
    }
    let name = text.skipping(from: start + 1) { $0.isNameByte }
    if name > start + 3, text[start + 1].isLetter,
      !text[start + 2].isUpper || text[start + 3].isUpper
    {
      return text[name] == "%" ? name + 1 : name
    }
    return StringContent.specifierEnd(in: text, from: start) ?? (name > start + 1 ? name : nil)
  }

  /// The end of `{count, plural, one {`, in ICU's syntax.
  private func choiceHeadEnd(from start: Int) -> Int? {
    let window = text.prefix(start + Bytes.reach)
    let comma = window.skipping(from: start + 1) { $0.isNameByte || $0.isSpace }
    let type = window.skipping(from: comma + 1) { $0.isSpace }
    guard text[comma] == ",",
      Self.choiceTypes.contains(text.slice(type, window.skipping(from: type) { $0.isLetter }))
    else { return nil }
    return window.find("{", from: type).map { $0 + 1 }
  }

  /// `&File`, `Sa_ve` or `~Open`.
  private func accessKey(at offset: Int) -> Int? {
    let mark = text[offset]
    guard text[offset + 1].mayBeLetter, text.count - start <= Self.longestLabel || mark == "&",
      text[offset - 1] != mark
    else { return nil }
    let wordStart = text.skippingBack(from: offset, to: start) { $0.mayBeLetter }
    if mark != "&" {
      let isOnlyOne = text.slice(start, text.count).buffer.count { $0 == mark } == 1
      guard isOnlyOne, offset - wordStart <= 2 || !text[wordStart].isLower else { return nil }
    }
    return masked.mask(
      wordStart < offset ? MaskByte.padding : MaskByte.invisible, offset, offset + 1)
  }
}
