import TextModel

// What the shape of the lines says: headings, labels, tables and indented blocks.
extension Place {
  private static let headingTags: Keywords = "section subsection subsubsection page mainpage"
  private static let snippetMarkers: Keywords = "begin start end region endregion snippet"
  private static let longestMarker = 48

  var isInHeading: Bool {
    if isHeading(line) { return true }
    // Markdown's underline makes a heading of the whole paragraph.
    let last = SourceLine(at: passage.range.upperBound, in: text, isComment: false)
    return !isComment && fileType.isMarkdown && last.next.map(isUnderline) == true
  }

  func isHeading(_ line: SourceLine) -> Bool {
    guard !line.isBlank else { return false }
    // In AsciiDoc, a line of another length closes a block.
    if let next = line.next, isUnderline(next),
      fileType.name != "asciidoc" || abs(next.content.count - line.content.count) <= 2
    {
      return true
    }
    var start = line.contentStart
    if fileType.name == "org", start == line.start, text[start] == "*" {
      return text[text.skipping(from: start) { $0 == "*" }].isBlank
    }
    start = ListMarker.end(in: text, at: start) ?? start
    let (marker, next) = (text[start], text[start + 1])
    let nameEnd = text.skipping(from: start + 1) { $0.isLetter }
    switch marker {
    // Markdown, AsciiDoc, Typst and wikis; then POD and Org's title.
    case "#", "=":
      return text[text.skipping(from: start) { $0 == marker }].isBlank
        || text.has("=head", at: start) || text.has("=item", at: start)
        || text.hasIgnoringCase("#+title", at: start)
    case "@", "\\": return Self.headingTags.contains(text.slice(start + 1, nameEnd))
    case ".": return fileType.name == "asciidoc" && next.mayBeLetter
    default:
      // Emacs's outline, and Xcode's.
      let isOutline = text.has(";;; ", at: line.start) || text.has("MARK:", at: start)
      // Documents include snippets of code by the comments around them: `begin a`, `BEGIN a`.
      let isSnippetMarker =
        Self.snippetMarkers.contains(text.slice(start, nameEnd))
        && line.content.count < Self.longestMarker && marker.isUpper != next.isLower
      return isComment && (isOutline || isSnippetMarker)
    }
  }

  private func isUnderline(_ line: SourceLine) -> Bool {
    let content = line.content
    guard content.buffer.allSatisfy({ $0 == content[0] }) else { return false }
    if fileType.isMarkdown { return content[0].isOne(of: "=-") }
    // Three quotation marks close a docstring, and three backticks open code.
    return content.count >= (content[0].isOne(of: "\"'`") ? 4 : 3)
      && content[0].isOne(of: "=-~^\"'`#*+:._")
  }

  /// `[so]` with no address after it, `` `so`_ ``, `<<so>>`, or a link whose address repeats the word.
  var isInLabel: Bool {
    let before = text.slice(
      max(passage.range.lowerBound, word.lowerBound - Bytes.reach), word.lowerBound)
    let window = text.prefix(min(passage.range.upperBound + 2, word.upperBound + Bytes.reach))
    func closer(of opener: UInt8) -> Int? {
      guard before.buffer.last(where: { $0 == opener || $0 == opener.mirrored }) == opener else {
        return nil
      }
      let end = window.firstOffset(of: opener.mirrored, from: word.upperBound)
      return end < window.count ? end : nil
    }
    if let end = closer(of: UInt8(ascii: "<")), text[end + 1] == ">" { return true }
    if let end = closer(of: UInt8(ascii: "`")), fileType.name != "latex" {
      let runs = before.buffer.indices.count { before[$0] == "`" && before[$0 + 1] != "`" }
      if runs % 2 == 1 || text[end + 1] == "_" { return true }
    }
    guard let end = closer(of: UInt8(ascii: "[")) else { return false }
    guard text[end + 1] == "(" else { return true }
    let address = words(
      end, text.prefix(end + Bytes.reach).firstOffset(of: UInt8(ascii: ")"), from: end))
    let spelling = text[word].string.lowercased()
    return address.contains { $0.string.lowercased() == spelling }
  }

