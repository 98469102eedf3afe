import TextModel

extension CodeScanner {
  /// Whether the `<` at `offset` opens an element, and not the type parameters of a function.
  func opensJSXElement(_ text: Bytes, at offset: Int) -> Bool {
    guard text[offset + 1].isLetter else { return text[offset + 1] == ">" }
    let nameEnd = text.skipping(from: offset + 1) { $0.isNameByte || $0.isOne(of: ".-") }
    let next = text.skippingBlanks(from: nameEnd)
    let isGeneric =
      text.has("extends ", at: next) || (text.has(">(", at: next) && text[offset + 1].isUpper)
    return !isGeneric && (next >= text.count || text[next].isLetter || text[next].isOne(of: "/>{"))
  }

  mutating func scanJSXTag(_ line: Line, from start: Int, on output: inout ScanOutput) -> Int {
    let text = line.text
    let offset = text.skipping(from: start) { !$0.isOne(of: "\"'{>/;") }
    switch text[offset] {
    case "\"", "'":
      let end = text.firstOffset(of: text[offset], from: offset + 1)
      let nameStart = text.skippingBack(from: offset - 1, to: start) { $0.isLetter || $0 == "-" }
      if output.options.readsStrings,
        HTMLTags.proseAttributes.contains(text.slice(nameStart, offset - 1))
      {
        let escaping: Escaping = text[offset] == "'" ? .htmlSingleQuoted : .html
        output.addAlone(Span(kind: .string, inline: .entities, escaping: escaping), offset + 1, end)
      }
      return end + 1
    case "{": enterJSXExpression()
    case ">": frame.mode = .jsxText
    case "/" where text[offset + 1] == ">":
      leaveJSXElement()
      return offset + 2
    case "/" where text[offset + 1] == "/": return line.end
    // It was no element after all.
    case ";": leaveJSXElement()
    default: break
    }
    return offset + 1
  }

  mutating func scanJSXText(_ line: Line, from start: Int, on output: inout ScanOutput) -> Int {
    let text = line.text
    let end = text.firstOffset(of: UInt8(ascii: "<"), or: UInt8(ascii: "{"), from: start)
    if output.options.readsStrings {
      var style = Span(kind: .string, inline: .entities, escaping: .html)
      style.isContinuation = text[start - 1] == "}"
      output.add(style, text.skippingBlanks(from: start), end)
    }
    guard end < line.end else { return end }
    output.endPassage()
    if text[end] == "{" {
      enterJSXExpression()
    } else if text[end + 1] == "/" {
      leaveJSXElement()
      return text.firstOffset(of: UInt8(ascii: ">"), from: end) + 1
    } else {
      push(Frame(mode: .jsxTag))
    }
    return end + 1
  }

  private mutating func enterJSXExpression() {
    push(Frame(mode: .code, bracket: UInt8(ascii: "{")))
    lastCodeByte = UInt8(ascii: "{")
  }

  private mutating func leaveJSXElement() {
    pop()
    lastCodeByte = UInt8(ascii: ")")
  }
}
