import TextModel

struct RestructuredTextScanner: LineScanner {
  private var blocks = RestructuredBlocks()
  private var isInProse = false

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    guard line.startsLine else {
      if isInProse { output.add(.prose(.restructuredText), line.start, line.end) }
      return
    }
    if line.isBlank {
      blocks.noteBlankLine()
      return output.endPassage()
    }
    let content = line.from(line.contentStart)
    let indent = line.text.slice(line.start, content.start).columnCount
    let start = blocks.proseStart(of: content, indent: indent, on: &output)
    isInProse = start != nil
    guard let start else { return output.endPassage() }
    if line.text[start] == "|", line.text[line.contentEnd - 1] == "|", line.text[start + 1].isBlank
    {
      return output.addCells(.restructuredText, content)
    }
    let item = ListMarker.end(in: line.text, at: start)
    if item != nil { output.endPassage() }
    output.add(.prose(.restructuredText), item ?? start, line.end)
  }
}

extension InlineMasker {
  private static let proseRoles: Keywords = """
    emphasis strong guilabel menuselection dfn term title-reference
    """

  func restructuredMarkup(at offset: Int) -> Int? {
    switch text[offset] {
    case "`": return interpretedText(at: offset)
    case "|":
      guard text[offset + 1].isLetter else { return nil }
      return code(from: offset, through: "|")
    default:
      guard let end = text.bracketEnd(from: offset), text[end] == "_" else { return nil }
      return gap(offset, end + 1)
    }
  }

  /// Backticks with any role before them. Only the text of a link or reference is prose.
  func interpretedText(at offset: Int) -> Int? {
    guard let end = codeSpanEnd(from: offset) else { return codeSpan(at: offset) }
    var roleStart = offset
    if text[offset - 1] == ":" {
      roleStart = text.skippingBack(from: offset, to: start) { $0.isNameByte || $0.isOne(of: ":-") }
      roleStart = text.skipping(from: roleStart) { $0 != ":" }
    }
    let linkEnd = text.skipping(from: end) { $0 == "_" }
    guard text[offset + 1] != "`", roleStart < offset || linkEnd > end else {
      return code(roleStart, end)
    }
    var textEnd = end - 1
    if text[end - 2] == ">" {
      textEnd = text.skippingBack(from: end, to: offset) { $0 != "<" } - 1
    }
    let hasText = textEnd < end - 1 || linkEnd > end
    guard textEnd > offset,
      hasText || Self.proseRoles.contains(text.slice(roleStart + 1, offset - 1))
    else { return code(roleStart, linkEnd) }
    invisible(roleStart, offset + 1)
    return invisible(text.skippingBack(from: textEnd, to: offset) { $0.isBlank }, linkEnd)
  }
}
