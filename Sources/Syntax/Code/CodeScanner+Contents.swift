import TextModel

extension CodeScanner {
  private enum Stop {
    case lineEnd
    case closer(end: Int)
    case interpolation(end: Int)
  }

  /// Reads a comment or literal up to its closer, an interpolation or the line's end.
  mutating func scanEnclosed(_ line: Line, from start: Int, on output: inout ScanOutput) -> Int {
    scan(syntax.rules[Int(frame.rule)], in: line, from: start, on: &output)
  }

  private mutating func scan(
    _ rule: borrowing DelimiterRule, in line: Line, from start: Int, on output: inout ScanOutput
  ) -> Int {
    let (end, stop) = contentEnd(of: rule, in: line.text, from: start, masked: output.masked)
    switch rule.content {
    case .comment, .docstring:
      comment.read(
        line, content: start, end, marker: rule.open, followsMarker: !frame.hasBegun, on: &output
      )
    case .string: addString(line, start, end, rule: rule, stop: stop, on: &output)
    default: break
    }
    frame.hasBegun = true
    switch stop {
    case .lineEnd: return line.end
    case .closer(let next):
      pop()
      endComment(on: &output)
      return next
    case .interpolation(let next):
      output.endPassage()
      let bracket = line.text[next - 1] == "$" ? line.text[next - 2] : line.text[next - 1]
      push(Frame(mode: .code, bracket: bracket))
      lastCodeByte = bracket
      return next
    }
  }

  private mutating func contentEnd(
    of rule: borrowing DelimiterRule, in text: Bytes, from start: Int, masked: MaskedText
  ) -> (end: Int, stop: Stop) {
    guard rule.close.count > 0 else { return (text.count, .lineEnd) }
    let closer = rule.close.bytes[0]
    let opener = rule.nests ? rule.open.bytes[0] : rule.interpolation.bytes[0]
    let escape = rule.escape
    var offset = start
    while true {
      offset = text.firstOffset(from: offset) {
        $0.equals(closer) .| $0.equals(opener) .| $0.equals(escape)
      }
      guard offset < text.count else { return (text.count, .lineEnd) }
      if rule.interpolation.count > 0, text.has(rule.interpolation, at: offset) {
        // `{{` and `$${` stand for themselves.
        guard text[offset + 1] == text[offset] || text.has("$$", at: offset - 1) else {
          return (offset, .interpolation(end: offset + rule.interpolation.count))
        }
        offset += 2
      } else if escape != 0, text[offset] == escape {
        offset =
          rule.keepsEscapes
          ? offset + 2 : StringContent.maskEscape(at: offset, in: text, on: masked)
      } else if let end = closerEnd(of: rule, in: text, at: offset) {
        if rule.doublesCloser, text[end] == closer {
          offset = masked.decode(String(Unicode.Scalar(closer)), offset, end + 1)
          continue
        }
        if rule.escapedByCloser.count > 0, text[end].isOne(of: rule.escapedByCloser) {
          offset = masked.mask(MaskByte.gap, offset, end + 1)
          continue
        }
        frame.depth -= 1
        if frame.depth == 0 { return (offset, .closer(end: end)) }
        offset = masked.mask(MaskByte.gap, offset, end)
      } else if rule.nests, text.has(rule.open, at: offset) {
        frame.depth += 1
        offset = masked.mask(MaskByte.gap, offset, offset + rule.open.count)
      } else {
        offset += 1
      }
    }
  }

  private func closerEnd(of rule: borrowing DelimiterRule, in text: Bytes, at offset: Int) -> Int? {
    guard text.has(rule.close, at: offset) else { return nil }
    let tagStart = offset + rule.close.count
    let tagEnd = tagStart + frame.tagLength
    guard frame.tagLength == 0 || hasTag(text.slice(tagStart, tagEnd)),
      text.has(rule.closeAfterTag, at: tagEnd)
    else { return nil }
    return tagEnd + rule.closeAfterTag.count
  }

  private func hasTag(_ text: Bytes) -> Bool {
    text.count == frame.tagLength && FoldedHash.of(text) == frame.tagHash
  }

  /// A string that ends its line may go on in one that begins the next, after the mark in column 6.
  private func maskCutWords(in line: Line, _ start: Int, _ end: Int, on masked: MaskedText) {
    let text = line.text
    if text.skippingBlanks(from: line.start + 6) == start - 1, line.contentStart == line.start + 5,
      text[start].isLower
    {
      masked.mask(MaskByte.code, start, text.prefix(end).skipping(from: start, while: \.isLetter))
    }
    let next = text.skipping(from: end + 1) { $0.isOne(of: ", /") }
    if text[end + 1].isOne(of: ",/"), next >= line.contentEnd {
      masked.mask(MaskByte.code, text.skippingBack(from: end, to: start, while: \.isLetter), end)
    }
  }

  private mutating func addString(
    _ line: Line, _ start: Int, _ end: Int, rule: borrowing DelimiterRule, stop: Stop,
    on output: inout ScanOutput
  ) {
    guard output.options.readsStrings else { return }
    var style = Span(kind: .string, inline: .string, escaping: rule.escaping)
    let followsInterpolation = frame.hasBegun && start > line.start
    style.isContinuation = followsInterpolation
    var (spanStart, spanEnd) = (followsInterpolation ? start - 1 : start, end)
    var isWholeLine = frame.hasBegun && !followsInterpolation
    switch stop {
    case .lineEnd: isWholeLine = true
    case .interpolation: spanEnd = output.masked.mask(MaskByte.code, end, end + 1)
    case .closer: break
    }
    // Two interpolations in a row leave nothing between them.
    if end <= start { spanStart = spanEnd }
    if syntax.cutsStrings { maskCutWords(in: line, start, end, on: output.masked) }
    let content = line.text.slice(start, end)
    if isWholeLine {
      StringContent.addLine(
        content, spanStart, spanEnd, style: style, holdsCode: &frame.holdsCode, on: &output)
    } else if !output.options.skipsCodeShapedTokens
      || !StringContent.isKey(content, followedBy: line.text[end + 1])
    {
      output.add(style, spanStart, spanEnd)
    }
  }

  /// Case-sensitive, unlike the hashes of other tags.
  static func heredocHash(_ name: Bytes) -> UInt32 {
    UInt32(truncatingIfNeeded: QuickHash.exact(in: name, at: 0, count: name.count, seed: .max))
  }

  mutating func scanHeredoc(_ line: Line, on output: inout ScanOutput) -> Int {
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
      output.endPassage()
      return nameEnd
    }
    // A Dockerfile's heredocs are scripts.
    if output.options.readsStrings, syntax != .dockerfile {
      let style = Span(kind: .string, inline: .string, escaping: .doubleQuoted)
      StringContent.addLine(
        line.content, start, line.end, style: style, holdsCode: &frame.holdsCode, on: &output)
    }
    return line.end
  }
}
