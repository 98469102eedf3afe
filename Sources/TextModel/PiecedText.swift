/// A text cut into pieces, for a long run of edits: each moves one piece, not the whole.
///
/// No piece but the last ends in a CR, so a CRLF is never parted.
package struct PiecedText {
  private struct Piece {
    var text: LinedText
    /// The columns in its last line, which goes on in the next piece.
    var tailWidth = 0

    var lineEnds: Int { text.lineCount - 1 }
  }

  /// In bytes. Larger pieces make an edit move more; smaller ones make a long line slow to walk.
  private static let pieceSize = 1 << 12

  private let encoding: PositionEncoding
  private let endsLinesAtReturn: Bool
  private var pieces: [Piece] = []
  /// The piece in which the line of the last edit starts, with the lines and bytes before that piece.
  private var cursor = (index: 0, line: 0, offset: 0)

  package init(_ whole: LinedText, counting encoding: PositionEncoding) {
    self.encoding = encoding
    endsLinesAtReturn = whole.endsLinesAtReturn
    pieces = cut(whole.bytes)
  }

  package var bytes: [UInt8] { pieces.flatMap(\.text.bytes) }

  /// Returns the edit as it applies to the whole text.
  package mutating func replace(_ range: PositionRange, with new: String) -> TextEdit {
    let ends = [locate(range.start), locate(range.end)].sorted { $0.offset < $1.offset }
    moveCursor(toLine: min(range.start.line, range.end.line))
    let edit = TextEdit(ends[0].offset..<ends[1].offset, new)
    let head = ends.min { $0.index < $1.index } ?? ends[0]
    var last = max(ends[0].index, ends[1].index)
    var joined = pieces[head.index...last].reduce(into: []) { $0 += $1.text.bytes }
    joined.replaceSubrange(edit.range.shifted(by: -head.pieceStart), with: new.utf8)
    while joined.last == UInt8(ascii: "\r"), last + 1 < pieces.count {
      last += 1
      joined += pieces[last].text.bytes
    }
    pieces.replaceSubrange(head.index...last, with: cut(joined))
    return edit
  }

  private func cut(_ bytes: [UInt8]) -> [Piece] {
    var pieces: [Piece] = []
    var start = 0
    repeat {
      var end = bytes.count - start < 2 * Self.pieceSize ? bytes.count : start + Self.pieceSize
      while end < bytes.count, bytes[end].isContinuationByte || bytes[end - 1] == UInt8(ascii: "\r")
      { end += 1 }
      let text = LinedText(Array(bytes[start..<end]), endsLinesAtReturn: endsLinesAtReturn)
      let tail = text.range(ofLine: text.lineCount - 1)
      pieces.append(
        Piece(text: text, tailWidth: text.bytes.withBytes { encoding.length(of: $0[tail]) }))
      start = end
    } while start < bytes.count
    return pieces
  }

  private mutating func locate(_ target: TextPosition) -> (index: Int, pieceStart: Int, offset: Int)
  {
    moveCursor(toLine: target.line)
    var (index, pieceStart) = (cursor.index, cursor.offset)
    var position = TextPosition(line: target.line - cursor.line, column: target.column)
    while index + 1 < pieces.count, position.line == pieces[index].lineEnds,
      position.column > pieces[index].tailWidth
    {
      position = TextPosition(line: 0, column: position.column - pieces[index].tailWidth)
      pieceStart += pieces[index].text.bytes.count
      index += 1
    }
    return (index, pieceStart, pieceStart + pieces[index].text.offset(of: position, in: encoding))
  }

  private mutating func moveCursor(toLine line: Int) {
    while cursor.index > 0, line <= cursor.line {
      let piece = pieces[cursor.index - 1]
      cursor = (
        cursor.index - 1, cursor.line - piece.lineEnds, cursor.offset - piece.text.bytes.count
      )
    }
    while cursor.index + 1 < pieces.count, line > cursor.line + pieces[cursor.index].lineEnds {
      let piece = pieces[cursor.index]
      cursor = (
        cursor.index + 1, cursor.line + piece.lineEnds, cursor.offset + piece.text.bytes.count
      )
    }
  }
}
