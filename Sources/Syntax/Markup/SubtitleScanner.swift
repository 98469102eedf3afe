import TextModel

/// SubRip and WebVTT: the text of each cue.
struct SubtitleScanner: LineScanner {
  private enum Block: Equatable, Sendable { case none, cue, note }

  private var block = Block.none

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    let (text, start) = (line.text, line.start)
    if line.isBlank || text[line.contentStart].isDigit && text.find("-->", from: start) != nil {
      block = line.isBlank ? .none : .cue
      output.endPassage()
    } else if block == .cue {
      maskTimes(in: line, on: output.masked)
      output.add(.prose(.string), start, line.end)
    } else if block == .note || text.has("NOTE", at: start) {
      output.addDirectiveRange(start, line.end)
      output.add(
        Span(kind: .comment, inline: .documentation), block == .note ? start : start + 4, line.end)
      block = .note
    } else if text.has("Language:", at: start),
      let code = LocaleName.code(line.from(start + 9).content.string)
    {
      output.setLanguages([code], at: start)
    }
  }

  /// `<00:00:01.500>` between words, and `{\an8}` before them.
  private func maskTimes(in line: Line, on masked: MaskedText) {
    let text = line.text
    var offset = line.start
    while case let opener = text.firstOffset(
      of: UInt8(ascii: "<"), or: UInt8(ascii: "{"), from: offset), opener < line.end
    {
      let end =
        text[opener + 1].isDigit || text[opener + 1] == "\\" ? text.bracketEnd(from: opener) : nil
      offset = end.map { masked.mask(MaskByte.gap, opener, $0) } ?? opener + 1
    }
  }
}
