import TextModel

/// Finds Markdown's blocks line by line, so that it can resume; md4c then reads each paragraph.
struct MarkdownScanner: LineScanner {
  private enum Leaf: Equatable, Sendable {
    case none, paragraph, table, indentedCode, html
    case math(isDollars: Bool)
    case fence(marker: UInt8, length: Int)
    /// Between a site generator's tags for code.
    case shownCode
    /// MDX's imports and exports, up to a blank line.
    case module
  }

  private static let htmlBlocks: Keywords = """
    address article aside base basefont blockquote body caption center col colgroup dd details
    dialog dir div dl dt fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6
    head header hr html iframe legend li link main menu menuitem nav noframes ol optgroup option p
    param search section summary table tbody td tfoot th thead title tr track ul
    pre script style textarea
    """

  private let isMDX: Bool
  private var frontMatter = FrontMatter()
  private var containers = MarkdownContainers()
  private var leaf = Leaf.none
  private var html: HTMLScanner
  private var directives = MarkdownDirectives()
  /// The line before was Quarto's option for a caption, whose value may go on.
  private var isInCaption = false
  /// A blank line ended a block of `$$` for us, but some renderers go on to its closer.
  private var mayBeInMath = false

  private var style: Span { mayBeInMath ? .fixed(.markdown) : .prose(.markdown) }

