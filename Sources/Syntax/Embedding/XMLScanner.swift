import TextModel

/// Says which elements of an XML document hold texts. A path has the names of the open elements.
protocol XMLFormat: Equatable, Sendable {
  /// Whether its texts have backslash escapes too.
  static var hasBackslashes: Bool { get }

  /// At the end of a start tag. The element is the last of `path`.
  mutating func content(
    of path: [String], attributes: [String: String], pathLanguage: String?
  ) -> XMLContent
  /// The start of some text that is not embedded.
  mutating func note(_ text: Bytes, at path: [String])
  /// Whether a comment is read.
  func readsComments(pathLanguage: String?) -> Bool
}

extension XMLFormat {
  static var hasBackslashes: Bool { false }
  func note(_ text: Bytes, at path: [String]) {}
  func readsComments(pathLanguage: String?) -> Bool { LocaleName.isSource(pathLanguage) }
}

enum XMLContent {
  /// Other elements, which may hold texts.
  case structure
  case text(Embedding)
  case skipped
}

/// Walks XML, and embeds the texts that its format asks for, with their entities decoded.
struct XMLScanner<Format: XMLFormat>: LineScanner {
  private enum Mode: Equatable, Sendable {
    case text, characterData, tag, otherTag
    case comment(isRead: Bool)
    case value(quote: UInt8)
  }

  /// Anything deeper is data.
  private static var deepestPath: Int { 32 }
  /// These limits keep checkpoints small. No format knows a longer name or value, in bytes.
  private static var mostAttributes: Int { 16 }
  private static var longestName: Int { 64 }

  private var format: Format
  private var mode = Mode.text
  private var path: [String] = []
  private var attributes: [String: String] = [:]
  /// The length of the path at the element whose text is being embedded.
  private var textDepth: Int?
  /// How deep it is inside a skipped element. Those levels are not in `path`.
  private var skippedLevels = 0

  init(_ format: Format) { self.format = format }

  private var isEmbedding: Bool { textDepth != nil && skippedLevels == 0 }

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    let text = line.text
    var offset = line.start
    while offset < line.end {
      let start = offset
      switch mode {
      case .text:
        offset = text.firstOffset(of: UInt8(ascii: "<"), from: start)
        append(text.prefix(offset), from: start, hasEntities: true, on: &output)
        if offset < line.end { offset = openMarkup(text, at: offset, on: &output) }
      case .characterData:
        let end = text.find("]]>", from: start)
        append(text.prefix(end ?? line.end), from: start, hasEntities: false, on: &output)
        (offset, mode) = end.map { ($0 + 3, .text) } ?? (line.end, mode)
      case .comment(let isRead):
        offset = scanComment(line, from: start, isRead: isRead, on: &output)
      case .tag: offset = scanTag(text, from: start, on: &output)
      case .otherTag:
        offset = text.firstOffset(of: UInt8(ascii: ">"), from: start) + 1
        if offset <= line.end { mode = .text }
      case .value(let quote):
        offset = text.firstOffset(of: quote, from: start) + 1
        if offset <= line.end { mode = .tag }
      }
    }
    if isEmbedding && (mode == .text || mode == .characterData) || mode == .comment(isRead: true) {
      output.lists.embedded.appendLineBreak(after: line)
    }
    output.isInPassage = textDepth != nil
  }

  private mutating func scanComment(
    _ line: Line, from start: Int, isRead: Bool, on output: inout ScanOutput
  ) -> Int {
    let end = line.text.find("-->", from: start)
    output.addDirectiveRange(start, end ?? line.end)
    if isRead { output.lists.embedded.append(line.text, start, end ?? line.end) }
    guard let end else { return line.end }
    if isRead { output.lists.embedded.close() }
    mode = .text
    return end + 3
  }

  private mutating func append(
    _ text: Bytes, from start: Int, hasEntities: Bool, on output: inout ScanOutput
  ) {
    guard isEmbedding else { return format.note(text.slice(start, text.count), at: path) }
    let (ampersand, backslash) = (UInt8(ascii: "&"), UInt8(ascii: "\\"))
    var offset = start
    while offset < text.count {
      let stop = text.firstOffset(
        of: ampersand, or: Format.hasBackslashes ? backslash : ampersand, from: offset)
      output.lists.embedded.append(text, offset, stop)
      if text[stop] == backslash {
        offset = output.lists.embedded.appendEscape(at: stop, in: text)
      } else if hasEntities, let (decoded, end) = Entity.decoded(at: stop, in: text) {
        offset =
          decoded.map { output.lists.embedded.append(decoded: $0.utf8, stop, end) }
          ?? output.lists.embedded.append(mask: MaskByte.code, stop, end)
      } else {
        offset = stop + 1
        output.lists.embedded.append(text, stop, offset)
      }
    }
  }

  private mutating func openMarkup(_ text: Bytes, at start: Int, on output: inout ScanOutput) -> Int
  {
    if text.has("<![CDATA[", at: start) {
      mode = .characterData
      return start + 9
    }
    if text.has("<!--", at: start) {
      let isRead = textDepth == nil && format.readsComments(pathLanguage: output.pathLanguage)
      if isRead { output.lists.embedded.open(.note()) }
      mode = .comment(isRead: isRead)
      return start + 4
    }
    let isStartTag = !text[start + 1].isOne(of: "/!?")
    mode = isStartTag ? .tag : .otherTag
    if text[start + 1] == "/" { closeElement(at: start, on: &output) }
    guard isStartTag else { return start + 2 }
    let end = text.prefix(start + Self.longestName).skipping(from: start + 1) {
      !$0.isSpace && !$0.isOne(of: "/>")
    }
    if skippedLevels > 0 || path.count == Self.deepestPath {
      skippedLevels += 1
    } else {
      path.append(text.slice(start + 1, end).string)
    }
    return end
  }

  private mutating func scanTag(_ text: Bytes, from start: Int, on output: inout ScanOutput) -> Int
  {
    let stop = text.firstOffset(from: start) { $0.isOne(of: "\"'>") }
    guard stop < text.count else { return stop }
    guard text[stop] == ">" else {
      let name = text.key(before: stop, to: start) { !$0.isSpace }
      let value = text.slice(
        stop + 1, text.prefix(stop + Self.longestName).firstOffset(of: text[stop], from: stop + 1))
      if attributes.count < Self.mostAttributes { attributes[name.string] = value.string }
      mode = .value(quote: text[stop])
      return stop + 1
    }
    mode = .text
    if skippedLevels == 0 { openElement(at: stop, on: &output) }
    attributes = [:]
    if text[stop - 1] == "/" { closeElement(at: stop, on: &output) }
    return stop + 1
  }

  private mutating func openElement(at offset: Int, on output: inout ScanOutput) {
    switch format.content(of: path, attributes: attributes, pathLanguage: output.pathLanguage) {
    case .text(let embedding) where textDepth == nil:
      output.lists.embedded.open(embedding)
      textDepth = path.count
    case .skipped:
      if isEmbedding { output.lists.embedded.append(mask: MaskByte.gap, offset, offset) }
      path.removeLast()
      skippedLevels = 1
    case .text, .structure:
      if isEmbedding { output.lists.embedded.append(mask: MaskByte.gap, offset, offset) }
    }
  }

  private mutating func closeElement(at offset: Int, on output: inout ScanOutput) {
    guard skippedLevels == 0 else {
      skippedLevels -= 1
      return
    }
    if textDepth == path.count {
      output.lists.embedded.close()
      textDepth = nil
    } else if isEmbedding {
      output.lists.embedded.append(mask: MaskByte.gap, offset, offset)
    }
    _ = path.popLast()
  }
}
