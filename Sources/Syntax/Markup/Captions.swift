import TextModel

/// The options of code chunks and fenced blocks whose values readers see.
enum Captions {
  private static let keys: Keywords = """
    title caption alt fig-cap fig-alt fig-subcap fig-scap tbl-cap tbl-subcap lst-cap code-summary
    fig.cap fig.alt fig.subcap fig.scap tab.cap
    """

  /// `{r, fig.cap="A caption"}`, `{.callout-note title="A title"}`.
  static func add(inOptions line: Line, on output: inout ScanOutput) {
    let text = line.text
    var offset = line.start
    while case let quote = text.firstOffset(from: offset, where: { $0.isOne(of: "\"'") }),
      quote < line.end
    {
      let end = text.unescapedOffset(of: text[quote], from: quote + 1)
      let key = text.key(before: quote, to: offset) { $0.isLetter || $0.isOne(of: ".-") }
      if keys.contains(key) {
        add(
          text, quote + 1, end, escaping: text[quote] == "'" ? .singleQuoted : .doubleQuoted,
          on: &output)
      }
      offset = end + 1
    }
  }

  /// `fig-cap: A caption`, which starts at the line's start. Returns whether the key is one for prose.
  @discardableResult static func add(inField line: Line, on output: inout ScanOutput) -> Bool {
    let (text, start) = (line.text, line.contentStart)
    guard let colon = YAMLScanner.keyEnd(in: text, from: start),
      keys.contains(text.slice(start, colon))
    else { return false }
    add(value: line.from(colon + 1), on: &output)
    return true
  }

  /// A scalar of YAML, or an item of a list of them.
  static func add(value line: Line, on output: inout ScanOutput) {
    let start = ListMarker.end(in: line.text, at: line.contentStart) ?? line.contentStart
    add(
      line.text, start, line.end,
      escaping: line.text[start] == "'" ? .singleQuotedByDoubling : .doubleQuoted, on: &output)
  }

  private static func add(
    _ text: Bytes, _ start: Int, _ end: Int, escaping: Escaping, on output: inout ScanOutput
  ) {
    output.addAlone(.fixed(.markdown, escaping: escaping), start, min(end, text.count))
  }
}
