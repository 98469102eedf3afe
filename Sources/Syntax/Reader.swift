import TextModel

/// Reads a text step by step. It is a value: a copy is a checkpoint from which reading resumes.
///
/// What a step finds depends only on the reader's value and on the bytes from its start up to
/// `Step.lookaheadEnd`, never on earlier bytes or on the offset itself. So two equal readers at the
/// start of equal text agree from there on.
package struct Reader: Equatable, Sendable {
  package struct Options: Equatable, Sendable {
    package var readsStrings = true
    package var readsIdentifiers = false
    /// Off for dictionary-only checking, where every run of letters is a word.
    package var skipsCodeShapedTokens = true
    package var detects = false
    package var findsRewritableRanges = false

    package init() {}
  }

  package struct Step {
    /// Where the next step starts: always past this one's start.
    package var end: Int
    /// The first offset that the step did not look at; `count + 1` if it saw the text end.
    package var lookaheadEnd: Int
  }

  private let options: Options
  private let traits: FileType.Traits
  private let pathLanguage: String?
  private var scanner: Scanner
  private var (embedded, asides) = (EmbeddedReader(), EmbeddedReader())
  private var position = StepLines.Position.textStart
  private var directives = DirectiveReader()
  private var languages: [String] = []
  // What a passage that goes on in the next step needs to know.
  private var isInPassage = false
  private var isAtSentenceStart = false
  private var isAfterUnclosedOpener = false

  package init(_ fileType: FileType, options: Options = Options()) {
    self.options = options
    (traits, pathLanguage) = (fileType.traits, fileType.pathLanguage)
    scanner = fileType.scanner
  }

  /// Replaces `chunk` with what the step at `start` holds: about a paragraph, and whole passages.
  package mutating func read(_ text: Bytes, from start: Int, into chunk: inout ProseChunk) -> Step {
    read(text, from: start, goesOn: false, into: &chunk)
  }

  /// If the text `goesOn`, the rest of it comes in a later call.
  mutating func read(_ text: Bytes, from start: Int, goesOn: Bool, into chunk: inout ProseChunk)
    -> Step
  {
    // All offsets below count from `start`, which puts earlier bytes out of reach.
    var lines = StepLines(
      text.slice(start, text.count), at: position, isProse: traits.contains(.prose), goesOn: goesOn)
    var lookaheadEnd = 0
    var storage: [UInt8] = []
    swap(&storage, &chunk.maskedStorage)
    if storage.isEmpty { storage = Array(repeating: 0, count: StepLines.longestStep) }
    chunk.reset(origin: start)
    storage.withUnsafeMutableBufferPointer { storage in
      var output = ScanOutput(
        masked: MaskedText(storage: storage), isInPassage: isInPassage, options: options,
        pathLanguage: pathLanguage, restOfFile: lines.text)
      swap(&output.lists, &chunk.outputLists)
      scanner.scanStep(&lines, on: &output)
      lookaheadEnd = max(lines.lookaheadEnd, output.lookaheadEnd)
      collect(from: &output, source: lines.text.prefix(lines.end), into: &chunk)
      swap(&output.lists, &chunk.outputLists)
    }
    swap(&storage, &chunk.maskedStorage)
    chunk.length = lines.end
    position = lines.position
    return Step(end: start + lines.end, lookaheadEnd: start + lookaheadEnd)
  }

  private mutating func collect(
    from output: inout ScanOutput, source: Bytes, into chunk: inout ProseChunk
  ) {
    for index in output.lists.spans.indices {
      let span = output.lists.spans[index]
      span.inline.mask(span, source: source, on: &output)
    }
    directives.apply(to: &output, source: source, into: &chunk)
    var changes = output.lists.languageChanges[...]
    if changes.count > 1 { changes.sort { $0.offset < $1.offset } }
    if traits.contains(.container) {
      readEmbedded(output, source: source, changes: changes, into: &chunk)
    }
    for var span in output.lists.spans {
      findRewritableRanges(in: span, source: source, masked: output.masked, into: &chunk)
      if span.kind != .identifier {
        Detector(span, source: source, masked: output.masked, reports: options.detects)
          .hideDetections(into: &chunk)
      }
      while let change = changes.first, change.offset < span.end {
        if change.offset > span.start {
          var head = span
          head.end = change.offset
          addPassage(head, source: source, masked: output.masked, to: &chunk)
          span.start = change.offset
          span.isContinuation = true
        }
        languages = changes.removeFirst().codes
      }
      addPassage(span, source: source, masked: output.masked, to: &chunk)
    }
    if let last = changes.last { languages = last.codes }
    for range in output.lists.uncertainRanges {
      chunk.requireCertainty(in: range.shifted(by: chunk.origin))
    }

    isInPassage = output.isInPassage
    if !isInPassage { (isAtSentenceStart, isAfterUnclosedOpener) = (false, false) }
  }

  private mutating func readEmbedded(
    _ output: ScanOutput, source: Bytes, changes: ArraySlice<(offset: Int, codes: [String])>,
    into chunk: inout ProseChunk
  ) {
    let masked = output.masked.bytes
    chunk.embeddedIdentifierParts = []
    embedded.read(
      output.lists.embedded, options: options, source: source, masked: masked, into: &chunk)
    asides.read(output.lists.asides, options: options, source: source, masked: masked, into: &chunk)
    if !output.lists.asides.bytes.isEmpty { chunk.interleave() }
    // The file's own directives outweigh what its format says.
    for index in chunk.passages.indices {
      let start = chunk.passages[index].range.lowerBound - chunk.origin
      let codes = changes.last { $0.offset <= start }?.codes ?? languages
      if !codes.isEmpty {
        (chunk.passages[index].languages, chunk.passages[index].isTranslation) = (codes, false)
      }
    }
  }

  private mutating func findRewritableRanges(
    in span: Span, source: Bytes, masked: MaskedText, into chunk: inout ProseChunk
  ) {
    guard options.findsRewritableRanges, traits.contains(.rewritesTyping), span.kind == .prose,
      span.isRewritable,
      !(span.isContinuation && isAfterUnclosedOpener)
    else { return }
    let finder = RewritableText(span: span, source: source, masked: masked.bytes)
    isAfterUnclosedOpener = finder.addRanges(to: &chunk)
  }

  private mutating func addPassage(
    _ span: Span, source: Bytes, masked: MaskedText, to chunk: inout ProseChunk
  ) {
    let firstWord = chunk.words.count
    if span.kind == .identifier {
      if span.inline == .anyText {
        AnyText.addWords(of: span, masked: masked.bytes, to: &chunk)
      } else {
        Identifiers.addWords(of: span, masked: masked.bytes, to: &chunk)
      }
    } else {
      var splitter = WordSplitter(
        span, masked: masked.bytes, source: source,
        skipsCodeShapedTokens: options.skipsCodeShapedTokens,
        startsSentence: !span.isContinuation || isAtSentenceStart)
      splitter.addWords(to: &chunk)
      isAtSentenceStart = splitter.isAtSentenceStart
    }
    guard chunk.words.count > firstWord else { return }
    chunk.passages.append(
      Passage(
        kind: span.kind, range: chunk.range(span.start, span.end),
        words: firstWord..<chunk.words.count, languages: languages, escaping: span.escaping,
        isRigid: !span.isRewritable, isInProse: traits.contains(.prose) && span.kind == .prose,
        isTerse: traits.contains(.terse)))
  }
}
