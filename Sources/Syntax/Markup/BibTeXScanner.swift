import TextModel

/// The fields of a bibliography or a glossary that are running text. Each is LaTeX.
struct BibTeXScanner: LineScanner {
  private struct Value: Equatable, Sendable {
    var closer: UInt8
    var depth = 0
    /// Nil for a field that is not read.
    var reader: LaTeXScanner?
  }

  private static let proseFields: Keywords = """
    title subtitle titleaddon shorttitle booktitle note annote annotation addendum abstract description
    """

  private var value: Value?
  /// Whether the field whose equals sign has been seen is read.
  private var nextIsProse: Bool?

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    // A value that was left open must not take the entries after it.
    if line.startsLine, line.text[line.start] == "@", value != nil { close(on: &output) }
    var offset = line.start
    while offset < line.end {
      offset =
        value == nil
        ? open(line, from: offset, on: &output) : scanValue(line, from: offset, on: &output)
    }
  }

  private mutating func open(_ line: Line, from start: Int, on output: inout ScanOutput) -> Int {
    let text = line.text
    let stop = text.firstOffset(from: start) { $0.isOne(of: "={}\",%") }
    switch text[stop] {
    case "%":
      output.addDirectiveRange(stop, line.end)
      return line.end
    case "=":
      let field = text.key(before: stop, to: start) { $0.isLetter || $0 == "-" }
      nextIsProse = Self.proseFields.contains(field)
    case ",", "}": nextIsProse = nil
    case "{", "\"":
      value = nextIsProse.map {
        Value(closer: text[stop].mirrored, reader: $0 ? LaTeXScanner() : nil)
      }
    default: break
    }
    return stop + 1
  }

  private mutating func scanValue(_ line: Line, from start: Int, on output: inout ScanOutput) -> Int
  {
    guard var open = value.take() else { return start }
    let text = line.text
    var end = start
    while end < line.end, open.depth > 0 || text[end] != open.closer {
      open.depth += text[end] == "{" ? 1 : text[end] == "}" ? -1 : 0
      end += text[end] == "\\" && !text[end + 1].isOne(of: "{}") ? 2 : 1
    }
    open.reader?.scan(Line(text: text.prefix(end), start: start, startsLine: false), on: &output)
    value = open
    if end < line.end { close(on: &output) }
    return end + 1
  }

  private mutating func close(on output: inout ScanOutput) {
    (value, nextIsProse) = (nil, nil)
    output.endPassage()
  }
}
