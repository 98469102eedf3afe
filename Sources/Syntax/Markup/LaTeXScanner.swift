import TextModel

struct LaTeXScanner: LineScanner {
  private enum Mode: Equatable, Sendable {
    case text
    /// Up to a dollar sign, or this byte after a backslash. A blank line ends it, as in TeX.
    case math(closer: UInt8)
    /// Up to the `\end` of the environment whose name has this hash.
    case environment(UInt32, isMath: Bool)
    /// Between a command's arguments. The next `remaining` ones in braces are not prose.
    case arguments(remaining: Int)
    case argument(opener: UInt8, depth: Int, remaining: Int)
  }

  private static let style = Span.prose(.none, escaping: .latex)
  /// TeX allows a command no more.
  private static let allArguments = 9

  private var mode = Mode.text
  private var groups = LaTeXGroups()

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    if line.isBlank {
      if case .math = mode { mode = .text }
      if case .arguments = mode { mode = .text }
      groups.endParagraph()
      return output.endPassage()
    }
    var offset = line.start
    while offset < line.end {
      let start = offset
      let before = mode
      offset =
        before == .text ? scanText(line, from: start, on: &output) : skip(line.text, from: start)
      guard before != .text else { continue }
      if let words = textArgument(inFormula: line.text, start, offset, mode: before) {
        (mode, offset) = (before, words.upperBound + 1)
        add(words, inFormulaFrom: start, of: line.text, on: &output)
        continue
      }
      output.masked.mask(MaskByte.code, start, offset)
      if output.isInPassage { output.add(Self.style, start, offset) }
    }
    if case .arguments = mode { mode = .text }
  }

  /// The argument of the first `\text` that begins between the offsets.
  private func textArgument(inFormula text: Bytes, _ start: Int, _ end: Int, mode: Mode) -> Range<
    Int
  >? {
    switch mode {
    case .math, .environment(_, isMath: true): break
    default: return nil
    }
    var offset = start
    while let command = text.prefix(end).find("\\", from: offset) {
      offset = nameEnd(in: text, from: command + 1)
      if text[offset] == "{", LaTeXTables.textInMath.contains(text.slice(command + 1, offset)),
        let groupEnd = text.bracketEnd(from: offset)
      {
        return offset + 1..<groupEnd - 1
      }
    }
    return nil
  }

  private func add(
    _ words: Range<Int>, inFormulaFrom start: Int, of text: Bytes, on output: inout ScanOutput
  ) {
    let masked = output.masked
    masked.mask(MaskByte.code, start, words.lowerBound)
    for brace in [words.lowerBound - 1, words.upperBound] { masked.set(MaskByte.gap, at: brace) }
    var offset = words.lowerBound
    while let opener = text.prefix(words.upperBound).find("$", from: offset) {
      offset = masked.mask(
        MaskByte.code, opener,
        (text.prefix(words.upperBound).find("$", from: opener + 1) ?? opener) + 1)
    }
    // One word alone is most often the name of an operator or an index.
    if !StringContent.hasSeveralTokens(text[words]) {
      output.markUncertain(words.lowerBound, words.upperBound)
    }
    output.add(Self.style, start, words.upperBound + 1)
  }

  /// Moves through what is not prose.
  private mutating func skip(_ text: Bytes, from start: Int) -> Int {
    switch mode {
    case .text: return start
    case .math(let closer):
      let offset = text.skipping(from: start) { !$0.isOne(of: "\\$%") }
      if text[offset] == "%" { return text.count }
      if closer == "$" ? text[offset] == "$" : text[offset + 1] == closer { mode = .text }
      let isPair = text[offset] == "\\" || (text.has("$$", at: offset) && closer == "$")
      return min(text.count, offset + (isPair ? 2 : 1))
    case .environment(let name, _):
      guard let end = text.find("\\end{", from: start) else { return text.count }
      let nameEnd = text.skipping(from: end + 5) { $0.isLetter }
      if FoldedHash.of(text.slice(end + 5, nameEnd)) == name { mode = .text }
      return min(text.count, text.skipping(from: nameEnd) { $0 == "*" } + 1)
    case .arguments(let remaining):
      guard text[start] == "[" || (text[start] == "{" && remaining > 0) else {
        mode = .text
        return start
      }
      mode = .argument(
        opener: text[start], depth: 1, remaining: remaining - (text[start] == "{" ? 1 : 0))
      return start + 1
    case .argument(let opener, let depth, let remaining):
      let offset = text.skipping(from: start) {
        $0 != opener && $0 != opener.mirrored && $0 != "\\"
      }
      guard offset < text.count, text[offset] != "\\" else { return min(text.count, offset + 2) }
      let newDepth = depth + (text[offset] == opener ? 1 : -1)
      mode =
        newDepth > 0
        ? .argument(opener: opener, depth: newDepth, remaining: remaining)
        : .arguments(remaining: remaining)
      return offset + 1
    }
  }

  private mutating func scanText(_ line: Line, from start: Int, on output: inout ScanOutput) -> Int
  {
    let (text, masked) = (line.text, output.masked)
    let offset = text.skipping(from: start) { !$0.isOne(of: "\\{}$%~&`[]\"") }
    output.add(Self.style, output.isInPassage ? start : text.skippingBlanks(from: start), offset)
    var end = offset + 1
    switch text[offset] {
    case "%":
      output.addDirectiveRange(offset, line.end)
      groups.readMagicComment(text, from: offset, on: &output)
      return line.end
    case "\\": end = scanCommand(text, at: offset, on: &output)
    case "{":
      if let letter = bracedLetter(in: text, at: offset) {
        output.add(Self.style, offset, letter.end)
        return masked.decode(letter.letter, offset, letter.end)
      }
      groups.open()
      masked.set(MaskByte.invisible, at: offset)
    case "}":
      masked.set(MaskByte.invisible, at: offset)
      groups.close(at: offset, on: &output)
    case "$":
      mode = .math(closer: UInt8(ascii: "$"))
      end = masked.mask(MaskByte.code, offset, text[end] == "$" ? end + 1 : end)
    case "~": masked.blank(offset, end)
    case "`": masked.set(UInt8(ascii: "'"), at: offset)
    case "&": output.endPassage()
    case "[", "]": masked.set(MaskByte.gap, at: offset)
    case "\"":
      // German babel's shorthand, inside a word.
      guard text[offset - 1].isLetter, text[end].isOne(of: "aous") else { break }
      let letter =
        text[end] == "s" ? "ß" : Entity.composed(text.slice(end, end + 1).string, accent: "\u{308}")
      end = masked.decode(letter ?? "", offset, end + 1)
    default: return line.end
    }
    end = min(end, line.end)
    if output.isInPassage { output.add(Self.style, offset, end) }
    return end
  }

  /// BibTeX's way of writing an accent: `{\"a}`.
  private func bracedLetter(in text: Bytes, at brace: Int) -> (letter: String, end: Int)? {
    guard text[brace + 1] == "\\",
      let found = LaTeXAccents.letter(
        in: text, nameStart: brace + 2, nameEnd: nameEnd(in: text, from: brace + 2)),
      text[found.end] == "}"
    else { return nil }
    return (found.letter, found.end + 1)
  }

  private func nameEnd(in text: Bytes, from start: Int) -> Int {
    max(start + 1, text.skipping(from: start) { $0.isLetter })
  }

  private mutating func scanCommand(_ text: Bytes, at start: Int, on output: inout ScanOutput)
    -> Int
  {
    let masked = output.masked
    let end = nameEnd(in: text, from: start + 1)
    if let (letter, letterEnd) = LaTeXAccents.letter(in: text, nameStart: start + 1, nameEnd: end) {
      output.add(Self.style, start, start + 1)
      return masked.decode(letter, start, letterEnd)
    }
    let name = text.slice(start + 1, end)
    switch name[0] {
    case "(", "[": mode = .math(closer: name[0].mirrored)
    case "-": return masked.mask(MaskByte.padding, start, end)
    case "\\":
      mode = .arguments(remaining: 0)
      return masked.mask(MaskByte.gap, start, end)
    case " ", ",", ";", "!", "/", "@", "&", "%", 0: return masked.mask(MaskByte.gap, start, end)
    default: break
    }
    guard name[0].isLetter else { return masked.mask(MaskByte.code, start, end) }
    return scanNamedCommand(name, in: text, start, text[end] == "*" ? end + 1 : end, on: &output)
  }

  private mutating func scanNamedCommand(
    _ name: Bytes, in text: Bytes, _ start: Int, _ end: Int, on output: inout ScanOutput
  ) -> Int {
    let masked = output.masked
    if LaTeXTables.styles.contains(name) { return masked.mask(MaskByte.invisible, start, end) }
    if LaTeXTables.headings.contains(name) {
      output.endPassage()
      if text[end] == "{" { groups.endPassageWithNextGroup() }
      return masked.mask(MaskByte.gap, start, end)
    }
    if name.equals("verb") || name.equals("lstinline") {
      let closer = text[end].mirrored
      return masked.mask(
        MaskByte.code, start, text.firstOffset(of: closer, from: end + 1) + 1)
    }
    if name.equals("begin") || name.equals("end"), text[end] == "{" {
      return scanEnvironment(begins: name.equals("begin"), in: text, at: end, on: &output)
    }
    if let next = groups.readCommand(name, in: text, end, on: &output) {
      return masked.mask(MaskByte.gap, start, next)
    }
    if name.equals("def") || (name.has("command", at: name.count - 7) && text[end] == "\\") {
      mode = .arguments(remaining: 1)
      return masked.mask(MaskByte.code, start, text.skipping(from: end) { $0 != "{" })
    }
    // Links are looked for in passages only.
    if name.equals("url") || name.equals("href") { output.add(Self.style, start, end) }
    if LaTeXTables.keyedFirst.contains(name), let keyEnd = text.bracketEnd(from: end) {
      return masked.mask(MaskByte.invisible, start, keyEnd)
    }
    if LaTeXTables.keyed.contains(name) {
      mode = .arguments(remaining: Self.allArguments)
      // `citation\cite{key}` has no space, yet the word is whole.
      return masked.mask(MaskByte.gap, start, end)
    }
    // An unknown command's argument is prose if it has several words, and a key otherwise.
    var offset = end
    while text[offset].isOne(of: "[{"), let argumentEnd = text.bracketEnd(from: offset) {
      let argument = text.slice(offset, argumentEnd)
      let isProse = argument.find(" ", from: 0) != nil && argument.find("=", from: 0) == nil
      if text[offset] == "{", isProse { break }
      offset = argumentEnd
    }
    return masked.mask(MaskByte.gap, start, offset)
  }

  private mutating func scanEnvironment(
    begins: Bool, in text: Bytes, at brace: Int, on output: inout ScanOutput
  )
    -> Int
  {
    let name = text.run(from: brace + 1) { $0.isLetter }
    let end = text.firstOffset(of: UInt8(ascii: "}"), from: brace) + 1
    output.endPassage()
    guard begins else {
      if !name.equals("document") { groups.close(at: brace, on: &output) }
      return end
    }
    if LaTeXTables.verbatimEnvironments.contains(name)
      || LaTeXTables.mathEnvironments.contains(name)
    {
      mode = .environment(FoldedHash.of(name), isMath: LaTeXTables.mathEnvironments.contains(name))
      return end
    }
    if !name.equals("document") { groups.open() }
    if let next = groups.readEnvironment(name, in: text, brace: brace, end: end, on: &output) {
      return next
    }
    mode = .arguments(
      remaining: LaTeXTables.layoutEnvironments.contains(name) ? Self.allArguments : 0)
    return end
  }
}
