import TextModel

/// Tells the prose in a string from keys, escapes and placeholders.
enum StringContent {
  /// Whether a string is one token, such as a key, a path or a name. A capitalized word is a label,
  /// unless the code after the string shows it to be a key.
  static func isKey(_ content: Bytes, followedBy next: UInt8 = 0) -> Bool {
    if hasSeveralTokens(content) { return isQuery(content) || isClassList(content) }
    let wordEnd = content.skipping(from: 1) { $0.isLower }
    let isLabel =
      content[0].isUpper && wordEnd > 3
      && content.skipping(from: wordEnd) { $0.isOne(of: ".:!?") } == content.count
    return !isLabel || next.isOne(of: ":]")
  }

  /// Whether a space of any kind, escaped or not, or a script without spaces parts the text.
  static func hasSeveralTokens(_ content: Bytes) -> Bool {
    var offset = 0
    while true {
      offset = content.firstOffset(from: offset) {
        $0.isOne(of: " \t\\") .| $0.isWithin(0xC2, 0xF4)
      }
      guard offset < content.count else { return false }
      if content[offset] == "\\" {
        if content[offset + 1].isOne(of: "nt") || content.hasIgnoringCase("u00a0", at: offset + 1) {
          return true
        }
        offset += 2
      } else {
        let role = ClassifiedScalar(in: content, at: offset).role
        if role == .space || role == .separator { return true }
        offset += 1
      }
    }
  }

  private static let queryVerbs: Keywords = "select insert update delete create alter drop pragma"

  private static func isQuery(_ content: Bytes) -> Bool {
    let start = content.skippingBlanks(from: 0)
    let end = content.skipping(from: start) { $0.isUpper }
    guard content[end] == " ", queryVerbs.contains(content.slice(start, end)) else { return false }
    // "DELETE failed" is a message.
    return content[end + 1].isUpper || content.find(" FROM ", from: end) != nil
      || content.find(" SET ", from: end) != nil
  }

  /// Names of style classes: lower case, and a hyphen for every space.
  private static func isClassList(_ content: Bytes) -> Bool {
    guard content.find("-", from: 0) != nil,
      content.buffer.allSatisfy({ $0.isLower || $0.isDigit || $0.isOne(of: " -:") })
    else { return false }
    return content.buffer.count { $0 == "-" } >= max(2, content.buffer.count { $0 == " " })
  }

  /// Adds a line of a string that spans lines, unless the line is code: a script, a template.
  /// Once the string `holdsCode`, only a line that plainly is a sentence is read.
  static func addLine(
    _ content: Bytes, _ start: Int, _ end: Int, style: Span, holdsCode: inout Bool,
    on output: inout ScanOutput
  ) {
    let isBlank = content.skippingBlanks(from: 0) == content.count
    let isCode =
      LineShape.isCode(content) || isQuery(content)
      || (holdsCode && !LineShape.hasSentence(content))
    holdsCode = holdsCode || isCode
    if isBlank || (isCode && output.options.skipsCodeShapedTokens) {
      output.endPassage()
    } else {
      output.add(style, start, end)
    }
  }

  /// Masks the escape at `start`, and returns its end.
  static func maskEscape(at start: Int, in text: Bytes, on masked: MaskedText) -> Int {
    if let end = terminalCodeEnd(in: text, from: start) {
      return masked.mask(MaskByte.gap, start, end)
    }
    let letter = text[start + 1]
    switch letter {
    case "'": return masked.decode("'", start, start + 2)
    case "u", "U", "x":
      let isBraced = text[start + 2] == "{"
      let first = start + (isBraced ? 3 : 2)
      let longest = isBraced || letter == "U" ? 8 : letter == "u" ? 4 : 2
      let last = text.prefix(first + longest).skipping(from: first, while: \.isHexDigit)
      let end = isBraced && text[last] == "}" ? last + 1 : last
      // `\x` gives a byte, which may be only part of a letter.
      guard letter != "x", let scalar = text.scalar(numbered: first, last, radix: 16) else {
        return masked.mask(MaskByte.code, start, end)
      }
      return masked.decode(String(scalar), start, end)
    case "n", "r", "t", "f", "v", "a", "b", "\"", 0:
      return masked.mask(MaskByte.gap, start, min(text.count, start + 2))
    default: return masked.mask(MaskByte.code, start, start + 2)
    }
  }

  /// The end of an ANSI escape sequence: `\e[1;31m`.
  private static func terminalCodeEnd(in text: Bytes, from start: Int) -> Int? {
    let bracket = text.prefix(start + 7).firstOffset(of: UInt8(ascii: "["), from: start)
    guard text[bracket] == "[", escapeSpellings.contains(text.slice(start + 1, bracket)) else {
      return nil
    }
    let end = text.skipping(from: bracket + 1) { $0.isDigit || $0 == ";" }
    return text[end].isLetter ? end + 1 : nil
  }

  /// The ways to write ESC after a backslash.
  private static let escapeSpellings: Keywords = "e 033 33 27 x1b u001b u{1b}"

  /// The end of the `printf` or `strftime` specifier that begins with the `%` at `start`.
  static func specifierEnd(in text: Bytes, from start: Int) -> Int? {
    var offset = start + 1
    if text[offset].isOne(of: "([{<"), let end = text.bracketEnd(from: offset) {
      if text[offset] == "{" { return end }
      offset = end
    }
    offset = text.skipping(from: offset) { $0.isDigit || $0.isOne(of: "-+#.*$") }
    let sized = text.prefix(offset + 2).skipping(from: offset) { $0.isOne(of: "hlLqjzt") }
    if text[sized].isOne(of: "diouxXeEfFgGaAcsn") { return sized + 1 }
    return text[offset].isLetter || text[offset].isOne(of: "@%") ? offset + 1 : nil
  }
}

/// Tells a line of code from a line of sentences, where nothing marks which it is.
enum LineShape {
  /// Code has hardly ever so many bare words in a row, and a line of sentences nearly always.
  private static let sentenceRun = 4

  static func isCode(_ line: Bytes) -> Bool {
    let end = line.skippingBack(from: line.count, to: 0) { $0.isBlank }
    let start = line.skippingBlanks(from: 0)
    let last = line[end - 1]
    let hasCall = last.isOne(of: ");,") && hasCall(line)
    let isCommand = line.has("$ ", at: start) || line.has("#include", at: start)
    if isCommand { return true }
    let hasSigns =
      last == "{" || (last == "}" && line.find("{", from: start) == nil) || hasCall
      || hasAssignment(line)
      || (last == ";" && line.buffer.contains { $0.isOne(of: "_*=[:.") })
    return hasSigns && !hasSentence(line)
  }

  static func hasSentence(_ line: Bytes, words: Int = sentenceRun) -> Bool {
    var run = 0
    var offset = line.skippingBlanks(from: 0)
    while offset < line.count {
      var end = line.skipping(from: offset) { $0.mayBeLetter || $0 == "'" || $0 == "-" }
      if end > offset, line[end].isOne(of: ",.:;") { end += 1 }
      run = line[offset].mayBeLetter && line[end].isSpaceOrEdge ? run + 1 : 0
      if run >= words { return true }
      offset = line.skippingBlanks(from: line.skipping(from: end) { !$0.isBlank })
    }
    return false
  }

  private static func hasAssignment(_ line: Bytes) -> Bool {
    line.find("= ", from: 0).map { line[$0 - 1].isOne(of: " :=+-!|") } ?? false
  }

  private static func hasCall(_ line: Bytes) -> Bool {
    line.find("(", from: 0).map { line[$0 - 1].isNameByte } ?? false
  }
}
