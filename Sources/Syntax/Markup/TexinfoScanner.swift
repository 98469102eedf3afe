import TextModel

struct TexinfoScanner: LineScanner {
  /// Nothing is prose up to their `@end`.
  private static let literalBlocks: Keywords = """
    example smallexample lisp smalllisp verbatim ignore tex html xml docbook latex displaymath macro
    rmacro linemacro direntry
    """
  /// The rest of their line is a passage of its own.
  private static let headings: Keywords = """
    top part chapter section subsection subsubsection unnumbered unnumberedsec unnumberedsubsec
    unnumberedsubsubsec appendix appendixsec appendixsubsec appendixsubsubsec majorheading chapheading
    heading subheading subsubheading title subtitle settitle center exdent
    """
  /// The rest of their line is a term as often as text.
  private static let labels: Keywords = "item itemx headitem cindex"
  /// They stand in running text.
  private static let transparentCommands: Keywords = "noindent indent tab refill"
  /// Their argument is prose. That of any other command is a name, an address or a formula.
  private static let styles: Keywords =
    "emph strong dfn b i r w asis cite slanted sansserif titlefont"
  private static let notes: Keywords = "footnote caption shortcaption"
  private static let style = Span.prose(.none, escaping: .texinfo)

  /// The hash of the literal block's name.
  private var literalBlock: UInt32?
  private var isInMenu = false
  /// The open braces of an argument that is not prose.
  private var codeDepth = 0
  private var skipsLine = false

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    let text = line.text
    guard line.startsLine else {
      if !skipsLine { scanText(line, from: line.start, Self.style, on: &output) }
      return
    }
    let start = line.contentStart
    let name = text[start] == "@" ? self.name(in: text, at: start + 1) : text.prefix(0)
    let rest = text.skippingBlanks(from: start + 1 + name.count)
    let isLineCommand =
      name.count > 0 && text[start + 1 + name.count].isSpaceOrEdge
      && !Self.transparentCommands.contains(name)
    skipsLine = true
    if let literalBlock {
      if name.equals("end"), FoldedHash.of(self.name(in: text, at: rest)) == literalBlock {
        self.literalBlock = nil
      }
    } else if isLineCommand {
      scanLineCommand(name, line.from(rest), on: &output)
    } else if line.isBlank || text.has("\\input", at: start) {
      codeDepth = 0
      output.endPassage()
    } else if isInMenu, text.has("* ", at: start) {
      output.endPassage()
      let description = text.find("::", from: start) ?? text.find(". ", from: start) ?? line.end
      scanText(line, from: description + 2, .fixed(.none, escaping: .texinfo), on: &output)
    } else {
      skipsLine = false
      scanText(line, from: start, Self.style, on: &output)
    }
  }

  private func name(in text: Bytes, at start: Int) -> Bytes {
    text.slice(
      start, text[start].isLetter ? text.skipping(from: start) { $0.isAlphanumeric } : start)
  }

  private mutating func scanLineCommand(_ name: Bytes, _ rest: Line, on output: inout ScanOutput) {
    if name.equals("c") || name.equals("comment") {
      return output.addDirectiveRange(rest.start, rest.end)
    }
    // An entry of an index may stand in the middle of a sentence.
    if name.has("index", at: name.count - 5), output.isInPassage { return }
    output.endPassage()
    if Self.literalBlocks.contains(name) || name.equals("bye") {
      literalBlock = FoldedHash.of(name)
    }
    if name.equals("menu") || name.equals("end") && rest.content.equals("menu") {
      isInMenu = name.equals("menu")
    }
    if name.equals("documentlanguage") {
      output.setLanguages([rest.content.string], at: rest.start)
    }
    guard Self.headings.contains(name) || Self.labels.contains(name) else { return }
    let isSentence = LineShape.hasSentence(rest.content)
    if Self.labels.contains(name), !isSentence { output.markUncertain(rest.start, rest.end) }
    scanText(rest, from: rest.start, .fixed(.none, escaping: .texinfo), on: &output)
    if !isSentence || !name.equals("item") { output.endPassage() }
  }

  private mutating func scanText(
    _ line: Line, from start: Int, _ style: Span, on output: inout ScanOutput
  ) {
    let (text, masked) = (line.text, output.masked)
    var (offset, end) = (start, line.end)
    while offset < end {
      let stop = text.firstOffset(from: offset) { $0.isOne(of: "@{}`") }
      guard codeDepth == 0 else {
        codeDepth += text[stop] == "{" ? 1 : text[stop] == "}" ? -1 : 0
        offset = masked.mask(MaskByte.code, offset, min(end, stop + (text[stop] == "@" ? 2 : 1)))
        continue
      }
      offset = stop + 1
      switch text[stop] {
      case "`": masked.set(UInt8(ascii: "'"), at: stop)
      case "{", "}": masked.set(MaskByte.invisible, at: stop)
      case "@" where text.has("c ", at: offset) || text.has("comment ", at: offset):
        output.addDirectiveRange(stop, end)
        end = stop
      case "@": offset = maskCommand(at: stop, in: text, on: &output)
      default: break
      }
    }
    output.add(style, start, end)
  }

  private mutating func maskCommand(at start: Int, in text: Bytes, on output: inout ScanOutput)
    -> Int
  {
    let masked = output.masked
    let name = name(in: text, at: start + 1)
    let end = start + 1 + max(1, name.count)
    // The accents are TeX's, but for the cedilla.
    if text.has(",{c}", at: start + 1) { return masked.decode("ç", start, start + 5) }
    if name.count == 0 && text[start + 1] != "." || text[end] == "{" && name.count == 2
      || name.equals("v") || name.equals("o") || name.equals("l"),
      let (letter, letterEnd) = LaTeXAccents.letter(in: text, nameStart: start + 1, nameEnd: end)
    {
      return masked.decode(letter, start, letterEnd)
    }
    switch text[start + 1] {
    case ".", "!", "?": return masked.mask(MaskByte.invisible, start, start + 1)
    case ":", "/": return masked.mask(MaskByte.invisible, start, end)
    case "-": return masked.mask(MaskByte.padding, start, end)
    case "*", " ", 0: return masked.blank(start, end)
    default: break
    }
    guard text[end] == "{", name.count > 0 else {
      return masked.mask(name.count > 0 ? MaskByte.gap : MaskByte.code, start, end)
    }
    if name.equals("tie") { return masked.blank(start, end + 2) }
    if Self.notes.contains(name) || name.equals("dots") {
      return masked.mask(MaskByte.gap, start, end + 1)
    }
    if Self.styles.contains(name) { return masked.mask(MaskByte.invisible, start, end + 1) }
    codeDepth = 1
    return masked.mask(MaskByte.code, start, end + 1)
  }
}
