import TextModel

/// Takes a template's tags out, so that what is left can be read as its own type. The code and the
/// comments in the tags are read as asides.
struct TemplateScanner: LineScanner {
  /// What stands between `{% highlight %}` and its end is code to show.
  private static let codeBlocks: Keywords = "highlight codeblock javascript stylesheet schema"

  private let syntax: TemplateSyntax
  private var body: TemplateBody
  /// An index into the syntax's tags.
  private var openTag: Int?
  private var isInCodeBlock = false

  init(_ syntax: TemplateSyntax, over inner: FileType) {
    (self.syntax, body) = (syntax, TemplateBody(inner))
  }

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    let text = line.text
    var offset = line.start
    while offset < line.end {
      guard let index = openTag else {
        offset = scanText(line, from: offset, on: &output)
        continue
      }
      let tag = syntax.tags[index]
      let end = text.find(tag.close, from: offset)
      if tag.yield == .comment { output.addDirectiveRange(offset, end ?? line.end) }
      output.lists.asides.append(text, offset, end ?? line.end)
      guard let end else { break }
      output.lists.asides.close()
      openTag = nil
      offset = end + tag.close.count
      body.replaceTag(endingAt: offset, in: text, leavesValue: tag.yield == .value, on: &output)
    }
    if openTag != nil {
      output.lists.asides.appendLineBreak(after: line)
    } else {
      body.endLine(line, on: &output)
    }
  }

  private mutating func scanText(_ line: Line, from start: Int, on output: inout ScanOutput) -> Int
  {
    let (text, first) = (line.text, syntax.tags[0].open.bytes[0])
    var offset = text.firstOffset(of: first, from: start)
    while offset < line.end {
      openTag = syntax.tags.firstIndex { text.has($0.open, at: offset) }
      if openTag != nil { break }
      offset = text.firstOffset(of: first, from: offset + 1)
    }
    if !isInCodeBlock { body.append(text, start, offset, on: &output) }
    guard let tag = openTag.map({ syntax.tags[$0] }) else { return line.end }
    output.lists.asides.open(tag.yield == .comment ? .note() : Embedding(type: syntax.code))
    if tag.open.bytes.equals("{%") {
      let nameStart = text.skipping(from: offset + 2) { $0.isOne(of: "-+ ") }
      let name = text.run(from: nameStart) { $0.isNameByte }
      if Self.codeBlocks.contains(name) { isInCodeBlock = true }
      if name.has("end", at: 0), Self.codeBlocks.contains(name.slice(3, name.count)) {
        isInCodeBlock = false
      }
    }
    return offset + tag.open.count
  }
}
