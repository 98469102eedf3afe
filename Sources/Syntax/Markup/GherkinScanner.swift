import TextModel

/// Cucumber's feature files, in any of its languages.
struct GherkinScanner: LineScanner {
  private static let style = Span.fixed(.string)

  private var isInDocString = false
  /// A file may leave its language to Cucumber's command line. Then it has no "Feature:".
  private var isLanguageKnown = false

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    let (text, start) = (line.text, line.contentStart)
    if text.has("\"\"\"", at: start) || text.has("```", at: start) {
      isInDocString.toggle()
    } else if isInDocString || text[start] == "|" {
      // Input and expected output.
      output.markUncertain(start, line.end)
      if isInDocString {
        output.addAlone(Self.style, start, line.end)
      } else {
        output.addCells(.string, line)
      }
    } else if text[start] == "#" {
      scanComment(line.from(text.skippingBlanks(from: start + 1)), on: &output)
    } else if text[start] != "@" {
      if text.has("Feature:", at: start) { isLanguageKnown = true }
      if !isLanguageKnown { output.markUncertain(start, line.end) }
      output.addAlone(Self.style, start, line.end)
      markArguments(in: line, on: &output)
    }
  }

  private mutating func scanComment(_ line: Line, on output: inout ScanOutput) {
    guard line.text.has("language:", at: line.start) else {
      output.addDirectiveRange(line.start, line.end)
      return output.addAlone(Span(kind: .comment, inline: .documentation), line.start, line.end)
    }
    let code = line.from(line.start + "language:".utf8.count).content.string
    guard let code = LocaleName.code(code) else { return }
    output.setLanguages([code], at: line.start)
    isLanguageKnown = true
  }

  private func markArguments(in line: Line, on output: inout ScanOutput) {
    var offset = line.start
    while let opener = line.text.find("\"", from: offset),
      let closer = line.text.find("\"", from: opener + 1)
    {
      output.markUncertain(opener, closer)
      offset = closer + 1
    }
  }
}
