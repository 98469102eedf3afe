import TextModel

/// LaTeX with chunks of R, each from `<<options>>=` to `@`.
struct SweaveScanner: LineScanner {
  private var document = LaTeXScanner()
  private var chunk: CodeScanner?

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    let (text, start) = (line.text, line.contentStart)
    if line.startsLine, text.has("<<", at: start), text.find(">>=", from: start) != nil {
      output.endPassage()
      chunk = CodeScanner(.r)
      Captions.add(inOptions: line.from(start), on: &output)
    } else if line.startsLine, text[start] == "@", text[start + 1].isSpaceOrEdge {
      output.endPassage()
      chunk = nil
    } else if chunk != nil {
      chunk?.scan(line, on: &output)
    } else {
      document.scan(line, on: &output)
    }
  }
}
