import TextModel

/// Manual pages, in the `man` and `mdoc` macros.
struct RoffScanner: LineScanner {
  private enum Block: Equatable, Sendable {
    case text
    /// Lines that are set as they are: an example, an equation.
    case literal
    /// A macro's definition or an ignored block, up to `..`.
    case definition
    case tableFormat, table
  }

  private static let literalOpeners: Keywords = "nf ex vb eq ps cs"
  private static let literalClosers: Keywords = "fi ee ve en pe ce ed"
  private static let definitions: Keywords = "de de1 am ig"
  /// They set a few words in bold or italics, and so most often a name.
  private static let fontMacros: Keywords = "b i bi br ib ir rb ri sb sm"
  /// They do nothing to the sentence around them. spellwright:disable-next-line
  private static let transparentRequests: Keywords = "ix ft hy nh ad na ne ps ur ue mt me"
  /// Most of their words are names.
  private static let namingSections: Keywords = "synopsis author authors see"
  private static let style = Span.prose(.none, escaping: .roff)
  private static let argumentStyle = Span.fixed(.none, escaping: .roff)

  private var block = Block.text
  private var escapes = RoffEscapes()
  private var isInNamingSection = false
  /// After `.TP`, a line names an option.
  private var expectsTag = false
  private var skipsRestOfLine = false

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    let text = line.text
    let isContinued = skipsRestOfLine
    if line.startsLine, !isContinued, text[line.start].isOne(of: ".'") {
      skipsRestOfLine = true
      scanRequest(line, on: &output)
    } else if block == .tableFormat {
      if text[line.contentEnd - 1] == "." { block = .table }
    } else if block == .text || block == .table, !isContinued {
      scanText(line, on: &output)
    }
    if line.endsLine, text[line.end - 1] != "\\" { skipsRestOfLine = false }
  }

  private mutating func scanText(_ line: Line, on output: inout ScanOutput) {
    if line.isBlank { return output.endPassage() }
    let end = escapes.mask(line.text, from: line.start, on: &output)
    if isInNamingSection || expectsTag || block == .table { output.markUncertain(line.start, end) }
    guard block == .text, !expectsTag else {
      expectsTag = false
      return output.addAlone(Self.argumentStyle, line.start, end)
    }
    output.add(Self.style, line.start, end)
  }

  private mutating func scanRequest(_ line: Line, on output: inout ScanOutput) {
    let text = line.text
    let nameStart = text.skippingBlanks(from: line.start + 1)
    if text.has("\\\"", at: nameStart) { return output.addDirectiveRange(nameStart + 2, line.end) }
    let name = text.run(from: nameStart) { !$0.isBlank && $0 != "\\" }
    let arguments = text.skippingBlanks(from: nameStart + name.count)
    let isMdoc = name[0].isUpper && name[1].isLower && !name.equals("Vb") && !name.equals("Ve")
    guard block != .definition else {
      if name.equals(".") { block = .text }
      return
    }
    if changesBlock(name, isMdoc: isMdoc, arguments: text.slice(arguments, line.end))
      || block == .literal
    {
      return output.endPassage()
    }
    if name.hasIgnoringCase("sh", at: 0) || name.hasIgnoringCase("ss", at: 0), name.count == 2 {
      let title = text.skipping(from: arguments) { $0 == "\"" }
      if name[1] | 0x20 == "h" {
        isInNamingSection = Self.namingSections.contains(
          text.run(from: title) { $0.isLetter })
      }
      output.addAlone(
        Self.argumentStyle, arguments, escapes.mask(text, from: arguments, on: &output))
      escapes = RoffEscapes()
    } else if isMdoc {
      scanMdoc(text, from: nameStart, on: &output)
    } else if Self.fontMacros.contains(name) && name[0].isUpper || name.equals("IP") {
      scanFontMacro(text, from: arguments, isTag: expectsTag || name.equals("IP"), on: &output)
    } else if name.count > 0, !Self.transparentRequests.contains(name) {
      output.endPassage()
      (expectsTag, escapes) = (name.equals("TP") || name.equals("TQ"), RoffEscapes())
    }
  }

  /// Returns whether the request does nothing but open or close a block.
  private mutating func changesBlock(_ name: Bytes, isMdoc: Bool, arguments: Bytes) -> Bool {
    let old = block
    let isLiteralDisplay =
      name.equals("Bd") && (arguments.has("-literal", at: 0) || arguments.has("-unfilled", at: 0))
    // `Keywords` ignores case, but in lower case these three set sizes and center lines.
    let isLookalike = name.equals("ps") || name.equals("cs") || name.equals("ce")
    let isHeading = name.hasIgnoringCase("sh", at: 0)
    if isLiteralDisplay || !isMdoc && !isLookalike && Self.literalOpeners.contains(name) {
      block = .literal
    } else if block == .literal, isHeading || !isLookalike && Self.literalClosers.contains(name) {
      block = .text
      return !isHeading
    } else if name[0].isLower, Self.definitions.contains(name) {
      block = .definition
    } else if name.equals("TS") || name.equals("T&") {
      block = .tableFormat
    } else if name.equals("TE") {
      block = .text
    }
    return block != old
  }

  private mutating func scanFontMacro(
    _ text: Bytes, from start: Int, isTag: Bool, on output: inout ScanOutput
  ) {
    let end = escapes.mask(text, from: start, on: &output)
    if isTag || isInNamingSection
      || !LineShape.hasSentence(output.masked.bytes.slice(start, end), words: 3)
    {
      output.markUncertain(start, end)
    }
    if isTag {
      output.addAlone(Self.argumentStyle, start, end)
    } else {
      output.add(Self.argumentStyle, start, end)
    }
    if start < end { expectsTag = false }
  }

  // spellwright:disable
  /// The words after these are prose, up to the next macro.
  private static let proseMacros: Keywords = """
    nd it em sy no dq qq sq pq bq aq d1 ta ns do dc po pc so sc qo qc bo bc ap pf
    """
  private static let namingMacros: Keywords = """
    ad an ar at bsx bx cd cm dv dx er ev fa fc fl fn fo ft fx ic in lb li lk ms mt nm nx oc oo op ox pa
    ql st sx tn ux va vt xc xo xr
    """
  // spellwright:enable

  /// In `mdoc`, a line may call several macros, each with the words that follow it.
  private mutating func scanMdoc(_ text: Bytes, from start: Int, on output: inout ScanOutput) {
    let name = text.slice(start, start + 2)
    let isItem = name.equals("It") || name.equals("Nd")
    guard
      Self.proseMacros.contains(name)
        || Self.namingMacros.contains(
          text.run(from: start) { $0.isLetter })
    else { return output.endPassage() }
    if isItem { output.endPassage() }
    let end = escapes.mask(text, from: start, on: &output)
    var (offset, isProse) = (start, false)
    while offset < end {
      let token = text.slice(offset, text.prefix(end).skipping(from: offset) { !$0.isBlank })
      let mayBeMacro = token[0].isUpper && !token[1].isUpper
      if mayBeMacro, Self.proseMacros.contains(token) || Self.namingMacros.contains(token) {
        isProse = Self.proseMacros.contains(token)
        output.masked.blank(offset, offset + token.count)
        if !isProse { output.masked.set(MaskByte.code, at: offset) }
      } else if !isProse, token.count > 1 || !token[0].isPunctuation {
        output.masked.mask(MaskByte.code, offset, offset + token.count)
      }
      offset = text.skippingBlanks(from: offset + token.count)
    }
    if !name.equals("Nd"), !LineShape.hasSentence(output.masked.bytes.slice(start, end), words: 3) {
      output.markUncertain(start, end)
    }
    output.add(Self.argumentStyle, start, end)
    if isItem { output.endPassage() }
  }
}
