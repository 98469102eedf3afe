import TextModel

// Text that looks like a comment or prose, but that a program reads.
extension Place {
  /// In these, a comment marker after code is data, at least to some programs that read them.
  private static let typesWithoutTrailingComments: Set<String> = ["ini", "dockerfile", "makefile"]
  /// Labels in capitals that are for people. The rest are for test runners: `CHECK:`, `RUN:`.
  private static let labelsForPeople: Keywords = """
    todo fixme note notes xxx hack bug bugs warning important caution attention nb safety tip
    optimize review deprecated perf panic panics invariant
    """
  private static let resultLabels: Keywords = """
    output outputs prints result expected expect stdout stderr usage
    """

  /// In bytes: a line that ends this near before the passage may hold its label or prompt.
  private static let labelReach = 40

  var isInLineComment: Bool {
    text.slice(firstLineOfPassage.start, passage.range.lowerBound).find("#", from: 0) != nil
  }

  /// Whether the comment's marker could as well be inside a value, a pattern or a string.
  var isInDoubtfulComment: Bool {
    let first = firstLineOfPassage
    if let above = first.previous, !above.isBlank, text[above.end - 1] == "\\" { return true }
    let markerEnd = text.skippingBack(from: passage.range.lowerBound, to: first.start) {
      $0.isBlank
    }
    let marker = text.skippingBack(from: markerEnd, to: first.start) { $0.isOne(of: "#/*-;%!<") }
    let code = text.slice(text.skippingBlanks(from: first.start), marker)
    guard marker < markerEnd, code.count > 0, passage.range.lowerBound > first.contentStart else {
      return false
    }
    if Self.typesWithoutTrailingComments.contains(fileType.name) { return true }
    // In the shell, `#` after an escaped space is inside a word, and opens no comment.
    if text.has("\\ ", at: marker - 2) { return true }
    let comment = text.slice(markerEnd, first.end)
    // Perl's and Ruby's patterns may be delimited by the comment sign itself.
    if text[markerEnd - 1] == "#", ["perl", "ruby"].contains(fileType.name),
      !text[marker - 1].isBlank && text[marker] == "#" || comment.find("#", from: 0) != nil
    {
      return true
    }
    // Lisp quotes a symbol with bars.
    return "\"'`|".utf8.contains { quote in
      let count = comment.buffer.indices.count {
        comment[$0] == quote && !(comment[$0 - 1].isLetter && comment[$0 + 1].isLetter)
      }
      return count % 2 == 1 && code.buffer.contains(quote)
    }
  }

  /// Directives, expectations and expected output.
  var isReadByTools: Bool {
    let start = max(line.contentStart, passage.range.lowerBound)
    let label = text.run(from: start) { $0.isNameByte || $0 == "-" }
    let touchesMarker = text[start - 1].isOne(of: "#/")
    let isCapitals = label[0].isUpper && !label.buffer.contains(where: \.isLower)
    let isLabel =
      text[start + label.count] == ":" || touchesMarker && label.count > 1
      || label.equals("ERROR") && start > line.contentStart
    if isCapitals, isLabel, !Self.labelsForPeople.contains(label) {
      return true
    }
    if fileType.name == "go", touchesMarker { return true }
    if text[start].isOne(of: "~{=$") || text[start] == "+" && text[start + 1].isLetter
      || text.has("expected-", at: start) || line.content.has("@expected", at: 0)
    {
      return true
    }
    let block =
      [line]
      + linesAbove.prefix { $0.end > passage.range.lowerBound - Self.labelReach && !$0.isBlank }
    return block.contains { line in
      let nameEnd = line.content.skipping(from: 0) { $0.isLetter }
      let isPrompt = nameEnd > 0 && line.content.has("> ", at: nameEnd)
      return isPrompt
        || line.content[nameEnd] == ":" && Self.resultLabels.contains(line.content.prefix(nameEnd))
    }
  }

  /// Words that English needs often, and that no common programming language reserves.
  private static let functionWords: Keywords = """
    the a an of to we you i it its that this these those is are be was were been has have can will
    should must may not no and or but by at on with when which so there they their our only than if
    into here any some each
    """

  /// A few bare words in a comment may be code or a command: `return recieve`, `pip install x`.
  var isInTerseComment: Bool {
    let near = nearWord.clamped(to: passage.range)
    let start = max(line.contentStart, passage.range.lowerBound)
    let opensSentence = text[start].isUpper && text[start + 1].isLower
    return !opensSentence
      && !words(near.lowerBound, near.upperBound).contains(where: Self.functionWords.contains)
  }

  /// Whether a comment opens with the name that the line after it declares, as Go's do.
  var namesNextDeclaration: Bool {
    guard word.lowerBound == firstLineOfPassage.contentStart,
      let code = SourceLine(at: passage.range.upperBound, in: text, isComment: true).next
    else { return false }
    return code.contentStart == text.skippingBlanks(from: code.start)
      && code.content.buffer.split { !$0.isNameByte }.contains {
        $0.elementsEqual(text[word].buffer)
      }
  }

  /// Whether its line is running text, and no command, record or entry of a list of words.
  var isInSentence: Bool {
    let start = max(line.contentStart, passage.range.lowerBound)
    let content = text.slice(start, min(line.end, passage.range.upperBound))
    let prompts: [StaticString] = ["$ ", "% ", ">>>", "PS>", "Error: ", "error: ", "fatal: "]
    if prompts.contains(where: { content.has($0, at: 0) }) || LineShape.isCode(content) {
      return false
    }
    // A word before an option is a command's.
    if text.has(" --", at: word.upperBound), text[word.upperBound + 3].isLetter { return false }
    // Fields that no space parts.
    if text[word.lowerBound - 1] == ","
      || text[word.upperBound] == "," && text[word.upperBound + 1].isLetter
    {
      return false
    }
    if fileType == .plainText, isRecord(content) { return false }
    let others = words(start, start + content.count).count - 1
    return others > 0
      || line.previous.map {
        $0.end > passage.range.lowerBound && LineShape.hasSentence($0.content)
      } == true
  }

  /// A line of a log, of tab-separated values or of settings.
  private func isRecord(_ content: Bytes) -> Bool {
    let head = content.prefix(content.skipping(from: 0) { !$0.isBlank })
    let isStamped =
      (head[0].isDigit || head[0] == "[") && head.buffer.count(where: \.isDigit) >= 4
      && content.prefix(24).buffer.count { $0 == ":" } >= 2
    let isNumbered =
      head[0].isDigit && head[head.skipping(from: 0) { $0.isDigit } + 1].isLetter
      && head.find(",", from: 0) != nil
    return isStamped || isNumbered || head.find("=", from: 0) != nil
      || content.has(" = ", at: head.count)
      || content.buffer.dropFirst(3).contains(UInt8(ascii: "\t"))
  }
}
