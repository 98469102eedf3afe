import TextModel

/// Says which strings of a JSON document are texts. A path has a key for each object around the
/// value, and an empty one for each array.
protocol JSONFormat: Equatable, Sendable {
  /// For a string or an array that begins at `offset`. The strings of an array make one text.
  mutating func embedding(
    forValueAt path: [String], isArray: Bool, offset: Int, on output: inout ScanOutput
  ) -> Embedding?
  /// For a key of the object at `path`.
  func embedding(forKeyAt path: [String]) -> Embedding?
  /// The start of each string that is no text.
  mutating func note(_ value: String, at path: [String])
  mutating func openObject(at path: [String])
}

extension JSONFormat {
  func embedding(forKeyAt path: [String]) -> Embedding? { nil }
  mutating func openObject(at path: [String]) {}
}

/// Walks JSON, with comments, and embeds the strings that its format asks for. A parser would not
/// do: it gives no offsets, cannot resume, and stops at a mistake.
struct JSONScanner<Format: JSONFormat>: LineScanner {
  private enum Mode: Equatable, Sendable {
    case structure, comment
    case string(isKey: Bool, isEmbedded: Bool)
  }

  /// Anything deeper is data.
  private static var deepestPath: Int { 32 }
  /// In bytes: enough for the keys and values that a format knows.
  private static var longestNote: Int { 48 }

  private var format: Format
  private var mode = Mode.structure
  private var path: [String] = []
  private var isInObject: [Bool] = []
  private var levelsPastPath = 0
  private var expectsKey = false
  /// The length of the path at which an embedded array began.
  private var embeddedArrayDepth: Int?
  private var stringStart: [UInt8] = []
  /// A long line was cut after a backslash.
  private var isEscaped = false

  init(_ format: Format) { self.format = format }

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    var offset = line.start
    while offset < line.end {
      switch mode {
      case .structure: offset = scanStructure(line, at: offset, on: &output)
      case .comment:
        let end = line.text.find("*/", from: offset)
        output.addDirectiveRange(offset, end ?? line.end)
        (offset, mode) = end.map { ($0 + 2, .structure) } ?? (line.end, .comment)
      case .string(let isKey, let isEmbedded):
        let end = scanString(line.text, from: offset, isEmbedded: isEmbedded, on: &output)
        if end < line.end { closeString(isKey: isKey, isEmbedded: isEmbedded, on: &output) }
        offset = end + 1
      }
    }
    // No string spans lines, so one that is left open takes no more with it.
    if line.endsLine, case .string(let isKey, let isEmbedded) = mode {
      closeString(isKey: isKey, isEmbedded: isEmbedded, on: &output)
    }
  }

  private mutating func scanStructure(_ line: Line, at start: Int, on output: inout ScanOutput)
    -> Int
  {
    let text = line.text
    let offset = text.firstOffset(from: start) { $0.isOne(of: "\"{}[],/") }
    switch text[offset] {
    case "\"": openString(at: offset, on: &output)
    case "{", "[": openLevel(isObject: text[offset] == "{", at: offset, on: &output)
    case "}", "]": closeLevel(on: &output)
    case ",": expectsKey = levelsPastPath == 0 && isInObject.last == true
    case "/" where text[offset + 1] == "*":
      mode = .comment
      return offset + 2
    case "/" where text[offset + 1] == "/":
      output.addDirectiveRange(offset, line.end)
      return line.end
    default: break
    }
    return offset + 1
  }

  private mutating func openLevel(isObject: Bool, at offset: Int, on output: inout ScanOutput) {
    expectsKey = false
    guard path.count < Self.deepestPath else {
      levelsPastPath += 1
      return
    }
    if isObject {
      format.openObject(at: path)
    } else if embeddedArrayDepth == nil,
      let embedding = format.embedding(forValueAt: path, isArray: true, offset: offset, on: &output)
    {
      output.lists.embedded.open(embedding)
      embeddedArrayDepth = path.count
    }
    path.append("")
    isInObject.append(isObject)
    expectsKey = isObject
  }

  private mutating func closeLevel(on output: inout ScanOutput) {
    expectsKey = false
    guard levelsPastPath == 0 else {
      levelsPastPath -= 1
      return
    }
    _ = (path.popLast(), isInObject.popLast())
    if embeddedArrayDepth == path.count {
      output.lists.embedded.close()
      embeddedArrayDepth = nil
    }
  }

  private mutating func openString(at offset: Int, on output: inout ScanOutput) {
    let embedding: Embedding? =
      if embeddedArrayDepth != nil || levelsPastPath > 0 {
        nil
      } else if expectsKey {
        format.embedding(forKeyAt: path.dropLast())
      } else {
        format.embedding(forValueAt: path, isArray: false, offset: offset, on: &output)
      }
    if let embedding { output.lists.embedded.open(embedding) }
    mode = .string(isKey: expectsKey, isEmbedded: embedding != nil || embeddedArrayDepth != nil)
    expectsKey = false
  }

  /// Returns the offset of the closing quote, or the text's end.
  private mutating func scanString(
    _ text: Bytes, from first: Int, isEmbedded: Bool, on output: inout ScanOutput
  ) -> Int {
    let (start, quote) = (isEscaped ? first + 1 : first, UInt8(ascii: "\""))
    let end =
      isEmbedded
      ? output.lists.embedded.appendUnescaped(text, from: start, until: quote)
      : text.unescapedOffset(of: quote, from: start)
    isEscaped = end == text.count && text.isEscaped(at: end, floor: start)
    stringStart += text.slice(start, end).buffer.prefix(Self.longestNote - stringStart.count)
    return end
  }

  private mutating func closeString(isKey: Bool, isEmbedded: Bool, on output: inout ScanOutput) {
    let value = String(decoding: stringStart, as: UTF8.self)
    if isKey {
      path[path.count - 1] = value
    } else if !isEmbedded {
      format.note(value, at: path)
    }
    if isEmbedded, embeddedArrayDepth == nil { output.lists.embedded.close() }
    stringStart.removeAll(keepingCapacity: true)
    (mode, isEscaped) = (.structure, false)
  }
}
