import TextModel

extension CodeScanner {
  struct Opening {
    var start: Int
    var end: Int
    /// Nil where the opening is the whole literal.
    var frame: Frame?
    var isComment = false
    var closesAtLineEnd = false
  }

  /// C++ allows a raw string no longer tag. The limits also keep the time linear on long runs.
  private static let longestTag = 16
  private static let longestHeredocName = 80
  private static let longestPrefix = 4
  /// A `))` this near shows `<<` to be a shift in the shell's `$((…))`.
  private static let arithmeticReach = 60

  private static let operandKeywords: Keywords = """
    return typeof case yield await in of if elsif unless when while until and or not
    split grep map match
    """

  /// How the rule opens at `offset`, if it does. Code has run since `codeStart`.
  @inline(__always)
  func opening(of index: Int, at offset: Int, in line: Line, codeStart: Int) -> Opening? {
    guard line.text.has(syntax.rules[index].open, at: offset) else { return nil }
    return opening(
      syntax.rules[index], index: index, at: offset, in: line, codeStart: codeStart)
  }

  private func opening(
    _ rule: borrowing DelimiterRule, index: Int, at offset: Int, in line: Line, codeStart: Int
  ) -> Opening? {
    let text = line.text
    var opening = Opening(start: offset, end: offset + rule.open.count)
    if let prefixes = rule.prefixes {
      guard let start = prefixStart(before: offset, in: text, floor: codeStart, among: prefixes)
      else { return nil }
      opening.start = start
    }
    guard isAt(rule.place, opening, in: line, codeStart: codeStart) else { return nil }
    var inner = Frame(mode: .enclosed, rule: UInt8(index), depth: rule.closerCount)
    switch rule.content {
    case .escape: return Opening(start: offset, end: min(line.end, opening.end + 1))
    case .character:
      return characterEnd(in: text, from: offset).map { Opening(start: offset, end: $0) }
    case .regularExpression:
      return regularExpressionEnd(in: text, from: offset).map { Opening(start: offset, end: $0) }
    case .heredoc: return heredoc(opening, frame: inner, in: text)
    case .jsxElement:
      opening.frame = Frame(mode: .jsxTag)
      return opensJSXElement(text, at: offset) ? opening : nil
    case .comment, .string, .docstring, .data: break
    }
    let tagEnd =
      switch rule.tag {
      case .none: opening.end
      case .run(let character):
        text.prefix(opening.end + Self.longestTag).skipping(from: opening.end) { $0 == character }
      case .name:
        text.prefix(opening.end + Self.longestTag).skipping(from: opening.end) { $0.isNameByte }
      }
    guard text.has(rule.openAfterTag, at: tagEnd) else { return nil }
    inner.tagLength = tagEnd - opening.end
    inner.tagHash = FoldedHash.of(text.slice(opening.end, tagEnd))
    opening.end = tagEnd + rule.openAfterTag.count
    opening.frame = inner
    opening.isComment = rule.content == .comment
    opening.closesAtLineEnd = rule.close.count == 0
    return opening
  }

  private func prefixStart(before end: Int, in text: Bytes, floor: Int, among prefixes: Keywords)
    -> Int?
  {
    let start = text.skippingBack(from: end, to: max(floor, end - Self.longestPrefix)) {
      $0.isNameByte
    }
    let before = text[start - 1]
    if before.isOne(of: "%~"), prefixes.contains(text.slice(start - 1, end)) { return start - 1 }
    // After these it is a variable, a method or a file test.
    let isName = before.isNameByte || before.isOne(of: "$@%&>-") || text.has("::", at: start - 2)
    return !isName && prefixes.contains(text.slice(start, end)) ? start : nil
  }

