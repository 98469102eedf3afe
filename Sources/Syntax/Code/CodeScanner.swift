import TextModel

/// Finds the comments and strings of any language in the `CodeSyntax` table.
struct CodeScanner: LineScanner {
  struct Frame: Equatable, Sendable {
    enum Mode: UInt8, Sendable { case code, enclosed, heredoc, jsxTag, jsxText }

    var mode = Mode.code
    /// The bracket that began an interpolation; 0 in other code.
    var bracket: UInt8 = 0
    /// Whether part of its content has been read.
    var hasBegun = false
    /// Whether a line of this string looked like code.
    var holdsCode = false
    /// Whether the line that ends this heredoc may be indented.
    var allowsIndentedCloser = false
    var rule: UInt8 = 0
    /// The closers still to come.
    var depth = 1
    var tagLength = 0
    var tagHash: UInt32 = 0
  }

  /// Far deeper than real interpolations and elements nest; deeper openers are read as code.
  private static let deepestNesting = 64

  let syntax: CodeSyntax
  var frame = Frame()
  /// The stack of frames around `frame`. The file's own code has no entry.
  private var outerFrames: [Frame] = []
  /// The heredocs opened on this line. Their bodies follow it in order.
  private var pendingHeredocs: [Frame] = []
  /// The last byte of code before the stretch being scanned, spaces apart.
  var lastCodeByte: UInt8 = 0
  var comment = CommentReader()
  /// The line before held only a comment, which a comment on this line would continue.
  private var followsLineComment = false

  init(_ syntax: CodeSyntax) {
    self.syntax = syntax
    if let index = syntax.initialRule {
      frame = Frame(mode: .enclosed, rule: UInt8(index))
    }
  }

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    var offset = line.start
    if followsLineComment, line.isBlank { endComment(on: &output) }
    repeat {
      switch frame.mode {
      case .code: offset = scanCode(line, from: offset, on: &output)
      case .enclosed: offset = scanEnclosed(line, from: offset, on: &output)
      case .heredoc: offset = scanHeredoc(line, on: &output)
      case .jsxTag: offset = scanJSXTag(line, from: offset, on: &output)
      case .jsxText: offset = scanJSXText(line, from: offset, on: &output)
      }
    } while offset < line.end
    if line.endsLine, frame.mode != .code || frame.bracket != 0 || !pendingHeredocs.isEmpty {
      endLine(line, on: &output)
    }
  }

  private mutating func endLine(_ line: Line, on output: inout ScanOutput) {
    if frame.mode == .enclosed, !syntax.rules[Int(frame.rule)].spansLines {
      if syntax.rules[Int(frame.rule)].content == .comment {
        pop()
        if !followsLineComment { endComment(on: &output) }
      } else if line.text[line.end - 1] != "\\" {
        pop()
        output.endPassage()
      }
    } else if frame.mode == .code, let string = outerFrames.last, string.mode == .enclosed,
      !syntax.rules[Int(string.rule)].spansLines, line.isBlank
    {
      // An interpolation that was left open must not take the rest of the file.
      pop()
      pop()
    }
    while let heredoc = pendingHeredocs.popLast() {
      endComment(on: &output)
      push(heredoc)
    }
  }

  mutating func push(_ inner: Frame) {
    guard outerFrames.count < Self.deepestNesting else { return }
    if frame.mode != .code || frame.bracket != 0 { outerFrames.append(frame) }
    frame = inner
  }

  mutating func pop() { frame = outerFrames.popLast() ?? Frame() }

  mutating func endComment(on output: inout ScanOutput) {
    output.endPassage()
    comment = CommentReader()
    followsLineComment = false
  }

  private mutating func scanCode(_ line: Line, from start: Int, on output: inout ScanOutput) -> Int
  {
    let text = line.text
    let (opener, closer) = (frame.bracket, frame.bracket.mirrored)
    var offset = start
    while true {
      offset = text.firstOffset(from: offset) { block in
        var mask = block.equals(opener) .| block.equals(closer)
        for byte in syntax.firstBytes { mask .|= block .== byte }
        return mask
      }
      guard offset < text.count else { break }
      var candidates = syntax.candidates[Int(text[offset])]
      while candidates != 0 {
        let index = candidates.trailingZeroBitCount
        candidates &= candidates - 1
        guard let opening = opening(of: index, at: offset, in: line, codeStart: start) else {
          continue
        }
        endCode(line, start, opening.start, on: &output)
        enter(opening, in: line, on: &output)
        return opening.end
      }
      if opener != 0, text[offset] == opener || text[offset] == closer {
        frame.depth += text[offset] == opener ? 1 : -1
        if frame.depth == 0 {
          endCode(line, start, offset, on: &output)
          pop()
          output.masked.set(MaskByte.code, at: offset)
          return offset + 1
        }
      }
      offset += 1
    }
    endCode(line, start, line.end, on: &output)
    return line.end
  }

  /// Remembers the last byte of a stretch of code, and adds its identifiers if they are wanted.
  @inline(__always)
  private mutating func endCode(_ line: Line, _ start: Int, _ end: Int, on output: inout ScanOutput)
  {
    let codeEnd = line.text.skippingBack(from: end, to: start) { $0.isBlank }
    guard codeEnd > start else { return }
    // After a quoted key comes its value, as after an equals sign, and never a statement.
    let endsKey = codeEnd == start + 1 && line.text[start] == ":" && lastCodeByte == "\""
    lastCodeByte = endsKey ? UInt8(ascii: "=") : line.text[codeEnd - 1]
    if followsLineComment { endComment(on: &output) }
    if syntax.readsAllText {
      output.addAlone(Span(kind: .identifier, inline: .anyText, escaping: .identifier), start, end)
    } else if output.options.readsIdentifiers {
      addNames(in: line.text.prefix(end), from: start, on: &output)
    }
  }

  private func addNames(in text: Bytes, from start: Int, on output: inout ScanOutput) {
    var offset = start
    while offset < text.count {
      let end = text.skipping(from: offset) { $0.isNameByte || $0 >= 0x80 }
      let name = text.slice(offset, end)
      if !name[0].isDigit, name.buffer.allSatisfy({ $0 < 0x80 }) {
        output.addAlone(Span(kind: .identifier, inline: .none, escaping: .identifier), offset, end)
      }
      offset = end + 1
    }
  }

  private mutating func enter(_ opening: Opening, in line: Line, on output: inout ScanOutput) {
    let isLineComment = opening.isComment && opening.closesAtLineEnd
    let isAlone = isLineComment && line.startsLine && line.contentStart == opening.start
    if !(isAlone && followsLineComment) { endComment(on: &output) }
    followsLineComment = isAlone
    if !opening.isComment { lastCodeByte = UInt8(ascii: "\"") }
    guard let inner = opening.frame else { return }
    if inner.mode == .heredoc {
      if pendingHeredocs.count < Self.deepestNesting { pendingHeredocs.append(inner) }
    } else {
      push(inner)
      // An opener at the line's end leaves nothing to scan, yet parts paragraphs.
      if opening.end >= line.end, inner.mode == .enclosed {
        _ = scanEnclosed(line, from: opening.end, on: &output)
      }
    }
  }
}
