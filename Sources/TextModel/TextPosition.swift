/// The unit in which columns are counted.
package enum PositionEncoding: String, CaseIterable, Sendable {
  case utf8 = "utf-8"
  case utf16 = "utf-16"
  case utf32 = "utf-32"

  /// The units that `bytes` take.
  package func length(of bytes: Bytes) -> Int {
    if case .utf8 = self { return bytes.count }
    let asciiCount =
      bytes.count < Block.scalarCount ? 0 : bytes.firstOffset(from: 0) { $0.isWithin(0x80, 0xff) }
    var (scalars, astral) = (asciiCount, 0)
    for byte in bytes[asciiCount..<bytes.count].buffer {
      scalars &+= byte.isContinuationByte ? 0 : 1
      // A scalar of four bytes takes a surrogate pair in UTF-16.
      astral &+= byte >= 0xf0 ? 1 : 0
    }
    return self == .utf16 ? scalars + astral : scalars
  }

  /// The UTF-8 offset after `units`, clamped to `bytes` and rounded down to a whole scalar.
  package func utf8Offset(after units: Int, in bytes: Bytes) -> Int {
    var offset = 0
    var left = max(units, 0)
    // Whole blocks are counted with vector instructions, which keeps very long lines quick.
    for block in [4096, 64, 1] {
      while offset + block <= bytes.count {
        let length = length(of: bytes[offset..<offset + block])
        guard length <= left else { break }
        left -= length
        offset += block
      }
    }
    while offset > 0, bytes[offset].isContinuationByte { offset -= 1 }
    return offset
  }
}

/// A line and a column, both from 0.
package struct TextPosition: Hashable, Sendable {
  package var line: Int
  package var column: Int

  package init(line: Int, column: Int) {
    self.line = line
    self.column = column
  }
}

package struct PositionRange: Sendable {
  package var start: TextPosition
  package var end: TextPosition

  package init(start: TextPosition, end: TextPosition) {
    self.start = start
    self.end = end
  }

  /// Cut to the text; a range that ends before it starts is turned round.
  package func offsets(in text: LinedText, _ encoding: PositionEncoding) -> Range<Int> {
    let first = text.offset(of: start, in: encoding)
    let second = end == start ? first : text.offset(of: end, in: encoding)
    return min(first, second)..<max(first, second)
  }
}
