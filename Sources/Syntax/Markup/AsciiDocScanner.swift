import TextModel

struct AsciiDocScanner: LineScanner {
  private enum Block: Equatable, Sendable {
    case none
    /// Up to a line of as many of the same marker.
    case delimited(marker: UInt8, length: Int)
    /// Up to a blank line.
    case literalParagraph
  }

  private static let codeStyles: Keywords = "source listing literal stem latexmath asciimath pass"

  private var block = Block.none
  /// The line before styled the next block as code.
  private var expectsCode = false
  private var isInTable = false

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    guard line.startsLine else {
      if output.isInPassage { output.add(.prose(.asciiDoc), line.start, line.end) }
      return
    }
    if let start = proseStart(of: line, on: &output) {
      if isInTable { return output.addCells(.asciiDoc, line) }
      output.add(.prose(.asciiDoc), start, line.end)
      if line.text[line.start].isOne(of: "=."), start > line.start { output.endPassage() }
    } else {
      output.endPassage()
    }
  }

  private mutating func proseStart(of line: Line, on output: inout ScanOutput) -> Int? {
    let (text, start) = (line.text, line.start)
    let marker = text[start]
    let runEnd = text.skipping(from: start) { $0 == marker }
    let delimiter = Block.delimited(marker: marker, length: runEnd - start)
    let isRun = runEnd == line.contentEnd
    if case .delimited(let open, _) = block {
      if isRun, block == delimiter { block = .none }
      if open == "/" { output.addDirectiveRange(start, line.end) }
      return nil
    }
    if line.isBlank { block = .none }
    if line.isBlank || block == .literalParagraph { return nil }
    let wasCode = expectsCode
    expectsCode = false
    let isListing = isRun && runEnd - start >= (wasCode ? 2 : 4) && marker.isOne(of: "-.+/")
    if isListing || text.has("```", at: start) {
      block = delimiter
      return nil
    }
    if isRun, marker.isPunctuation { return nil }
    switch marker {
    case "/" where runEnd - start == 2:
      output.addDirectiveRange(start, line.end)
      return nil
    case "[" where text[line.contentEnd - 1] == "]":
      let style = text.run(from: start + 1) { $0.isLetter }
      expectsCode = wasCode || Self.codeStyles.contains(style) || text[start + 1] == ","
      return nil
    case ":" where text[start + 1].isNameByte || text[start + 1] == "!":
      if text.has(":lang: ", at: start) {
        output.setLanguages([line.from(start + 7).content.string], at: start)
      }
      return nil
    case "|" where text.has("===", at: start + 1):
      isInTable.toggle()
      return nil
    case "." where runEnd == start + 1 && !text[runEnd].isBlank:
      expectsCode = wasCode
      output.endPassage()
      return runEnd
    default: return paragraphStart(of: line, isCode: wasCode, on: &output)
    }
  }

  private mutating func paragraphStart(of line: Line, isCode: Bool, on output: inout ScanOutput)
    -> Int?
  {
    let (text, start) = (line.text, line.contentStart)
    let markerEnd = text.skipping(from: start) { $0.isOne(of: "=*-.") }
    let item =
      markerEnd > start && text[markerEnd].isBlank
      ? markerEnd + 1 : ListMarker.end(in: text, at: start)
    if let item, !isCode {
      output.endPassage()
      return item
    }
    if isCode || (start > line.start && !output.isInPassage && !isInTable) {
      block = .literalParagraph
      return nil
    }
    // A block macro, such as `include::part.adoc[]`; an image's text is prose.
    let nameEnd = text.skipping(from: start) { $0.isLower }
    let isMacro = text.has("::", at: nameEnd) && text[line.contentEnd - 1] == "]"
    return isMacro && !text.has("image", at: start) ? nil : start
  }
}

extension InlineMasker {
  /// The macros whose brackets hold text for the reader.
  private static let textMacros: Keywords = "http https link xref mailto image footnote"

  func asciiDocMarkup(at offset: Int) -> Int? {
    switch text[offset] {
    case "`": return codeSpan(at: offset)
    case "&": return entity(at: offset)
    case "{": return code(from: offset, through: "}")
    case "+": return pairEnd(from: offset).map { code(offset, $0) }
    case "_", "#": return emphasis(at: offset)
    case "<":
      guard text[offset + 1] == "<" else { return nil }
      guard let end = text.find(">>", from: offset, within: Bytes.reach) else {
        return unclosed(offset)
      }
      guard let comma = text.prefix(end).find(",", from: offset) else {
        return code(offset, end + 2)
      }
      invisible(end, end + 2)
      return invisible(offset, comma + 1)
    case "[":
      // An anchor, or a role before formatted text.
      return text[offset + 1].isOne(of: "[.#") ? gap(inBracketsAt: offset) : nil
    default: return macro(colonAt: offset)
    }
  }

  private func macro(colonAt colon: Int) -> Int? {
    let nameStart = text.skippingBack(from: colon, to: start) { $0.isLower }
    guard nameStart < colon else { return nil }
    let bracket = text.prefix(colon + Bytes.reach).firstOffset(from: colon) {
      $0.isOne(of: "[ \t\r\n")
    }
    guard text[bracket] == "[" else { return nil }
    guard let end = text.bracketEnd(from: bracket) else { return unclosed(bracket) }
    let isFootnote = text.has("footnote:", at: colon - 8)
    guard isFootnote || Self.textMacros.contains(text.slice(nameStart, colon)) else {
      return code(nameStart, end)
    }
    gap(end - 1, end)
    return gap(isFootnote ? colon - 8 : nameStart, bracket + 1)
  }
}
