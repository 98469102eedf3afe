import TextModel

extension FileType {
  /// The edit that adds `directive` (such as `spellwright:ignore teh`) as a comment: for the
  /// whole file, or on a line of its own before `passageStart`. Nil where there are no comments.
  ///
  /// Nil too where a comment at that place would not be read as one, as inside a string.
  package func insertion(
    ofDirective directive: String, in text: Bytes, before passageStart: Int?
  ) -> (offset: Int, text: String)? {
    guard let commentStyle else { return nil }
    let firstLineEnd = text.lineEnd(from: 0)
    let newline =
      text.has("\r\n", at: firstLineEnd) ? "\r\n" : text[firstLineEnd] == "\r" ? "\r" : "\n"
    let textStart = ByteOrderMark.length(in: text.buffer)
    let offset =
      passageStart.map {
        text.skippingBack(from: min(max($0, 0), text.count), to: textStart) { !$0.isLineBreak }
      }
      ?? preambleEnd(in: text, from: textStart)
    let indent =
      passageStart == nil ? "" : text.slice(offset, text.skippingBlanks(from: offset)).string
    let endsUnfinishedLine = offset > textStart && !text[offset - 1].isLineBreak
    // Without a blank line, these would take the next line into the comment's block.
    let trailer =
      commentStyle.open == ".. " || self == .mdx || name == "pod" ? newline + newline : newline
    // A script inside HTML has its own comment syntax, and inside a block comment none is needed.
    let styles: [CommentStyle] = [
      commentStyle, ("// ", ""), ("/* ", " */"), ("<!-- ", " -->"), ("", ""),
    ]
    for style in styles {
      let line = {
        (endsUnfinishedLine ? newline : "") + indent + style.open + $0 + style.close + trailer
      }
      if readsDirective(line("spellwright:ignore probe"), insertedAt: offset, in: text) {
        return (offset, line(directive))
      }
    }
    return nil
  }

  /// The end of the lines that must stay first: front matter, declarations, and the comments at the
  /// top in which tools look for a mode, an encoding or a version.
  private func preambleEnd(in text: Bytes, from start: Int) -> Int {
    let nextLine = { (offset: Int) in
      let end = text.lineEnd(from: offset)
      return min(text.count, end + (text.has("\r\n", at: end) ? 2 : 1))
    }
    var offset = start
    // Site generators take front matter in any kind of file; in YAML, the line opens a document.
    if name != "yaml",
      text.has("---", at: start) && text[start + 3] <= 0x20 || text.has("+++", at: start)
    {
      repeat {
        offset = nextLine(offset)
      } while offset < text.count && !text.has(text[start] == "-" ? "---" : "+++", at: offset)
      return offset < text.count ? nextLine(offset) : start
    }
    var end = start
    while offset < text.count {
      let line = text.slice(offset, text.lineEnd(from: offset))
      let isTitleBlock = self == .markdown && (line[0] == "%" || offset > start && line[0].isBlank)
      let comment = lineComment(in: line)
      offset = nextLine(offset)
      if isTitleBlock || Self.isDeclaration(line) || comment.map(Self.isForTools) == true {
        end = offset
      } else if comment == nil {
        break
      }
    }
    return end
  }

  private static func isDeclaration(_ line: Bytes) -> Bool {
    let openers: [StaticString] = ["#!", "<?", "<!doctype", "@charset", "%YAML", "%TAG"]
    return openers.contains { line.hasIgnoringCase($0, at: 0) } || line.find("-*-", from: 0) != nil
  }

  /// What follows the marker, if the line is a comment.
  private func lineComment(in line: Bytes) -> Bytes? {
    guard let commentStyle, commentStyle.close.isEmpty, commentStyle.open != ".. ",
      case let marker = commentStyle.open.utf8.dropLast(), !marker.isEmpty,
      line.buffer.starts(with: marker)
    else { return nil }
    return line.slice(marker.count, line.count)
  }

  /// A comment for tools has no space after its marker, or starts with `key:` or `key=`.
  private static func isForTools(_ comment: Bytes) -> Bool {
    let start = comment.skippingBlanks(from: 0)
    let keyEnd = comment.skipping(from: start) { $0.isNameByte || $0 == "-" }
    return start < comment.count
      && (start == 0 || comment[start] == "!" || comment[keyEnd].isOne(of: ":=")
        || comment.find("coding", from: 0) != nil)
  }

  private func readsDirective(_ line: String, insertedAt offset: Int, in text: Bytes) -> Bool {
    (Array(text.prefix(offset).buffer) + line.utf8).withBytes { edited in
      var reader = Reader(self)
      var chunk = ProseChunk()
      var start = 0
      while start < edited.count {
        start = reader.read(edited, from: start, into: &chunk).end
        if start > offset, chunk.ignoredWords.last == "probe" { return true }
      }
      return false
    }
  }
}