  init(isMDX: Bool) {
    self.isMDX = isMDX
    html = HTMLScanner(isMDX ? .component : .html)
  }

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    if frontMatter.take(line, on: &output) { return }
    guard line.startsLine else {
      if leaf == .paragraph { output.add(style, line.start, line.end) }
      if leaf == .table { output.addCells(.markdown, line) }
      if leaf == .html { html.scan(line, on: &output) }
      return
    }
    var cursor = MarkdownCursor(line)
    let matched = containers.match(&cursor)
    let isInside = matched == containers.count
    if directives.expectsOptions, directives.takeOption(line.from(cursor.contentStart), on: &output)
    {
      return
    }
    if isInside, continuesLeaf(cursor, in: line, on: &output) { return }
    if mayBeInMath, line.text.has("$$", at: line.contentEnd - 2) {
      (leaf, mayBeInMath) = (.none, false)
      return output.endPassage()
    }
    let wasParagraph = leaf == .paragraph
    if wasParagraph, isInside, cursor.indent < 4, endsParagraph(cursor, on: &output) { return }
    let opened = containers.open(
      after: matched, at: &cursor, interruptsParagraph: wasParagraph && isInside, on: &output)
    let continuesParagraph = wasParagraph && !opened
    let isTableRow = leaf == .table && isInside && !opened
    let rest = Line(text: line.text, start: cursor.contentStart, endsLine: line.endsLine)
    if !continuesParagraph { output.endPassage() }
    if rest.start >= rest.end {
      leaf = .none
    } else if cursor.indent >= 4, !continuesParagraph, !isMDX {
      leaf = .indentedCode
    } else if cursor.indent >= 4 && !isMDX
      || !opensLeaf(rest, inParagraph: continuesParagraph, on: &output)
    {
      if isTableRow || (line.text[rest.start] == "|" && !continuesParagraph) {
        leaf = .table
        output.addCells(.markdown, rest)
      } else {
        leaf = .paragraph
        output.add(style, rest.start, rest.end)
        // CommonMark's lazy continuation: the line keeps the containers that it does not repeat.
        if continuesParagraph { return }
      }
    }
    if leaf != .paragraph, leaf != .html { output.endPassage() }
    if !opened { containers.close(after: matched) }
  }

  /// Reads the line if it belongs to a block of code, math or HTML.
  private mutating func continuesLeaf(
    _ cursor: MarkdownCursor, in line: Line, on output: inout ScanOutput
  )
    -> Bool
  {
    let (text, start) = (line.text, cursor.contentStart)
    switch leaf {
    case .fence(let marker, let length):
      let end = text.skipping(from: start) { $0 == marker }
      if cursor.indent < 4 || isMDX, end - start >= length, end == line.contentEnd { leaf = .none }
      scanCellOption(line.from(start), on: &output)
    case .shownCode: if MarkdownDirectives.closesShownCode(line) { leaf = .none }
    case .math(let isDollars):
      let closes = text.find("$$", from: start) != nil || text.has("\\]", at: line.contentEnd - 2)
      if closes || cursor.isAtEnd { (leaf, mayBeInMath) = (.none, isDollars && !closes) }
    case .module: if cursor.isAtEnd { leaf = .none }
    case .html:
      if cursor.isAtEnd, !html.isInRawText { return false }
      scanHTML(Line(text: text, start: start, endsLine: line.endsLine), on: &output)
    case .none, .paragraph, .table, .indentedCode: return false
    }
    return true
  }

  /// Quarto's `#| fig-cap: A caption`.
  private mutating func scanCellOption(_ line: Line, on output: inout ScanOutput) {
    let (text, start) = (line.text, line.start)
    let bar = text.prefix(start + 2).skipping(from: start) { $0.isOne(of: "#/%") }
    guard bar > start, text.has("| ", at: bar) else {
      isInCaption = false
      return
    }
    let option = line.from(bar + 2)
    if isInCaption, text[option.start].isBlank || text[option.start] == "-" {
      Captions.add(value: option, on: &output)
    } else {
      isInCaption = Captions.add(inField: option, on: &output)
    }
  }

  private mutating func scanHTML(_ line: Line, on output: inout ScanOutput) {
    let wasRaw = html.isInRawText || line.text[line.start + 1].isOne(of: "!?")
    html.scan(line, on: &output)
    if html.isInText, wasRaw || isMDX {
      leaf = .none
      output.endPassage()
    }
  }

  /// Reads a heading's underline, or the row that makes the line before it a table's head.
  private mutating func endsParagraph(_ cursor: MarkdownCursor, on output: inout ScanOutput) -> Bool
  {
    let (text, start) = (cursor.text, cursor.contentStart)
    guard text[start].isOne(of: "=-|:") else { return false }
    let ruleEnd = text.skipping(from: start) { $0 == text[start] }
    if text[start].isOne(of: "=-"), text.skippingBlanks(from: ruleEnd) == text.count {
      leaf = .none
    } else if text.skipping(from: start, while: { $0.isOne(of: "|-: \t") }) == text.count,
      text.find("|", from: start) != nil, text.find("-", from: start) != nil
    {
      leaf = .table
      if output.isInPassage, let head = output.lists.spans.popLast() {
        output.addCells(.markdown, Line(text: text.prefix(head.end), start: head.start))
      }
    } else {
      return false
    }
    output.endPassage()
    return true
  }

  /// Reads the line if it begins any block but a paragraph or a table.
  private mutating func opensLeaf(_ line: Line, inParagraph: Bool, on output: inout ScanOutput)
    -> Bool
  {
    let (text, start) = (line.text, line.start)
    let marker = text[start]
    if marker.isLetter {
      let isModule = text.has("import ", at: start) || text.has("export ", at: start)
      guard isMDX, isModule, !inParagraph else { return false }
      leaf = .module
      return true
    }
    let runEnd = text.skipping(from: start) { $0 == marker }
    let length = runEnd - start
    switch marker {
    case "#" where length <= 6 && text[runEnd].isSpaceOrEdge:
      leaf = .none
      output.addAlone(style, text.skippingBlanks(from: runEnd), line.end)
    case "`" where length >= 3 && text.find("`", from: runEnd) == nil, "~" where length >= 3,
      ":" where length >= 3:
      let isCode = directives.opensCode(line, fenceLength: length, on: &output)
      leaf = isCode ? .fence(marker: marker, length: length) : .none
    case "{" where MarkdownDirectives.opensShownCode(line): leaf = .shownCode
    // MyST's label for what follows.
    case "(" where text.has(")=", at: line.contentEnd - 2): leaf = .none
    case "$" where length == 2 && text.find("$$", from: runEnd) == nil:
      leaf = .math(isDollars: true)
    case "\\" where line.content.equals("\\[") || text.has("\\begin{", at: start):
      leaf = .math(isDollars: false)
    case "*", "-", "_":
      guard MarkdownCursor.isRule(text, at: start) else { return false }
      leaf = .none
    case "<" where opensHTML(line, inParagraph: inParagraph):
      output.endPassage()
      leaf = .html
      html.leaveTag()
      scanHTML(line, on: &output)
    default: return false
    }
    return true
  }

  private func opensHTML(_ line: Line, inParagraph: Bool) -> Bool {
    let (text, start) = (line.text, line.start)
    if text[start + 1].isOne(of: "!?") { return true }
    let nameStart = start + (text[start + 1] == "/" ? 2 : 1)
    let nameEnd = text.skipping(from: nameStart) { $0.isAlphanumeric || $0 == "-" }
    guard text[nameStart].isLetter, text[nameEnd].isSpaceOrEdge || text[nameEnd].isOne(of: "/>")
    else { return false }
    if Self.htmlBlocks.contains(text.slice(nameStart, nameEnd)) { return true }
    // Any other tag is left to md4c, which knows whether it is well formed.
    return isMDX && text[nameStart].isUpper && !inParagraph
  }
}
