import TextModel

/// Razor: HTML in which `@` starts C#. Inside a block, the shape of each line tells which it is.
struct RazorScanner: LineScanner {
  private static let directives: Keywords = """
    page model using inject inherits implements namespace layout attribute typeparam addtaghelper
    removetaghelper taghelperprefix rendermode preservewhitespace
    """
  private static let statements: Keywords = "if for foreach while do switch try lock using section"
  private static let members: Keywords = "code functions"
  private static let codeOpeners: Keywords = "else case default catch finally try do"

  private var body = TemplateBody(.html)
  private var isInComment = false
  /// The open braces, and whether those of a statement are still to come.
  private var (depth, expectsBrace) = (0, false)
  /// In `@code`, no line is markup.
  private var holdsOnlyCode = false
  private var isInCode = false
  private var isInScript = false

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    var offset = line.start
    if line.startsLine, !isInComment {
      let wasInCode = isInCode
      isInCode = (depth > 0 || expectsBrace || opensBranch(line)) && isCode(line)
      if wasInCode, !isInCode { output.lists.asides.close() }
      if isInCode, !wasInCode { output.lists.asides.open(Embedding(type: .cSharp)) }
    }
    while offset < line.end {
      offset =
        isInComment
        ? scanComment(line, from: offset, on: &output)
        : isInCode
          ? scanCode(line, from: offset, on: &output) : scanMarkup(line, from: offset, on: &output)
    }
    if isInCode || isInComment { output.lists.asides.appendLineBreak(after: line) }
    body.endLine(line, on: &output)
  }

  private func word(at start: Int, in text: Bytes) -> Bytes {
    text.run(from: start) { $0.isNameByte }
  }

  /// `else` on the line after a closing brace.
  private func opensBranch(_ line: Line) -> Bool {
    isInCode && line.text[line.contentStart].isLower
      && Self.codeOpeners.contains(word(at: line.contentStart, in: line.text))
  }

  private func isCode(_ line: Line) -> Bool {
    if holdsOnlyCode { return true }
    let content = line.content
    if content.count == 0 { return isInCode }
    if content[0].isOne(of: "<@") || isInScript || content[content.count - 1] == ">" {
      return false
    }
    return content[0].isOne(of: "{}/.[)?:") || LineShape.isCode(content)
      || content[0].isLower && Self.codeOpeners.contains(word(at: 0, in: content))
        && !LineShape.hasSentence(content)
      || content[content.count - 1].isOne(of: ";{}(),") && !LineShape.hasSentence(content, words: 3)
  }

  private mutating func scanComment(_ line: Line, from start: Int, on output: inout ScanOutput)
    -> Int
  {
    let end = line.text.find("*@", from: start)
    output.addDirectiveRange(start, end ?? line.end)
    output.lists.asides.append(line.text, start, end ?? line.end)
    guard let end else { return line.end }
    output.lists.asides.close()
    isInComment = false
    return end + 2
  }

  /// Up to the line's end, or to a tag after an opening brace.
  private mutating func scanCode(_ line: Line, from start: Int, on output: inout ScanOutput) -> Int
  {
    let text = line.text
    var offset = start
    var leavesCode = false
    while offset < line.end, !leavesCode {
      let byte = text[offset]
      offset = byte == "\"" ? text.unescapedOffset(of: byte, from: offset + 1) + 1 : offset + 1
      if byte == "{" { (depth, expectsBrace) = (depth + 1, false) }
      if byte == "}" { depth = max(0, depth - 1) }
      if byte == ";", depth == 0 { expectsBrace = false }
      if byte == "}", depth == 0 { holdsOnlyCode = false }
      leavesCode =
        byte.isOne(of: "{}") && !holdsOnlyCode && text[text.skippingBlanks(from: offset)] == "<"
    }
    output.lists.asides.append(text, start, offset)
    if leavesCode {
      output.lists.asides.close()
      isInCode = false
    }
    return offset
  }

  private mutating func scanMarkup(_ line: Line, from start: Int, on output: inout ScanOutput)
    -> Int
  {
    let text = line.text
    let stop = text.firstOffset(from: start) { $0.isOne(of: "@<}") }
    let closesBlock = text[stop] == "}" && depth > 0 && !isInScript
    let isAddress = text[stop - 1].isAlphanumeric && text[stop + 1].isAlphanumeric
    guard text[stop] == "@" && !isAddress && text[stop + 1] != "@" || closesBlock else {
      if text.has("script", at: stop + 1) || text.has("style", at: stop + 1) { isInScript = true }
      if text.has("</script", at: stop) || text.has("</style", at: stop) { isInScript = false }
      let end = min(line.end, stop + (text.has("@@", at: stop) ? 2 : 1))
      body.append(text, start, end, on: &output)
      return end
    }
    body.append(text, start, stop, on: &output)
    if text[stop + 1] == ":" { return stop + 2 }
    if text[stop + 1] == "*", !closesBlock {
      output.lists.asides.open(.note())
      isInComment = true
      return stop + 2
    }
    let name = word(at: stop + 1, in: text)
    let isKeyword = name[0].isLower && !text[stop + 1 + name.count].isOne(of: ".=\"")
    let isCall = text[text.skippingBlanks(from: stop + 1 + name.count)] == "("
    if isKeyword, Self.directives.contains(name), !isCall, stop == line.contentStart {
      return line.end
    }
    output.lists.asides.open(Embedding(type: .cSharp))
    let opensBlock = isKeyword && (Self.statements.contains(name) || Self.members.contains(name))
    if opensBlock || closesBlock || text[stop + 1] == "{" {
      (isInCode, expectsBrace) = (true, opensBlock)
      holdsOnlyCode = opensBlock && Self.members.contains(name)
      return closesBlock ? stop : stop + 1
    }
    let end = expressionEnd(in: text, from: name.equals("await") ? stop + 7 : stop + 1)
    output.lists.asides.append(text, stop + 1, end)
    output.lists.asides.close()
    body.replaceTag(endingAt: end, in: text, leavesValue: true, on: &output)
    return end
  }

  /// Names, joined by dots and followed by calls or subscripts.
  private func expressionEnd(in text: Bytes, from start: Int) -> Int {
    var offset = start
    while true {
      offset = text.skipping(from: offset) { $0.isNameByte }
      if text[offset].isOne(of: "([") {
        offset = text.bracketEnd(from: offset) ?? text.count
      } else if text[offset] == "." && text[offset + 1].isLetter || text.has("?.", at: offset) {
        offset += 1
      } else {
        return min(offset, text.count)
      }
    }
  }
}
