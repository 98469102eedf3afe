import Syntax
import TextModel

/// Recognizes what lies between the words of a passage. It need not know the file's type: the
/// reader has already said which words are prose.
struct Markup {
  /// In bytes: a tag, a link's target or a span of code that is not closed by then is none.
  private static let longestSpan = 300

  /// In bytes: about four words.
  private static let longestCitation = 24

  let text: Bytes

  private func has(_ literal: StaticString, at offset: Int) -> Bool {
    (0..<literal.utf8CodeUnitCount).allSatisfy { text[offset + $0] == literal.utf8Start[$0] }
  }

  private func scalar(at offset: Int) -> Unicode.Scalar { Unicode.Scalar(text[offset]) }

  private func isSpace(at offset: Int) -> Bool {
    text[offset] <= UInt8(ascii: " ") || scalar(at: offset) == "~" || has("\u{A0}", at: offset)
  }

  /// The offset after the next `closer`.
  private func end(after start: Int, closedBy closer: Unicode.Scalar) -> Int? {
    (start + 1..<start + Self.longestSpan).first { scalar(at: $0) == closer }.map { $0 + 1 }
  }

  /// The end of what a reader of the finished page would not see: space, the marker of a comment's
  /// or a quotation's next line, a tag, a link's target, or a command that wraps words.
  func endOfNothing(at start: Int, nextWord: Int) -> Int? {
    var end = start + 1
    switch scalar(at: start) {
    case "\n":
      while end < nextWord, " \t/#;>%*!-".utf8.contains(text[end]) { end += 1 }
      return end
    case "\\":
      while text[end].isLower { end += 1 }
      return scalar(at: end) == "{" && end + 1 == nextWord ? nextWord : nil
    default:
      return isSpace(at: start) ? start + (text[start] < 0x80 ? 1 : 2) : endOfTagOrTarget(at: start)
    }
  }

  private func endOfTagOrTarget(at start: Int) -> Int? {
    switch (scalar(at: start), scalar(at: start + 1)) {
    case ("]", "("): end(after: start, closedBy: ")")
    case ("]", "["): end(after: start, closedBy: "]")
    case ("<", "/"): end(after: start, closedBy: ">")
    case ("<", "a"..."z"): isTag(at: start) ? end(after: start, closedBy: ">") : nil
    default: nil
    }
  }

  /// A placeholder such as `<file>` or an address is code instead.
  private func isTag(at start: Int) -> Bool {
    var end = start + 1
    while text[end].isLower { end += 1 }
    return Self.inlineTags.contains(text[start + 1..<end].string)
  }

  private static let inlineTags: Set = [
    "a", "abbr", "b", "br", "cite", "code", "em", "i", "kbd", "p", "q", "span", "strong", "tt", "u",
  ]

  func endOfDash(at start: Int) -> Int? {
    if has("—", at: start) || has("–", at: start) { return start + 3 }
    var end = start
    while end < start + 3, scalar(at: end) == "-" { end += 1 }
    // After a space, hyphens that touch a word begin an option.
    let isDash = isSpace(at: start - 1) ? end > start && isSpace(at: end) : end > start + 1
    return isDash ? end : nil
  }

  /// A mark that may begin a word, with its length. Emphasis and brackets are no token.
  func opener(at start: Int) -> (TokenNumber?, Int)? {
    switch scalar(at: start) {
    case "(": (.openingParenthesis, 1)
    case "\"", "'": (.quote, 1)
    case "[", "*", "_": (nil, 1)
    // As TeX writes it.
    case "`" where isOpeningQuote(at: start): (.quote, 2)
    default: has("“", at: start) || has("‘", at: start) ? (.quote, 3) : nil
    }
  }

  private func isOpeningQuote(at start: Int) -> Bool {
    has("``", at: start)
      && (start + 2..<start + Self.longestSpan).first { has("''", at: $0) || has("`", at: $0) }
        .map { has("''", at: $0) } == true
  }

  func closer(before end: Int) -> (TokenNumber?, Int)? {
    switch scalar(at: end - 1) {
    case ".": (.period, 1)
    case ",": (.comma, 1)
    case ";": (.semicolon, 1)
    case ":": (.colon, 1)
    case "?": (.questionMark, 1)
    case "!": (.exclamationMark, 1)
    case ")": (.closingParenthesis, 1)
    case "\"", "'": (.quote, 1)
    case "]", "}", "*", "_": (nil, 1)
    default:
      has("”", at: end - 3) || has("’", at: end - 3)
        ? (.quote, 3) : has("…", at: end - 3) ? (.period, 3) : nil
    }
  }

  /// The end of a word or a piece of code, with the marks that follow it.
  func endOfRun(from start: Int, nextWord: Int) -> Int {
    var end = start
    while end < text.count {
      if text[end].isLower {
        end += 1
      } else if let spanEnd = endOfSpan(at: end, nextWord: nextWord) {
        end = spanEnd
      } else if end > start,
        isSpace(at: end) || endOfDash(at: end) != nil || endOfTagOrTarget(at: end) != nil
      {
        break
      } else {
        end += 1
      }
    }
    return end
  }

  /// Code or mathematics, which may hold spaces.
  private func endOfSpan(at start: Int, nextWord: Int) -> Int? {
    let opener = scalar(at: start)
    guard opener == "`" || opener == "$" else { return nil }
    var inner = start
    while inner < start + 2, scalar(at: inner + 1) == opener { inner += 1 }
    guard let end = end(after: inner, closedBy: opener), opener == "`" || end <= nextWord
    else { return nil }
    return min(text.count, end + inner - start)
  }

  func isApostrophe(at offset: Int) -> Bool { has("'", at: offset) || has("’", at: offset) }

  /// Whether double quotes hold this word and a few others, with no mark among them, as they hold
  /// an example. Speech has its own punctuation.
  func cites(_ word: Range<Int>) -> Bool {
    func isPlain(_ offset: Int) -> Bool {
      text[offset].isLower || text[offset].isUpper || " '".utf8.contains(text[offset])
    }
    var (start, end) = (word.lowerBound, word.upperBound)
    while end - start < Self.longestCitation, isPlain(start - 1) { start -= 1 }
    guard has("\"", at: start - 1) || has("“", at: start - 3), !isSpace(at: start) else {
      return false
    }
    while end - start < Self.longestCitation, isPlain(end) { end += 1 }
    return (has("\"", at: end) || has("”", at: end)) && !isSpace(at: end - 1)
  }

  /// Whether emphasis holds this word and no other.
  func emphasizes(_ word: Range<Int>) -> Bool {
    switch (scalar(at: word.lowerBound - 1), scalar(at: word.upperBound)) {
    case ("*", "*"), ("_", "_"), ("{", "}"), (">", "<"): true
    default: false
    }
  }
}
