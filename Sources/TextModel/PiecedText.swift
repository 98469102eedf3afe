/// A text cut into pieces of whole lines, for a long run of edits: each moves one piece, not all.
package struct PiecedText {
  private struct Piece {
    var text: LinedText
    var size: (bytes: Int, lineEnds: Int)

    init(_ text: LinedText) { (self.text, size) = (text, (text.bytes.count, text.lineCount - 1)) }
  }

  /// In bytes. Moving one piece costs about as much as passing over those of a large text.
  private static let pieceSize = 1 << 14

  private var pieces: [Piece] = []
  /// The piece of the last edit, with the lines and bytes before it. The next is usually near.
  private var cursor = (index: 0, line: 0, offset: 0)

  package init(_ whole: LinedText) {
    var rest = whole.bytes[...]
    repeat {
      let end = rest.dropFirst(Self.pieceSize).firstIndex(of: 0x0a).map { $0 + 1 } ?? rest.endIndex
      pieces.append(
        Piece(LinedText(Array(rest[..<end]), endsLinesAtReturn: whole.endsLinesAtReturn)))
      rest = rest[end...]
    } while !rest.isEmpty
  }

  package var bytes: [UInt8] { pieces.flatMap(\.text.bytes) }

  /// Returns the edit as it applies to the whole text.
  package mutating func replace(
    _ range: PositionRange, with new: String, counting encoding: PositionEncoding
  ) -> TextEdit {
    moveCursor(toLine: min(range.start.line, range.end.line))
    let (index, firstLine, offset) = cursor
    var last = index
    var lineEnds = pieces[index].size.lineEnds
    while last + 1 < pieces.count, max(range.start.line, range.end.line) >= firstLine + lineEnds {
      last += 1
      lineEnds += pieces[last].size.lineEnds
    }
    if last > index {
      let joined = LinedText(
        pieces[index...last].flatMap(\.text.bytes),
        endsLinesAtReturn: pieces[index].text.endsLinesAtReturn)
      pieces.replaceSubrange(index...last, with: [Piece(joined)])
    }
    var local = range
    local.start.line -= firstLine
    local.end.line -= firstLine
    let edit = TextEdit(local.offsets(in: pieces[index].text, encoding), new)
    pieces[index].text.apply(edit)
    pieces[index] = Piece(pieces[index].text)
    if last > index || pieces[index].size.bytes > 4 * Self.pieceSize && new.utf8.contains(0x0a) {
      pieces.replaceSubrange(index...index, with: PiecedText(pieces[index].text).pieces)
    }
    return TextEdit(edit.range.shifted(by: offset), new)
  }

  private mutating func moveCursor(toLine line: Int) {
    while cursor.index > 0, line < cursor.line {
      let size = pieces[cursor.index - 1].size
      cursor = (cursor.index - 1, cursor.line - size.lineEnds, cursor.offset - size.bytes)
    }
    while cursor.index + 1 < pieces.count, line >= cursor.line + pieces[cursor.index].size.lineEnds
    {
      let size = pieces[cursor.index].size
      cursor = (cursor.index + 1, cursor.line + size.lineEnds, cursor.offset + size.bytes)
    }
  }
}
