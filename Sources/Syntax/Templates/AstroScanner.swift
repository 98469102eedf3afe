import TextModel

/// Astro: a script between two lines of dashes, then HTML with expressions in braces.
struct AstroScanner: LineScanner {
  private enum Mode: Equatable, Sendable {
    case start, script, markup
    /// In a `script` or `style` element, whose braces are its own.
    case rawText
    case expression(depth: Int)
  }

  private var mode = Mode.start
  private var body = TemplateBody(.html)

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    let isFence = line.startsLine && line.content.equals("---")
    if mode == .start, !line.isBlank {
      mode = isFence ? .script : .markup
      if isFence { return output.lists.asides.open(Embedding(type: .typeScript)) }
    }
    if mode == .script {
      if isFence { mode = .markup }
      if isFence { return output.lists.asides.close() }
      output.lists.asides.append(line.text, line.start, line.end)
      return output.lists.asides.appendLineBreak(after: line)
    }
    var offset = line.start
    while offset < line.end, mode != .start {
      offset = scanPart(line.text, from: offset, on: &output)
    }
    if case .expression = mode {
      output.lists.asides.appendLineBreak(after: line)
    } else {
      body.endLine(line, on: &output)
    }
  }

  private mutating func scanPart(_ text: Bytes, from start: Int, on output: inout ScanOutput) -> Int
  {
    if case .expression(let depth) = mode {
      let brace = text.firstOffset(of: UInt8(ascii: "{"), or: UInt8(ascii: "}"), from: start)
      let newDepth = depth + (brace == text.count ? 0 : text[brace] == "{" ? 1 : -1)
      output.lists.asides.append(text, start, newDepth > 0 ? brace + 1 : brace)
      mode = newDepth > 0 ? .expression(depth: newDepth) : .markup
      if newDepth == 0 {
        output.lists.asides.close()
        body.replaceTag(endingAt: brace + 1, in: text, leavesValue: true, on: &output)
      }
      return brace + 1
    }
    let angle = UInt8(ascii: "<")
    let stop = text.firstOffset(
      of: angle, or: mode == .rawText ? angle : UInt8(ascii: "{"), from: start)
    body.append(text, start, min(text.count, text[stop] == angle ? stop + 1 : stop), on: &output)
    if text[stop] == "{" {
      mode = .expression(depth: 1)
      output.lists.asides.open(Embedding(type: .javaScript))
    } else if text.has("<script", at: stop) || text.has("<style", at: stop) {
      mode =
        text.has("/>", at: text.firstOffset(of: UInt8(ascii: ">"), from: stop) - 1)
        ? .markup : .rawText
    } else if text.has("</script", at: stop) || text.has("</style", at: stop) {
      mode = .markup
    }
    return stop + 1
  }
}
