import TextModel

/// Where a scanner found text to read. It becomes a `Passage` once its words are split.
struct Span {
  var kind: Passage.Kind
  var inline: InlineSyntax
  var escaping = Escaping.none
  var isRewritable = true
  /// It continues a passage that an earlier step or an interpolation cut off.
  var isContinuation = false
  var start = 0
  var end = 0

  static func prose(_ inline: InlineSyntax, escaping: Escaping = .none) -> Span {
    Span(kind: .prose, inline: inline, escaping: escaping)
  }

  /// Prose whose layout or delimiters a rewrite could break: a table cell, an attribute.
  static func fixed(_ inline: InlineSyntax, escaping: Escaping = .none) -> Span {
    Span(kind: .prose, inline: inline, escaping: escaping, isRewritable: false)
  }
}

/// What scanners write to during one step. Offsets count from the step's start.
struct ScanOutput {
  /// The lists of one step, kept between steps for their capacity.
  struct Lists {
    var spans: [Span] = []
    /// Comments, checked or not, in which directives count.
    var directiveRanges: [(start: Int, end: Int)] = []
    /// Where markup switches language; no codes means the document's own.
    var languageChanges: [(offset: Int, codes: [String])] = []
    /// Text that is a name as often as a word; see `Word.Traits.needsCertainty`.
    var uncertainRanges: [Range<Int>] = []
    /// Where markup lists words to accept in the whole file.
    var acceptedRanges: [Range<Int>] = []
    /// A scanner adds either spans or these. Asides may stand in the middle of an embedded text.
    var (embedded, asides) = (EmbeddedText(), EmbeddedText())
  }

  var masked: MaskedText
  var lists = Lists()
  /// Whether the last passage may go on.
  var isInPassage: Bool
  let options: Reader.Options
  /// The language that the file's path names.
  let pathLanguage: String?
  /// From the step's start on. A scanner that looks past its line says how far in `lookaheadEnd`.
  let restOfFile: Bytes
  var lookaheadEnd = 0

  /// Adds text to the open passage, or opens one like `style`.
  @inline(__always) mutating func add(_ style: Span, _ start: Int, _ end: Int) {
    guard start < end else { return }
    let last = lists.spans.count - 1
    if isInPassage, last >= 0, lists.spans[last].kind == style.kind {
      masked.blank(lists.spans[last].end, start)
      lists.spans[last].end = max(end, lists.spans[last].end)
    } else {
      var span = style
      span.isContinuation = style.isContinuation || (isInPassage && last < 0)
      (span.start, span.end) = (start, end)
      lists.spans.append(span)
    }
    isInPassage = true
  }

  /// Adds a passage that is complete.
  mutating func addAlone(_ style: Span, _ start: Int, _ end: Int) {
    endPassage()
    add(style, start, end)
    endPassage()
  }

  /// Adds each cell of a table row as a passage.
  mutating func addCells(_ inline: InlineSyntax, _ line: Line) {
    var start = line.start
    var offset = start
    while offset <= line.end {
      if offset == line.end || (line.text[offset] == "|" && line.text[offset - 1] != "\\") {
        addAlone(.fixed(inline), line.text.skippingBlanks(from: start), offset)
        start = offset + 1
      }
      offset += 1
    }
  }

  @inline(__always) mutating func endPassage() { isInPassage = false }

  @inline(__always) mutating func addDirectiveRange(_ start: Int, _ end: Int) {
    lists.directiveRanges.append((start, end))
  }

  mutating func markUncertain(_ start: Int, _ end: Int) {
    if start < end { lists.uncertainRanges.append(start..<end) }
  }

  mutating func setLanguages(_ codes: [String], at offset: Int) {
    lists.languageChanges.append((offset, codes))
  }
}
