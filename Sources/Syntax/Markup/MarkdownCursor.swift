import TextModel

/// A place in a line, counted in columns as Markdown counts indentation.
struct MarkdownCursor {
  let text: Bytes
  /// The first byte from here on that is not blank, and its column.
  private(set) var contentStart: Int
  private var contentColumn = 0
  private var column = 0

  init(_ line: Line) {
    text = line.text
    contentStart = line.start
    skipBlanks()
  }

  var indent: Int { contentColumn - column }
  var isAtEnd: Bool { contentStart >= text.count }

  mutating func consume(columns: Int) { column = min(contentColumn, column + columns) }

  /// Moves past a marker of `length` bytes at the content's start.
  mutating func consume(marker length: Int) {
    contentStart += length
    contentColumn += length
    column = contentColumn
    skipBlanks()
  }

  private mutating func skipBlanks() {
    while text[contentStart].isBlank {
      contentColumn += text[contentStart] == "\t" ? 4 - contentColumn % 4 : 1
      contentStart += 1
    }
  }

  static func isRule(_ text: Bytes, at start: Int) -> Bool {
    let marker = text[start]
    return marker.isOne(of: "*-_")
      && text.skipping(from: start, while: { $0 == marker || $0.isBlank }) == text.count
      && text.slice(start, text.count).buffer.count { $0 == marker } >= 3
  }
}
