import TextModel

struct OrgScanner: LineScanner {
  private static let proseBlocks: Keywords = """
    quote verse center abstract note warning tip important
    """
  private static let proseKeywords: Keywords = "title subtitle caption description"
  private static let planning: Keywords = "scheduled deadline closed clock"

  /// The hash of the name of the block of code or math that is open.
  private var block: UInt32?

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    guard line.startsLine else {
      if output.isInPassage { output.add(.prose(.org), line.start, line.end) }
      return
    }
    let (text, start) = (line.text, line.contentStart)
    if let block {
      if blockName(in: line, "#+end_", "\\end{").map(FoldedHash.of) == block { self.block = nil }
      return
    }
    if text[start].isLetter, !isPlanning(line) { return output.add(.prose(.org), start, line.end) }
    let wasInPassage = output.isInPassage
    output.endPassage()
    let starsEnd = text.skipping(from: line.start) { $0 == "*" }
    if let name = blockName(in: line, "#+begin_", "\\begin{") {
      if !Self.proseBlocks.contains(name) { block = FoldedHash.of(name) }
    } else if text.has("#+", at: start) {
      readKeyword(line.from(start + 2), on: &output)
    } else if text[start] == "#", text[start + 1].isSpaceOrEdge {
      output.addDirectiveRange(start, line.end)
    } else if text[start] == "|" {
      output.addCells(.org, line)
    } else if starsEnd > line.start, text[starsEnd].isBlank {
      output.addAlone(.prose(.org), starsEnd + 1, line.end)
    } else if let item = ListMarker.end(in: text, at: start) {
      output.add(.prose(.org), item, line.end)
    } else if !line.isBlank, text[start] != ":", !isPlanning(line) {
      // A colon begins fixed-width text, a drawer or a property.
      output.isInPassage = wasInPassage
      output.add(.prose(.org), start, line.end)
    }
  }

  private func isPlanning(_ line: Line) -> Bool {
    let end = line.text.skipping(from: line.contentStart) { $0.isUpper }
    return line.text[end] == ":" && Self.planning.contains(line.text.slice(line.contentStart, end))
  }

  private func blockName(in line: Line, _ org: StaticString, _ latex: StaticString) -> Bytes? {
    let (text, start) = (line.text, line.contentStart)
    guard let opener = [org, latex].first(where: { text.hasIgnoringCase($0, at: start) }) else {
      return nil
    }
    let nameStart = start + opener.count
    return text.run(from: nameStart) { $0.isLetter }
  }

  private func readKeyword(_ line: Line, on output: inout ScanOutput) {
    let end = line.text.skipping(from: line.start) { $0.isLetter }
    let value = line.from(end + 1)
    if line.text.hasIgnoringCase("language:", at: line.start), value.content.count > 0 {
      output.setLanguages([value.content.string], at: line.start)
    } else if Self.proseKeywords.contains(line.text.slice(line.start, end)) {
      output.addAlone(.prose(.org), value.contentStart, line.end)
    }
  }
}

extension InlineMasker {
  func orgMarkup(at offset: Int) -> Int? {
    let next = text[offset + 1]
    switch text[offset] {
    case "=", "~":
      if let end = pairEnd(from: offset) { return code(offset, end) }
      return opensPair(at: offset) && next.isLetter ? unclosed(offset) : nil
    case "/", "+": return emphasis(at: offset)
    case "$": return math(at: offset)
    case "\\" where next == "(": return code(from: offset, through: "\\)")
    case "\\" where next == "[": return code(from: offset, through: "\\]")
    case "{": return code(inBracketsAt: offset)
    case "<" where next == "<" || next.isDigit:
      return gap(inBracketsAt: offset)
    case "@" where next == "@": return code(from: offset, through: "@@")
    case "[" where next == "[":
      guard let end = text.find("]]", from: offset, within: Bytes.reach) else {
        return unclosed(offset)
      }
      guard let label = text.prefix(end).find("][", from: offset) else {
        return code(offset, end + 2)
      }
      invisible(end, end + 2)
      return invisible(offset, label + 2)
    case "["
    where text.has("fn:", at: offset + 1) || text.has("cite", at: offset + 1) || next.isDigit:
      if text.has("fn::", at: offset + 1) { return gap(offset, offset + 5) }
      return gap(inBracketsAt: offset)
    default: return nil
    }
  }
}
