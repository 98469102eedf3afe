import TextModel

struct TypstScanner: LineScanner {
  private enum Mode: Equatable, Sendable {
    /// Markup in brackets; the document's own has no entry.
    case content
    /// Code up to this closing bracket.
    case code(closer: UInt8)
    /// After `#`: a name with its calls and fields.
    case expression
    /// After `#let`, `#set` and the like: code up to the line's end.
    case statement
    case string, math, comment
    case raw(backticks: Int)
  }

  private static let style = Span.prose(.none)
  private static let statements: Keywords =
    "let set show import include if for while context return"
  /// Far deeper than real documents nest.
  private static let deepestNesting = 64

  private var modes: [Mode] = []
  private var language: [String] = []
  /// How many modes were open around the call that set a language for its content.
  private var languageDepth: Int?

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    if line.isBlank { return output.endPassage() }
    var offset = line.start
    if line.startsLine, modes.last ?? .content == .content {
      offset = blockStart(of: line, on: &output)
    }
    let isHeading = offset > line.start && line.text[line.contentStart] == "="
    while offset < line.end {
      let start = offset
      guard let mode = modes.last, mode != .content else {
        offset = scanMarkup(line, from: start, on: &output)
        continue
      }
      offset = min(line.end, skip(mode, in: line, from: start, on: &output))
      hide(start, offset, on: &output)
      restoreLanguage(at: offset, on: &output)
    }
    guard line.endsLine else { return }
    if isHeading { output.endPassage() }
    while modes.last == .expression || modes.last == .statement { modes.removeLast() }
    restoreLanguage(at: line.end, on: &output)
  }

  /// Reads `lang: "de"` in `#set text(...)` or `#text(...)[...]`.
  private mutating func readLanguage(in line: Line, quote: Int, on output: inout ScanOutput) {
    let text = line.text
    let end = text.skipping(from: quote + 1) { $0.isLetter }
    let call = text.skippingBack(from: quote, to: max(line.start, quote - Bytes.reach)) {
      $0 != "("
    }
    guard text.has("lang: ", at: quote - 6), text.has("text(", at: call - 5), end > quote + 2 else {
      return
    }
    let codes = [text.slice(quote + 1, end).string]
    if modes.count == 2, modes[0] == .statement {
      language = codes
    } else {
      languageDepth = modes.count - (modes.dropLast().last == .statement ? 3 : 2)
    }
    output.setLanguages(codes, at: quote)
  }

  private mutating func restoreLanguage(at offset: Int, on output: inout ScanOutput) {
    guard let depth = languageDepth, modes.count <= max(0, depth) else { return }
    languageDepth = nil
    output.setLanguages(language, at: offset)
  }

  private func blockStart(of line: Line, on output: inout ScanOutput) -> Int {
    let start = line.contentStart
    let end = line.text[start] == "/" ? start + 1 : line.text.skipping(from: start) { $0 == "=" }
    let isMarker = end > start && line.text[end].isBlank
    guard let item = isMarker ? end + 1 : ListMarker.end(in: line.text, at: start) else {
      return start
    }
    output.endPassage()
    return item
  }

  private func hide(
    _ start: Int, _ end: Int, as maskByte: UInt8 = MaskByte.gap, on output: inout ScanOutput
  ) {
    output.masked.mask(maskByte, start, end)
    if output.isInPassage { output.add(Self.style, start, end) }
  }

  private mutating func push(_ mode: Mode) {
    if modes.count < Self.deepestNesting { modes.append(mode) }
  }

  private mutating func scanMarkup(_ line: Line, from start: Int, on output: inout ScanOutput)
    -> Int
  {
    let text = line.text
    let offset = text.skipping(from: start) { !$0.isOne(of: "#$`/\\<@[]_*~") }
    output.add(Self.style, start, offset)
    guard offset < line.end else { return offset }
    let next = text[offset + 1]
    var end = offset + 1
    var maskByte = MaskByte.gap
    switch text[offset] {
    case "#":
      let name = text.run(from: end) { $0.isNameByte || $0 == "-" }
      push(Self.statements.contains(name) ? .statement : .expression)
    case "\\": (end, maskByte) = (min(line.end, end + 1), MaskByte.code)
    case "_", "*": maskByte = MaskByte.invisible
    case "[": push(.content)
    case "]": if !modes.isEmpty { modes.removeLast() }
    case "~": maskByte = UInt8(ascii: " ")
    case "<" where next.isLetter, "@" where !text[offset - 1].isNameByte:
      end = text.skipping(from: end) { $0.isNameByte || $0.isOne(of: "-:.>") }
    case "/" where text[offset - 1] == ":" && next == "/":
      end = text.skipping(from: end) { !$0.isBlank && $0 != "]" }
      output.add(Self.style, offset, end)
      return end
    default:
      guard let literalEnd = openLiteral(in: line, at: offset, on: &output) else {
        output.add(Self.style, offset, end)
        return end
      }
      end = literalEnd
      maskByte = text[offset] == "/" ? MaskByte.gap : MaskByte.code
    }
    hide(offset, end, as: maskByte, on: &output)
    return end
  }

  /// Opens what markup and code share: math, raw text and comments.
  private mutating func openLiteral(in line: Line, at offset: Int, on output: inout ScanOutput)
    -> Int?
  {
    let text = line.text
    switch text[offset] {
    case "$":
      push(.math)
      return offset + 1
    case "`":
      let end = text.skipping(from: offset) { $0 == "`" }
      if end - offset != 2 { push(.raw(backticks: end - offset)) }
      return end
    case "/" where text[offset + 1] == "/":
      output.addDirectiveRange(offset, line.end)
      return line.end
    case "/" where text[offset + 1] == "*":
      push(.comment)
      return offset + 2
    default: return nil
    }
  }

  private mutating func skip(
    _ mode: Mode, in line: Line, from start: Int, on output: inout ScanOutput
  )
    -> Int
  {
    let text = line.text
    switch mode {
    case .content: return start
    case .string, .math:
      let closer = mode == .math ? UInt8(ascii: "$") : UInt8(ascii: "\"")
      let offset = text.firstOffset(of: closer, or: UInt8(ascii: "\\"), from: start)
      if text[offset] == "\\" { return offset + 2 }
      if offset < line.end { modes.removeLast() }
      return offset + 1
    case .raw(let backticks):
      let offset = text.firstOffset(of: UInt8(ascii: "`"), from: start)
      let end = text.prefix(offset + backticks).skipping(from: offset) { $0 == "`" }
      if end - offset == backticks { modes.removeLast() }
      return end
    case .comment:
      let closer = text.find("*/", from: start)
      let opener = text.prefix(closer ?? line.end).find("/*", from: start)
      output.addDirectiveRange(start, opener ?? closer ?? line.end)
      if opener != nil { push(.comment) } else if closer != nil { modes.removeLast() }
      return (opener ?? closer ?? line.end) + 2
    case .expression:
      let isField = text[start] == "." && text[start + 1].isLetter
      if isField || (text[start - 1] == "#" && text[start].isNameByte) {
        return text.skipping(from: start + 1) { $0.isNameByte || $0 == "-" }
      }
      guard text[start].isOne(of: "([") || (text[start - 1] == "#" && text[start].isOne(of: "{\""))
      else {
        modes.removeLast()
        return start
      }
      return skipCode(in: line, from: start, on: &output)
    case .statement, .code: return skipCode(in: line, from: start, on: &output)
    }
  }

  private mutating func skipCode(in line: Line, from start: Int, on output: inout ScanOutput) -> Int
  {
    let text = line.text
    let offset = text.skipping(from: start) { !$0.isOne(of: "\"([{)}];$`/") }
    switch text[offset] {
    case "\"":
      readLanguage(in: line, quote: offset, on: &output)
      push(.string)
    case "(", "{": push(.code(closer: text[offset].mirrored))
    case "[":
      push(.content)
      // Content in a call is a cell, a caption or a title; after a name it is within the sentence.
      if modes.dropLast().last != .expression { output.endPassage() }
    case "]" where modes.last == .statement:
      modes.removeLast()
      return offset
    case ";" where modes.last == .statement: modes.removeLast()
    case ")", "}": if modes.last == .code(closer: text[offset]) { modes.removeLast() }
    default: return openLiteral(in: line, at: offset, on: &output) ?? offset + 1
    }
    return offset + 1
  }
}
