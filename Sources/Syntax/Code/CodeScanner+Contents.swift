import TextModel

extension CodeScanner {
  private enum Stop {
    case lineEnd
    case closer(end: Int)
    case interpolation(end: Int)
  }

  /// Reads a comment or literal up to its closer, an interpolation or the line's end.
  mutating func scanEnclosed(_ line: Line, from start: Int, on page: inout Page) -> Int {
    scan(syntax.enclosures[Int(frame.enclosure)], in: line, from: start, on: &page)
  }

  private mutating func scan(
    _ enclosure: borrowing Enclosure, in line: Line, from start: Int, on page: inout Page
  ) -> Int {
    let (end, stop) = contentEnd(of: enclosure, in: line.text, from: start, canvas: page.canvas)
    switch enclosure.content {
    case .comment, .docstring:
      comment.read(
        line, content: start, end, marker: enclosure.open, followsMarker: !frame.hasBegun, on: &page
      )
    case .string: addString(line, start, end, enclosure: enclosure, stop: stop, on: &page)
    default: break
    }
    frame.hasBegun = true
    switch stop {
    case .lineEnd: return line.end
    case .closer(let next):
      pop()
      endComment(on: &page)
      return next
    case .interpolation(let next):
      page.endPassage()
      let bracket = line.text[next - 1] == "$" ? line.text[next - 2] : line.text[next - 1]
      push(Frame(mode: .code, bracket: bracket))
      lastCodeByte = bracket
      return next
    }
  }

  private mutating func contentEnd(
    of enclosure: borrowing Enclosure, in text: Bytes, from start: Int, canvas: Canvas
  ) -> (end: Int, stop: Stop) {
    guard enclosure.close.count > 0 else { return (text.count, .lineEnd) }
    let closer = enclosure.close.bytes[0]
    let opener = enclosure.nests ? enclosure.open.bytes[0] : enclosure.interpolation.bytes[0]
    let escape = enclosure.escape
    var offset = start
    while true {
      offset = text.firstOffset(from: offset) {
        $0.equals(closer) .| $0.equals(opener) .| $0.equals(escape)
      }
      guard offset < text.count else { return (text.count, .lineEnd) }
      if enclosure.interpolation.count > 0, text.has(enclosure.interpolation, at: offset) {
        // `{{` and `$${` stand for themselves.
        guard text[offset + 1] == text[offset] || text.has("$$", at: offset - 1) else {
          return (offset, .interpolation(end: offset + enclosure.interpolation.count))
        }
        offset += 2
      } else if escape != 0, text[offset] == escape {
        offset =
          enclosure.keepsEscapes
          ? offset + 2 : StringContent.paintEscape(at: offset, in: text, on: canvas)
      } else if let end = closerEnd(of: enclosure, in: text, at: offset) {
        if enclosure.doublesCloser, text[end] == closer {
          offset = canvas.decode(String(Unicode.Scalar(closer)), offset, end + 1)
          continue
        }
        if enclosure.escapedByCloser.count > 0, text[end].isOne(of: enclosure.escapedByCloser) {
          offset = canvas.paint(Mark.gap, offset, end + 1)
          continue
        }
        frame.depth -= 1
        if frame.depth == 0 { return (offset, .closer(end: end)) }
        offset = canvas.paint(Mark.gap, offset, end)
      } else if enclosure.nests, text.has(enclosure.open, at: offset) {
        frame.depth += 1
        offset = canvas.paint(Mark.gap, offset, offset + enclosure.open.count)
      } else {
        offset += 1
      }
    }
  }

  private func closerEnd(of enclosure: borrowing Enclosure, in text: Bytes, at offset: Int) -> Int?
  {
    guard text.has(enclosure.close, at: offset) else { return nil }
    let tagStart = offset + enclosure.close.count
    let tagEnd = tagStart + frame.tagLength
    guard frame.tagLength == 0 || hasTag(text.slice(tagStart, tagEnd)),
      text.has(enclosure.closeAfterTag, at: tagEnd)
    else { return nil }
    return tagEnd + enclosure.closeAfterTag.count
  }

  private func hasTag(_ text: Bytes) -> Bool {
    text.count == frame.tagLength && FoldedHash.of(text) == frame.tagHash
  }

  private mutating func addString(
    _ line: Line, _ start: Int, _ end: Int, enclosure: borrowing Enclosure, stop: Stop,
    on page: inout Page
  ) {
    guard page.options.readsStrings else { return }
    var style = Span(kind: .string, inline: .string, escaping: enclosure.escaping)
    let followsInterpolation = frame.hasBegun && start > line.start
    style.isContinuation = followsInterpolation
    var (spanStart, spanEnd) = (followsInterpolation ? start - 1 : start, end)
    var isWholeLine = frame.hasBegun && !followsInterpolation
    switch stop {
    case .lineEnd: isWholeLine = true
    case .interpolation: spanEnd = page.canvas.paint(Mark.code, end, end + 1)
    case .closer: break
    }
    // Two interpolations in a row leave nothing between them.
    if end <= start { spanStart = spanEnd }
    let content = line.text.slice(start, end)
    if isWholeLine {
      StringContent.addLine(
        content, spanStart, spanEnd, style: style, holdsCode: &frame.holdsCode, on: &page)
    } else if !page.options.skipsCodeShapedTokens
      || !StringContent.isKey(content, followedBy: line.text[end + 1])
    {
      page.add(style, spanStart, spanEnd)
    }
  }

  /// Unlike other tags' hashes, it heeds letter case.
  static func heredocHash(_ name: Bytes) -> UInt32 {
    UInt32(truncatingIfNeeded: QuickHash.exact(in: name, at: 0, count: name.count, seed: .max))
  }

  mutating func scanHeredoc(_ line: Line, on page: inout Page) -> Int {
    let start = line.contentStart
    let nameEnd = start + frame.tagLength
    // PHP goes on with the statement after the name.
    let endsHere =
      syntax == .php
      ? !line.text[nameEnd].isNameByte
      : nameEnd == line.end || nameEnd == line.contentEnd && frame.allowsIndentedCloser
        || syntax == .shell && line.text[nameEnd] == ")" && nameEnd + 1 == line.end
    if line.startsLine, endsHere, start == line.start || frame.allowsIndentedCloser,
      Self.heredocHash(line.text.slice(start, nameEnd)) == frame.tagHash
    {
      pop()
      page.endPassage()
      return nameEnd
    }
    // A Dockerfile's heredocs are scripts.
    if page.options.readsStrings, syntax != .dockerfile {
      let style = Span(kind: .string, inline: .string, escaping: .doubleQuoted)
      StringContent.addLine(
        line.content, start, line.end, style: style, holdsCode: &frame.holdsCode, on: &page)
    }
    return line.end
  }
}
