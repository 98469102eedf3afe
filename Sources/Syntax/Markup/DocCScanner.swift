import TextModel

/// DocC's tutorials: Markdown inside directives, which indent it as they please.
struct DocCScanner: LineScanner {
  private var markdown = MarkdownScanner(isMDX: false)
  private var isInArguments = false
  private var isInFence = false

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    guard line.startsLine else { return markdown.scan(line, on: &output) }
    let (text, start) = (line.text, line.contentStart)
    if text.has("```", at: start) { isInFence.toggle() }
    let isDirective = isInArguments || text[start] == "@" && text[start + 1].isUpper
    guard !isInFence, isDirective || line.content.equals("}") else {
      return markdown.scan(Line(text: text, start: start, endsLine: line.endsLine), on: &output)
    }
    // A blank line ends whatever block was open.
    markdown.scan(Line(text: text.prefix(start), start: start), on: &output)
    var offset = start
    while case let stop = text.firstOffset(from: offset, where: { $0.isOne(of: "()\"") }),
      stop < line.end
    {
      offset = stop + 1
      guard text[stop] == "\"" else {
        isInArguments = text[stop] == "("
        continue
      }
      let end = min(line.end, text.unescapedOffset(of: text[stop], from: offset))
      // Names of files and of images have no space.
      if StringContent.hasSeveralTokens(text.slice(offset, end))
        || text.has("title: ", at: stop - 7)
      {
        output.addAlone(.fixed(.markdown, escaping: .doubleQuoted), offset, end)
      }
      offset = end + 1
    }
  }
}
