import TextModel

/// The open quotes, list items, footnotes and admonitions, outermost first.
struct MarkdownContainers: Equatable, Sendable {
  /// Far more than people nest; further markers are read as text.
  private static let deepestNesting = 32
  private static let quote: UInt8 = 0

  /// For each, the columns by which its content is indented, or `quote`.
  private var widths: [UInt8] = []
  /// An item that began with no content ends at a blank line.
  private var isLastEmpty = false

  var count: Int { widths.count }

  /// Consumes the prefixes of the containers that the line continues, and counts them.
  mutating func match(_ cursor: inout MarkdownCursor) -> Int {
    defer { isLastEmpty = false }
    for (index, width) in widths.enumerated() {
      if width == Self.quote {
        guard Self.consumeQuote(&cursor) else { return index }
      } else if cursor.isAtEnd {
        if isLastEmpty, index == count - 1 { return index }
      } else {
        guard cursor.indent >= width else { return index }
        cursor.consume(columns: Int(width))
      }
    }
    return count
  }

  mutating func close(after kept: Int) { if kept < count { widths.removeLast(count - kept) } }

  /// Opens the containers whose markers stand at the cursor, and tells whether there were any.
  mutating func open(
    after matched: Int, at cursor: inout MarkdownCursor, interruptsParagraph: Bool,
    on output: inout ScanOutput
  ) -> Bool {
    var depth = matched
    while depth < Self.deepestNesting, cursor.indent < 4,
      !cursor.text[cursor.contentStart].isLetter,
      let width = consumeOpener(
        &cursor, interrupts: interruptsParagraph && depth == matched, on: &output)
    {
      close(after: depth)
      widths.append(width)
      depth += 1
    }
    return depth > matched
  }

  private static func consumeQuote(_ cursor: inout MarkdownCursor) -> Bool {
    guard cursor.indent < 4, cursor.text[cursor.contentStart] == ">" else { return false }
    cursor.consume(marker: 1)
    cursor.consume(columns: 1)
    return true
  }

  private mutating func consumeOpener(
    _ cursor: inout MarkdownCursor, interrupts: Bool, on output: inout ScanOutput
  ) -> UInt8? {
    if Self.consumeQuote(&cursor) { return Self.quote }
    let (text, start) = (cursor.text, cursor.contentStart)
    // MkDocs: `!!! note "Title"`, with a body indented by four.
    if text.has("!!! ", at: start) || text.has("???", at: start) || text.has("=== \"", at: start) {
      let title = text.find("\"", from: start) ?? text.count
      output.addAlone(.fixed(.markdown), title, text.count)
      cursor.consume(marker: text.count - start)
      return 4
    }
    if text.has("[^", at: start), let end = text.bracketEnd(from: start), text[end] == ":" {
      cursor.consume(marker: end + 1 - start)
      cursor.consume(columns: cursor.indent)
      return 4
    }
    guard let content = ListMarker.end(in: text, at: start), !MarkdownCursor.isRule(text, at: start)
    else { return nil }
    let length = text.skipping(from: start) { $0.isDigit } + 1 - start
    let isEmpty = content >= text.count
    if interrupts, isEmpty || (length > 1 && (length > 2 || text[start] != "1")) { return nil }
    let indent = cursor.indent
    cursor.consume(marker: length)
    // After five spaces the content is indented code.
    let spaces = isEmpty || cursor.indent > 4 ? 1 : cursor.indent
    cursor.consume(columns: spaces)
    let box = cursor.contentStart
    if cursor.indent == 0, text.hasIgnoringCase("[x] ", at: box), text[box] == "[" {
      cursor.consume(marker: 4)
    }
    isLastEmpty = isEmpty
    return UInt8(clamping: indent + length + spaces)
  }
}
