import TextModel

/// The tags of a template language.
struct TemplateSyntax: Equatable, Sendable {
  struct Tag: Sendable {
    /// What the tag leaves in the text around it.
    enum Yield: Sendable { case value, nothing, comment }

    var open: StaticString
    var close: StaticString
    var yield: Yield
  }

  let name: String
  /// Where several open at one place, the first wins.
  let tags: [Tag]
  /// The language inside its tags.
  let code: FileType

  static func == (left: TemplateSyntax, right: TemplateSyntax) -> Bool { left.name == right.name }

  private static let curly = [
    Tag(open: "{#", close: "#}", yield: .comment), Tag(open: "{{", close: "}}", yield: .value),
    Tag(open: "{%", close: "%}", yield: .nothing),
  ]
  private static let angled = [
    Tag(open: "<%!--", close: "--%>", yield: .comment),
    Tag(open: "<%#", close: "%>", yield: .comment),
    Tag(open: "<%=", close: "%>", yield: .value), Tag(open: "<%-", close: "%>", yield: .value),
    Tag(open: "<%", close: "%>", yield: .nothing),
  ]

  static let jinja = TemplateSyntax(name: "jinja", tags: curly, code: .expression)
  static let liquid = TemplateSyntax(
    name: "liquid", tags: Array(curly.dropFirst()), code: .expression)
  static let erb = TemplateSyntax(name: "erb", tags: angled, code: .ruby)
  static let ejs = TemplateSyntax(name: "ejs", tags: angled, code: .typeScript)
  static let eex = TemplateSyntax(name: "eex", tags: angled, code: .elixir)
  static let handlebars = TemplateSyntax(
    name: "handlebars",
    tags: [
      Tag(open: "{{!--", close: "--}}", yield: .comment),
      Tag(open: "{{!", close: "}}", yield: .comment),
      Tag(open: "{{{", close: "}}}", yield: .value), Tag(open: "{{#", close: "}}", yield: .nothing),
      Tag(open: "{{/", close: "}}", yield: .nothing),
      Tag(open: "{{^", close: "}}", yield: .nothing),
      Tag(open: "{{else", close: "}}", yield: .nothing),
      Tag(open: "{{", close: "}}", yield: .value),
    ], code: .expression)
}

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
      let name = text.slice(nameStart, text.skipping(from: nameStart) { $0.isNameByte })
      if Self.codeBlocks.contains(name) { isInCodeBlock = true }
      if name.has("end", at: 0), Self.codeBlocks.contains(name.slice(3, name.count)) {
        isInCodeBlock = false
      }
    }
    return offset + tag.open.count
  }
}

/// What a template prints, as one embedded text.
struct TemplateBody: Equatable, Sendable {
  private let type: FileType
  private var isOpen = false
  /// The last byte on this line that is not blank, or 0.
  private var lastByte: UInt8 = 0
  private var endsInLetter = false

  init(_ type: FileType) { self.type = type }

  private mutating func open(on output: inout ScanOutput) {
    if !isOpen { output.lists.embedded.open(Embedding(type: type)) }
    isOpen = true
  }

  mutating func append(_ text: Bytes, _ start: Int, _ end: Int, on output: inout ScanOutput) {
    guard start < end else { return }
    open(on: &output)
    output.lists.embedded.append(text, start, end)
    let contentEnd = text.skippingBack(from: end, to: start) { $0.isBlank }
    if contentEnd > start { lastByte = text[contentEnd - 1] }
    endsInLetter = text[end - 1].mayBeLetter
  }

  /// A tag inside a word chooses an ending, and neither part is a word then.
  mutating func replaceTag(
    endingAt end: Int, in text: Bytes, leavesValue: Bool, on output: inout ScanOutput
  ) {
    guard leavesValue || lastByte != 0 else { return }
    open(on: &output)
    let joins = leavesValue || endsInLetter && text[end].isLower
    lastByte = joins ? MaskByte.code : MaskByte.gap
    output.lists.embedded.append(mask: lastByte, end - 1, end)
  }

  mutating func endLine(_ line: Line, on output: inout ScanOutput) {
    open(on: &output)
    output.lists.embedded.appendLineBreak(after: line)
    if line.endsLine { (lastByte, endsInLetter) = (0, false) }
    // A blank line is the best place for a step to end.
    output.isInPassage = !line.isBlank
  }
}
