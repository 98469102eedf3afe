import TextModel

/// Hands a scanner the lines of one step, and decides where the step ends.
///
/// Steps end by content-defined chunking, as in `LineCutter`, so an edit moves few boundaries.
struct StepLines {
  /// Where the step begins within its line.
  enum Position: Equatable, Sendable { case textStart, lineStart, insideLine, insideToken }

  /// In bytes. A step ends with the line that reaches it, whatever that holds.
  private static let longestRun = 6144
  /// In bytes. Past it, any blank line ends a step of code.
  private static let usualCodeStep = 768
  /// No step is longer: a run of lines, then one more line and its terminator.
  static let longestStep = longestRun + LineCutter.longestPiece + 8

  /// From the step's start to the end of the whole text.
  let text: Bytes
  private let isProse: Bool
  /// The text's last line is cut off, and goes on in the next call.
  private let goesOn: Bool
  private(set) var position: Position
  private(set) var end = 0
  /// The first offset that the step has not looked at.
  private(set) var lookaheadEnd = 0

  init(_ text: Bytes, at position: Position, isProse: Bool, goesOn: Bool) {
    (self.isProse, self.goesOn) = (isProse, goesOn)
    self.text = text
    self.position = position
  }

  mutating func feed<Syntax: LineScanner>(_ saved: Syntax, on output: inout ScanOutput) -> Syntax {
    var scanner = saved
    if position == .textStart {
      end = ByteOrderMark.length(in: text.buffer)
      position = .lineStart
    }
    let startsInsideToken = position == .insideToken
    var hasContent = false
    while true {
      let line = nextLine()
      output.masked.extend(to: end, copying: text)
      scanner.scan(line, on: &output)
      let isBlank = line.isBlank
      if end >= text.count || !line.endsLine || isBlank && hasContent && endsAtBlankLine { break }
      if isBoundary(after: line, isInPassage: output.isInPassage) { break }
      hasContent = hasContent || !isBlank
    }
    // Neither half of a token that is too long for one step is a word.
    if startsInsideToken { output.masked.set(MaskByte.code, at: 0) }
    if position == .insideToken { output.masked.set(MaskByte.code, at: end - 1) }
    if end >= text.count { lookaheadEnd = text.count + 1 }
    return scanner
  }

  @inline(__always) private mutating func nextLine() -> Line {
    let start = end
    let limit = start + LineCutter.longestPiece + 1
    let lineEnd = text.prefix(limit).lineEnd(from: start)
    var line = Line(text: text.prefix(lineEnd), start: start, startsLine: position == .lineStart)
    if lineEnd == limit {
      let cut = LineCutter.cut(text, from: start)
      line.text = text.prefix(cut.offset)
      line.endsLine = false
      end = cut.offset
      lookaheadEnd = limit
      position = cut.isInsideToken ? .insideToken : .insideLine
    } else if goesOn, lineEnd == text.count {
      (line.endsLine, end, position) = (false, lineEnd, .insideLine)
    } else {
      let isReturn = text[lineEnd] == "\r"
      end = min(text.count, lineEnd + (isReturn && text[lineEnd + 1] == "\n" ? 2 : 1))
      lookaheadEnd = lineEnd + (isReturn ? 2 : 1)
      position = .lineStart
    }
    return line
  }

  /// Code has many blank lines, so a short step ends at only one in eight, chosen by content.
  private var endsAtBlankLine: Bool {
    isProse || end >= Self.usualCodeStep || LineCutter.fingerprint(text, before: end) % 8 == 0
  }

  /// Ends a long run of lines after one line in four, chosen by content. The less a boundary would
  /// cut (nothing, a paragraph, a sentence), the sooner it may come.
  @inline(__always) private func isBoundary(after line: Line, isInPassage: Bool) -> Bool {
    let shortest = !isInPassage ? 1024 : line.text[line.end - 1] == "." ? 2048 : 4096
    if end < shortest { return false }
    return end >= Self.longestRun || LineCutter.fingerprint(text, before: line.end) % 4 == 0
  }
}
