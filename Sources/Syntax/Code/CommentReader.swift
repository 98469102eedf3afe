import TextModel

/// Reads the lines of one comment or docstring as the markup that documentation tools share:
/// Markdown, reStructuredText, Doxygen, Javadoc, JSDoc and Go's conventions.
struct CommentReader: Equatable, Sendable {
  private enum Example: Equatable, Sendable {
    case none
    /// Up to a closing fence or tag.
    case fenced
    /// JSDoc's, up to the next tag.
    case tagged
    /// Up to a line that is indented less than this.
    case indented(Int)
  }

  private static let style = Span(kind: .comment, inline: .documentation)
  /// Comments that begin further into a line have no layout to keep.
  private static let lastColumn = 120
  /// After a blank line, so many more columns of indentation open an example.
  private static let exampleIndent = 3

  private var example = Example.none
  private var blocks = RestructuredBlocks()
  /// The column of the last line of prose.
  private var margin: Int?
  private var followsBlank = false

  /// Reads a comment's content on one line. `marker` is the comment's opener.
  mutating func read(
    _ whole: Line, content start: Int, _ end: Int, marker: StaticString, followsMarker: Bool,
    on output: inout ScanOutput
  ) {
    let text = whole.text.prefix(end)
    guard followsMarker || whole.startsLine else {
      if example == .none { output.add(Self.style, start, end) }
      return
    }
    // Only a shebang has a path right after `#!`.
    if followsMarker, text.has("#!", at: start - 1), text.find("/", from: start, within: 3) != nil {
      return
    }
    let afterDecoration = decorationEnd(in: text, from: start, marker: marker, followsMarker)
    let line = Line(text: text, start: text.skippingBlanks(from: afterDecoration))
    guard line.start < end else {
      followsBlank = true
      blocks.noteBlankLine()
      return output.endPassage()
    }
    let column = column(of: line.start, in: whole)
    defer { followsBlank = false }
    if isExample(line, column: column) { return output.endPassage() }
    output.addDirectiveRange(line.start, end)
    guard let proseStart = blocks.proseStart(of: line, indent: column, on: &output),
      let descriptionStart = DocTags.descriptionStart(of: line.from(proseStart), on: &output),
      !LineShape.isCode(text.slice(descriptionStart, end)) || !output.options.skipsCodeShapedTokens
    else {
      if blocks.expectsIndentedProse { margin = nil }
      return output.endPassage()
    }
    margin = blocks.expectsIndentedProse ? nil : column
    output.add(Self.style, descriptionStart, end)
  }

  /// Skips the rest of `///`, `//!`, `#:`, `-- |` and `/**<`, or the star that begins a line.
  private func decorationEnd(
    in text: Bytes, from start: Int, marker: StaticString, _ followsMarker: Bool
  ) -> Int {
    let last = marker.bytes[marker.count - 1]
    guard followsMarker else {
      let first = text.skippingBlanks(from: start)
      return last == "*" && text[first] == "*" ? text.skipping(from: first) { $0 == "*" } : start
    }
    if last.isOne(of: "\"'") { return start }
    // Perl's documentation opens with a command.
    if marker.bytes.equals("=") { return text.skipping(from: start) { !$0.isBlank } }
    var offset = text.skipping(from: start) { $0 == last }
    if text[offset].isOne(of: "!:'") { offset += 1 }
    return text[offset] == "<" && offset > start && text[offset + 1].isBlank ? offset + 1 : offset
  }

  /// A tab counts as four.
  private func column(of offset: Int, in line: Line) -> Int {
    let prefix = line.text.slice(line.start, min(offset, line.start + Self.lastColumn))
    return prefix.count + 3 * prefix.buffer.count { $0 == "\t" }
  }

  private mutating func isExample(_ line: Line, column: Int) -> Bool {
    switch example {
    case .fenced:
      if DocTags.closesExample(line) { example = .none }
      return true
    case .tagged where line.text[line.start] != "@": return true
    case .indented(let indent) where column >= indent:
      // Five bare words in a row: an indented quotation or list item, and not code.
      return !LineShape.hasSentence(line.content, words: 5)
    default: example = .none
    }
    if DocTags.opensExample(line) {
      example = .fenced
    } else if line.text.has("@example", at: line.start) {
      example = .tagged
    } else if followsBlank, let margin, column >= margin + Self.exampleIndent,
      !blocks.isInLiteralBlock,
      ListMarker.end(in: line.text, at: line.start) == nil
    {
      example = .indented(margin + Self.exampleIndent)
      return isExample(line, column: column)
    }
    return example != .none
  }
}
