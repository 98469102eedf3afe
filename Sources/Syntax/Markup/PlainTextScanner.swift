import TextModel

struct PlainTextScanner: LineScanner {
  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    if line.isBlank { return output.endPassage() }
    if line.startsLine, ListMarker.end(in: line.text, at: line.contentStart) != nil {
      output.endPassage()
    }
    output.add(.prose(.plainText), line.start, line.end)
  }
}
