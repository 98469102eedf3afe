/// UTF-8 text with the starts of its lines, which end in LF, CRLF or, unless told otherwise, CR.
///
/// Both are flat arrays: an edit in a megabyte moves memory for some 20 µs, less than a rope would
/// cost the scanners.
package struct LinedText: Sendable {
  package private(set) var bytes: [UInt8]
  /// False for git, and for the editors that show a lone CR as a character.
  package let endsLinesAtReturn: Bool
  private var lineStarts = [0]

  package init(_ bytes: [UInt8], endsLinesAtReturn: Bool = true) {
    self.bytes = bytes
    self.endsLinesAtReturn = endsLinesAtReturn
    lineStarts += findLineStarts(from: 1, through: bytes.count)
  }

  package init(_ text: String) { self.init(Array(text.utf8)) }

  package var lineCount: Int { lineStarts.count }

  package subscript(range: Range<Int>) -> String { bytes.withBytes { $0[range].string } }

  /// `edit.range` lies within the text.
  package mutating func apply(_ edit: TextEdit) {
    bytes.replaceSubrange(edit.range, with: edit.text.utf8)
    let first = max(edit.range.lowerBound, 1)
    let lower = lineStarts.partitionPoint { $0 >= first }
    let upper = lineStarts.partitionPoint { $0 > edit.range.upperBound }
    let growth = edit.growth
    lineStarts.withUnsafeMutableBufferPointer { starts in
      for index in upper..<starts.count { starts[index] &+= growth }
    }
    let fresh = findLineStarts(from: first, through: edit.insertedRange.upperBound)
    lineStarts.replaceSubrange(lower..<upper, with: fresh)
  }

  /// - Complexity: O(log n) in the number of lines.
  package func line(containing offset: Int) -> Int {
    max(lineStarts.partitionPoint { $0 > offset } - 1, 0)
  }

  /// The line without its ending.
  package func range(ofLine line: Int) -> Range<Int> {
    guard line + 1 < lineCount else { return lineStarts[line]..<bytes.count }
    let next = lineStarts[line + 1]
    let isCRLF =
      next >= 2 && bytes[next - 2] == UInt8(ascii: "\r") && bytes[next - 1] == UInt8(ascii: "\n")
    return lineStarts[line]..<next - (isCRLF ? 2 : 1)
  }

  /// A position past the end of its line, or of the text, means that end.
  package func offset(of position: TextPosition, in encoding: PositionEncoding) -> Int {
    guard position.line >= 0 else { return 0 }
    guard position.line < lineCount else { return bytes.count }
    let line = range(ofLine: position.line)
    return line.lowerBound
      + bytes.withBytes { encoding.utf8Offset(after: position.column, in: $0[line]) }
  }

  /// Converts offsets to positions, and does not count a line again while they ascend.
  package struct Locator {
    private let text: LinedText
    private let encoding: PositionEncoding
    private var offset = 0
    private var position = TextPosition(line: 0, column: 0)

    package init(_ text: LinedText, _ encoding: PositionEncoding) {
      self.text = text
      self.encoding = encoding
    }

    package mutating func position(of target: Int) -> TextPosition {
      let nextLine = position.line + 1
      if target < offset || (nextLine < text.lineCount && target >= text.lineStarts[nextLine]) {
        position = TextPosition(line: text.line(containing: target), column: 0)
        offset = text.lineStarts[position.line]
      }
      position.column += text.bytes.withBytes { encoding.length(of: $0[offset..<target]) }
      offset = target
      return position
    }
  }

  private func findLineStarts(from first: Int, through last: Int) -> [Int] {
    bytes.withBytes { text in
      var starts: [Int] = []
      starts.reserveCapacity((last - first) / 24)
      var offset = first
      while offset <= last {
        var bits = text.bits(at: offset - 1) { $0.equals(UInt8(ascii: "\n")) }
        let returns =
          endsLinesAtReturn ? text.bits(at: offset - 1) { $0.equals(UInt8(ascii: "\r")) } : 0
        if returns != 0 {
          bits |= returns & ~text.bits(at: offset) { $0.equals(UInt8(ascii: "\n")) }
        }
        while bits != 0, offset &+ bits.trailingZeroBitCount <= last {
          starts.append(offset &+ bits.trailingZeroBitCount)
          bits &= bits &- 1
        }
        offset += 64
      }
      return starts
    }
  }
}

extension LinedText {
  /// In bytes: a letter with a few combining marks. A longer grapheme cluster is cut.
  private static let characterWindow = 8

  /// The character that ends at `offset`.
  package func character(before offset: Int) -> Character? {
    self[offset - Self.characterWindow..<offset].last
  }
  /// The character that starts at `offset`.
  package func character(at offset: Int) -> Character? {
    self[offset..<offset + Self.characterWindow].first
  }
}
