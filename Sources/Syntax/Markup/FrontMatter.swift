import TextModel

/// The YAML or TOML at the top of a Markdown file. It names the language and holds a little prose.
struct FrontMatter: Equatable, Sendable {
  private enum State: Equatable, Sendable { case expected, opened, inside, past }

  private static let languageKeys: Keywords = "lang language locale"
  /// `language` often names a programming language, so there a bare code must be one of these.
  private static let commonCodes: Keywords = "da de en es fi fr hu it nb nl pt ru sv uk"
  private static let proseKeys: Keywords = "title subtitle description summary abstract excerpt"

  private var state = State.expected

  /// Reads the line and returns true if it is front matter.
  mutating func take(_ line: Line, on output: inout ScanOutput) -> Bool {
    if state == .past { return false }
    let isFence = line.content.equals("---") || line.content.equals("+++")
    let isAtMargin = line.contentStart == line.start
    if state == .expected {
      state = isFence && isAtMargin ? .opened : .past
      return state == .opened
    }
    if isAtMargin, isFence || line.content.equals("...") {
      state = .past
      return true
    }
    let (text, start) = (line.text, line.start)
    if line.isBlank || !line.startsLine { return true }
    if text[line.contentStart] == "#", state == .inside || text.find(":", from: start) != nil {
      output.addDirectiveRange(start, line.end)
      return true
    }
    let keyEnd = text.skipping(from: start) { $0.isNameByte || $0 >= 0x80 || $0.isOne(of: "-.\"'") }
    let separator = text.skippingBlanks(from: keyEnd)
    if keyEnd > start, text[separator].isOne(of: ":=") {
      // A directive is a valid key too: `cSpell:ignore: word`.
      if text[separator + 1].isLetter { output.addDirectiveRange(start, line.end) }
      readValue(
        of: text.slice(start, keyEnd), in: line.from(separator + 1), isTOML: text[separator] == "=",
        on: &output)
      state = .inside
      return true
    }
    // Anything else shows that the fence was a rule, or has not been closed yet.
    let isNested =
      !isAtMargin || text[start].isOne(of: "-[]{}")
      || YAMLScanner.keyEnd(in: text, from: start) != nil
    if state == .opened || !isNested { state = .past }
    return state != .past
  }

  private func readValue(of key: Bytes, in line: Line, isTOML: Bool, on output: inout ScanOutput) {
    let text = line.text
    let quote = text[line.contentStart]
    let start = line.contentStart + (quote.isOne(of: "\"'") ? 1 : 0)
    if Self.languageKeys.contains(key) {
      let code = text.run(from: start) { $0.isAlphanumeric || $0.isOne(of: "-_") }
      let letters = code.skipping(from: 0) { $0.isLetter }
      let isHuman =
        key.count != "language".count || letters < code.count || Self.commonCodes.contains(code)
      if (2...3).contains(letters), isHuman {
        output.setLanguages([code.string], at: line.start)
      }
    } else if Self.proseKeys.contains(key),
      StringContent.hasSeveralTokens(text.slice(start, line.contentEnd))
    {
      let escaping: Escaping =
        quote != "'" ? .doubleQuoted : isTOML ? .rawSingleQuoted : .singleQuotedByDoubling
      output.addAlone(.fixed(.plainText, escaping: escaping), start, line.end)
    }
  }
}