  /// Whether something must stay in its column: a table, a box, a pointer from the line below.
  var isAligned: Bool {
    let rest = text.slice(word.upperBound, line.end)
    let hasGap = rest.buffer.indices.contains { offset in
      let followsSentence = rest[offset - 1].isOne(of: ".:!?)\"") && rest[offset + 2] != " "
      return rest[offset] == "\t" || rest.has("  ", at: offset) && !followsSentence
    }
    let hasBar =
      line.content.find(" | ", from: 0) != nil || line.content[0] == "|"
      || text[line.end - 1] == "|"
      || line.content.find("│", from: 0) != nil || line.content.find("║", from: 0) != nil
    if hasGap || hasBar { return true }

    let neighbors = [line.previous, line.next].compactMap { $0 }
    let isBoxed = neighbors.contains {
      $0.end - $0.start == line.end - line.start && text[$0.end - 1] == text[line.end - 1]
        && text[line.end - 1].isOne(of: "*/#\\")
    }
    let isPointedAt =
      line.next.map {
        $0.content[0] == "^" || $0.content.equals("|")
          || $0.content.has("~~", at: 0) && $0.content.find("^", from: 0) != nil
      } == true
    return isBoxed || isPointedAt || linesAbove.prefix { !$0.isBlank }.contains(where: isColumnRule)
      || line.next.map(isColumnRule) == true
  }

  /// `=====  ===`, as in the tables of reStructuredText and Pandoc.
  private func isColumnRule(_ line: SourceLine) -> Bool {
    let content = line.content
    return (content.has("==", at: 0) || content.has("--", at: 0))
      && content.find(" ", from: 0) != nil && content.buffer.allSatisfy { $0.isOne(of: "=-+ ") }
  }

  private static let describingDirectives: Keywords = """
    function class method attribute data exception module decorator classmethod staticmethod
    property type member macro var struct enum option cmdoption envvar describe object only figure
    container tab tab-item dropdown card autoclass autofunction automodule automethod
    """

  /// The obstacle, if the word's block is indented under a directive or a quotation's lead-in.
  var obstacleOfIndentation: Obstacle? {
    guard isComment || ["plaintext", "restructuredtext", "git-commit"].contains(fileType.name)
    else {
      return nil
    }
    var indent = firstLineOfPassage.indent
    var followsBlank = false
    var isListItem = ListMarker.end(in: text, at: firstLineOfPassage.contentStart) != nil
    for above in linesAbove where above.start < firstLineOfPassage.start {
      guard !above.isBlank else {
        followsBlank = true
        continue
      }
      let content = above.content
      guard above.indent < indent else {
        followsBlank = false
        isListItem = ListMarker.end(in: content, at: 0) != nil
        continue
      }
      if content.has(".. ", at: 0), let colons = content.find("::", from: 0) {
        let name = content.slice(content.skippingBack(from: colons, to: 3) { $0 != ":" }, colons)
        if name.equals("glossary") { return .linkTarget }
        guard Self.describingDirectives.contains(name) || RestructuredBlocks.holdsProse(name) else {
          return .unsure
        }
        return nil
      }
      let opensBlock = ListMarker.end(in: content, at: 0) != nil || content[0].isOne(of: ":#")
      if !opensBlock, !isListItem {
        let introduces = content[content.count - 1] == ":"
        if followsBlank, introduces || fileType.name == "restructuredtext" { return .quotation }
      }
      indent = above.indent
      followsBlank = false
      isListItem = false
      if indent == 0 || isComment { break }
    }
    return nil
  }
}

extension FileType {
  var isMarkdown: Bool { self == .markdown || self == .mdx }
}
