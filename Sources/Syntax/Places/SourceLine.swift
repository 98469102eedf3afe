import TextModel

/// A line of the text. A very long one is cut to `reach` bytes around the offset.
struct SourceLine {
  private static let reach = 2000

  let start: Int
  /// Past the indentation and, in a comment, the marker.
  let contentStart: Int
  let end: Int
  private let text: Bytes
  private let isComment: Bool

  init(at offset: Int, in text: Bytes, isComment: Bool) {
    self.text = text
    self.isComment = isComment
    start = text.skippingBack(from: offset, to: max(0, offset - Self.reach)) { !$0.isLineBreak }
    let lineEnd = text.prefix(offset + Self.reach).lineEnd(from: offset)
    end = max(start, text.skippingBack(from: lineEnd, to: start) { $0.isBlank })
    var first = text.skippingBlanks(from: start)
    let marker = text[first]
    if isComment, marker.isOne(of: "/#*;%") || text.has("--", at: first) {
      first = text.skipping(from: first) { $0 == marker || marker == "/" && $0.isOne(of: "*!") }
    }
    contentStart = min(end, text.skippingBlanks(from: first))
  }

  var content: Bytes { text.slice(contentStart, end) }
  var isBlank: Bool { contentStart >= end }
  var indent: Int { text.slice(start, contentStart).columnCount }

  var previous: SourceLine? {
    guard start > 0, text[start - 1].isLineBreak else { return nil }
    let offset = start - (text.has("\r\n", at: start - 2) ? 2 : 1)
    return SourceLine(at: offset, in: text, isComment: isComment)
  }

  var next: SourceLine? {
    let lineEnd = text.skippingBlanks(from: end)
    guard text[lineEnd].isLineBreak else { return nil }
    let offset = lineEnd + (text.has("\r\n", at: lineEnd) ? 2 : 1)
    return SourceLine(at: offset, in: text, isComment: isComment)
  }
}