  private func isAt(_ place: DelimiterRule.Place, _ opening: Opening, in line: Line, codeStart: Int)
    -> Bool
  {
    let (text, start) = (line.text, opening.start)
    switch place {
    case .anywhere: return true
    case .firstColumn: return line.startsLine && start == line.start
    case .firstOnLine: return line.startsLine && start == line.contentStart
    case .afterSpace: return text[start - 1].isBlank || start == line.start
    case .outsideName: return !text[start - 1].isNameByte && !text[start - 1].isOne(of: "')]")
    case .outsideOperator:
      let after = text[text.skipping(from: opening.end) { $0 == "-" }]
      return !after.isOne(of: "<>*+=.:&$") && !text[start - 1].isOne(of: "<>|*+=.:&$")
    case .statement:
      let prefix = text.skippingBack(from: start, to: start - 1) { $0.isOne(of: "rRuU") }
      return line.startsLine && prefix == line.contentStart
        && !lastCodeByte.isOne(of: "([{,=+%\\\"")
    case .operand:
      let end = text.skippingBack(from: start, to: codeStart) { $0.isBlank }
      let previous = end > codeStart ? text[end - 1] : lastCodeByte
      // Some languages need no semicolon, and an operator that leads a line has a space after it.
      if line.startsLine, start == line.contentStart, text[start] == "/", !text[start + 1].isBlank {
        return true
      }
      guard previous.isLetter else {
        return previous == 0 || previous.isOne(of: "(,=:[!&|?{;+-*>~")
      }
      let wordStart = text.skippingBack(from: end, to: codeStart) {
        $0.isNameByte || $0.isOne(of: ".$")
      }
      return Self.operandKeywords.contains(text.slice(wordStart, end))
    }
  }

  private func characterEnd(in text: Bytes, from quote: Int) -> Int? {
    // The longest is `'\u{10FFFF}'`.
    if text[quote + 1] == "\\" { return text.find("'", from: quote + 3, within: 10).map { $0 + 1 } }
    let end = quote + 1 + (text.scalar(at: quote + 1)?.length ?? 1)
    return text[end] == "'" ? end + 1 : nil
  }

  private func regularExpressionEnd(in text: Bytes, from slash: Int) -> Int? {
    var isInClass = false
    var offset = slash + 1
    while offset < min(text.count, slash + Bytes.reach) {
      switch text[offset] {
      case "\\": offset += 1
      case "[": isInClass = true
      case "]": isInClass = false
      case "/" where !isInClass: return offset + 1
      default: break
      }
      offset += 1
    }
    return nil
  }

  /// `<<END`, `<<-'END'` and `<<~"END"`, but not a shift.
  private func heredoc(_ opening: Opening, frame: Frame, in text: Bytes) -> Opening? {
    let afterSign = text[opening.end].isOne(of: "-~") ? opening.end + 1 : opening.end
    let quote = text.skippingBlanks(from: afterSign)
    let isQuoted = text[quote].isOne(of: "'\"\\")
    let start = isQuoted ? quote + 1 : quote
    // Only shells allow a space before a bare name, or signs in it; elsewhere that appends or shifts.
    let isShell =
      (syntax == .shell || syntax == .dockerfile)
      && text.find("))", from: start, within: Self.arithmeticReach) == nil
    let hasClosingQuote = isQuoted && text[quote] != "\\"
    let end = text.prefix(start + Self.longestHeredocName).skipping(from: start) {
      hasClosingQuote
        ? $0 != text[quote]
        : isShell ? !$0.isSpaceOrEdge && !$0.isOne(of: ";&|<>()") : $0.isNameByte
    }
    let tag = text.slice(start, end)
    let isCapitals = tag.count > 1 && !tag.buffer.contains(where: \.isLower)
    let before = text[opening.start - 1]
    let isTight = quote == afterSign || isQuoted && syntax == .perl
    let isPlain =
      isTight && !before.isDigit && (isQuoted || tag[0].isLetter || tag[0] == "_")
      && (isQuoted || isCapitals || afterSign > opening.end
        || before.isOne(of: " (=,") && !tag.equals("self"))
    guard tag.count > 0, isShell && !tag[0].isOne(of: "=$") || isPlain || syntax == .php,
      before != "<", !hasClosingQuote || text[end] == text[quote]
    else { return nil }
    var heredoc = frame
    heredoc.mode = .heredoc
    heredoc.tagLength = tag.count
    heredoc.tagHash = Self.heredocHash(tag)
    heredoc.allowsIndentedCloser = afterSign > opening.end || syntax == .php || syntax == .terraform
    return Opening(start: opening.start, end: hasClosingQuote ? end + 1 : end, frame: heredoc)
  }
}
