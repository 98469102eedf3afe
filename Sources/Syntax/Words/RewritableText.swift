import TextModel

/// Finds the stretches of a masked span in which typing may be rewritten.
struct RewritableText {
  let span: Span
  let source: Bytes
  let masked: Bytes

  /// Returns whether it stopped at an unclosed opener.
  func addRanges(to chunk: inout ProseChunk) -> Bool {
    let unclosed = MaskByte.unclosed
    let end = masked.prefix(span.end).firstOffset(of: unclosed, from: span.start)
    var start = span.start
    var offset = start
    while offset < end {
      if let addressEnd = addressEnd(from: offset) {
        add(start, offset, to: &chunk)
        (start, offset) = (addressEnd, addressEnd)
      } else if masked[offset] != source[offset] || source[offset].isLineBreak {
        add(start, offset, to: &chunk)
        // The spaces after a line's marker belong to the marker.
        offset =
          masked[offset] == " " ? min(end, source.skippingBlanks(from: offset + 1)) : offset + 1
        start = offset
      } else {
        offset += 1
      }
    }
    add(start, end, to: &chunk)
    return end < span.end
  }

  /// Where a URL, path or name that begins here ends, finished or not.
  private func addressEnd(from start: Int) -> Int? {
    let isInToken: (UInt8) -> Bool = { $0 > 0x20 && $0 < 0x80 && $0 != "\"" }
    guard start == span.start || !isInToken(masked[start - 1]) else { return nil }
    let end = masked.prefix(span.end).skipping(from: start, while: isInToken)
    let token = masked.slice(start, end)
    let hasSymbol = token.buffer.contains { $0.isOne(of: "/\\@_=") }
    let isAddress = hasSymbol || token.find("www.", from: 0) != nil
    return isAddress && token.buffer.contains(where: \.isAlphanumeric) ? end : nil
  }

  private func add(_ start: Int, _ end: Int, to chunk: inout ProseChunk) {
    guard start < end else { return }
    // Spaces between markup may lie inside it, as in a link's title; others indent a line.
    let isBlank = source.skippingBlanks(from: start) >= end
    if isBlank, end < span.end, masked[end] == MaskByte.invisible { return }
    chunk.rewritableRanges.append(chunk.range(start, end))
  }
}
