import TextModel

/// Finds the stretches of a painted span in which typing may be rewritten.
struct RewritableText {
  let span: Span
  let source: Bytes
  let painted: Bytes

  /// Returns whether it stopped at an unclosed opener.
  func addRanges(to reading: inout Reading) -> Bool {
    let unclosed = Mark.unclosed
    let end = painted.prefix(span.end).firstOffset(of: unclosed, from: span.start)
    var start = span.start
    var offset = start
    while offset < end {
      if let addressEnd = addressEnd(from: offset) {
        add(start, offset, to: &reading)
        (start, offset) = (addressEnd, addressEnd)
      } else if painted[offset] != source[offset] || source[offset].isLineBreak {
        add(start, offset, to: &reading)
        // The spaces after a line's marker belong to the marker.
        offset =
          painted[offset] == " " ? min(end, source.skippingBlanks(from: offset + 1)) : offset + 1
        start = offset
      } else {
        offset += 1
      }
    }
    add(start, end, to: &reading)
    return end < span.end
  }

  /// Where a URL, path or name that begins here ends, finished or not.
  private func addressEnd(from start: Int) -> Int? {
    let isInToken: (UInt8) -> Bool = { $0 > 0x20 && $0 < 0x80 && $0 != "\"" }
    guard start == span.start || !isInToken(painted[start - 1]) else { return nil }
    let end = painted.prefix(span.end).skipping(from: start, while: isInToken)
    let token = painted.slice(start, end)
    let hasSymbol = token.buffer.contains { $0.isOne(of: "/\\@_=") }
    let isAddress = hasSymbol || token.find("www.", from: 0) != nil
    return isAddress && token.buffer.contains(where: \.isAlphanumeric) ? end : nil
  }

  private func add(_ start: Int, _ end: Int, to reading: inout Reading) {
    guard start < end else { return }
    // Spaces between markup may lie inside it, as in a link's title; others indent a line.
    let isBlank = source.skippingBlanks(from: start) >= end
    if isBlank, end < span.end, painted[end] == Mark.invisible { return }
    reading.rewritableRanges.append(reading.range(start, end))
  }
}
