import TextModel

/// The fenced directives of MyST, Quarto, Pandoc and Docusaurus, and the code blocks of Hugo and Jekyll.
struct MarkdownDirectives: Equatable, Sendable {
  /// In a fence of backticks, any other name is that of a language.
  private static let proseDirectives: Keywords = """
    note warning tip hint important attention caution danger error admonition seealso todo topic sidebar
    margin dropdown toggle card grid grid-item grid-item-card tab tab-set tab-item figure figure-md table
    list-table epigraph pull-quote highlights glossary versionadded versionchanged versionremoved
    deprecated only container div exercise solution
    """
  /// Their argument is no title.
  private static let namingDirectives: Keywords =
    "figure figure-md image grid only container div include"
  private static let shownCodeBlocks: Keywords =
    "highlight code code-toggle codeblock mermaid katex math goat"
  private static let deepestNesting = 16

  /// The lengths of the backtick fences that will close the open directives.
  private var fenceLengths: [Int] = []
  /// Right after a directive's fence, lines such as `:width: 50%`.
  private(set) var expectsOptions = false

  /// For a line that begins with a fence. Returns whether code follows it.
  mutating func opensCode(_ line: Line, fenceLength: Int, on output: inout ScanOutput) -> Bool {
    let text = line.text
    let isColons = text[line.start] == ":"
    let info = text.skippingBlanks(from: line.start + fenceLength)
    let nameStart = text[info] == "{" ? info + 1 : info
    let name = text.run(from: nameStart) { $0.isLetter || $0 == "-" }
    let isDirective = text[info] == "{" && text[nameStart + name.count] == "}"
    output.endPassage()
    guard info < line.contentEnd else {
      guard !isColons, let open = fenceLengths.last, fenceLength >= open else { return !isColons }
      fenceLengths.removeLast()
      return false
    }
    let isProse =
      isColons
      ? !isDirective
        || !RestructuredBlocks.holdsCode(name) && !name.has("code", at: 0)
          && !name.equals("eval-rst")
      : isDirective && Self.proseDirectives.contains(name)
        && fenceLengths.count < Self.deepestNesting
    if isProse, name.count > 0, !Self.namingDirectives.contains(name),
      isDirective || text[info] != "{"
    {
      let title = text.skipping(from: nameStart + name.count) { $0.isOne(of: "} [") }
      output.addAlone(
        .fixed(.markdown), title,
        text.skippingBack(from: line.contentEnd, to: title) { $0.isOne(of: "]:") })
    } else {
      Captions.add(inOptions: line.from(info), on: &output)
    }
    if isProse, !isColons { fenceLengths.append(fenceLength) }
    expectsOptions = isDirective
    return !isProse
  }

  /// Reads the line if it is one of a directive's options.
  mutating func takeOption(_ line: Line, on output: inout ScanOutput) -> Bool {
    let start = line.contentStart
    expectsOptions = line.text[start] == ":" && line.text[start + 1].isLetter
    if expectsOptions { Captions.add(inField: line.from(start + 1), on: &output) }
    return expectsOptions
  }

  /// Whether the line opens `{% highlight %}` or `{{< highlight >}}`, and does not close it.
  static func opensShownCode(_ line: Line) -> Bool {
    let name = tagName(in: line.text, at: line.start)
    // Hugo's `{{< code file="a" />}}` and Mkdocs's `{% code "a" %}` hold nothing.
    let isEmpty =
      line.text.find("/>}}", from: line.start) != nil
      || line.text[line.start + 1] == "%" && name.equals("code")
    return shownCodeBlocks.contains(name) && !isEmpty && !closesShownCode(line)
  }

  static func closesShownCode(_ line: Line) -> Bool {
    var offset = line.start
    while let brace = line.text.find("{", from: offset) {
      let name = tagName(in: line.text, at: brace)
      let length = name[0] == "/" ? 1 : name.has("end", at: 0) ? 3 : 0
      if length > 0,
        shownCodeBlocks.contains(name.slice(name.skippingBlanks(from: length), name.count))
      {
        return true
      }
      offset = brace + 1
    }
    return false
  }

  private static func tagName(in text: Bytes, at brace: Int) -> Bytes {
    guard text.has("{{<", at: brace) || text.has("{{%", at: brace) || text.has("{%", at: brace)
    else { return text.prefix(0) }
    let start = text.prefix(brace + 8).skipping(from: brace) { $0.isOne(of: "{<%- ") }
    let first = text[start] == "/" ? text.skippingBlanks(from: start + 1) : start
    return text.slice(
      start, text.prefix(first + 32).skipping(from: first) { $0.isLetter || $0 == "-" })
  }
}
