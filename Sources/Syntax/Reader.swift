import TextModel

/// Reads a text step by step. It is a value: a copy is a checkpoint from which reading resumes.
///
/// What a step finds depends only on the reader's value and on the bytes from its start up to its
/// horizon, never on bytes before it or on the offset itself. So two equal readers at the start of
/// equal text agree from there on.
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
    package var horizon: Int
  }

  private let options: Options
  private let isProse: Bool
  private var scanner: Scanner
  private var position = StepLines.Position.textStart
  private var directives = Directives()
  private var languages: [String] = []
  // What a passage that goes on in the next step needs to know.
  private var isInPassage = false
  private var isAtSentenceStart = false
  private var isAfterUnclosedOpener = false

  package init(_ fileType: FileType, options: Options = Options()) {
    self.options = options
    isProse = fileType.isProse
    scanner = fileType.scanner
  }

  /// Replaces `reading` with what the step at `start` holds: about a paragraph, and whole passages.
  package mutating func read(_ text: Bytes, from start: Int, into reading: inout Reading) -> Step {
    // All offsets below count from `start`, which puts earlier bytes out of reach.
    var lines = StepLines(text.slice(start, text.count), at: position, isProse: isProse)
    var storage: [UInt8] = []
    swap(&storage, &reading.canvasStorage)
    if storage.isEmpty { storage = Array(repeating: 0, count: StepLines.longestStep) }
    reading.reset(origin: start)
    storage.withUnsafeMutableBufferPointer { storage in
      var page = Page(canvas: Canvas(storage: storage), isInPassage: isInPassage, options: options)
      swap(&page.lists, &reading.pageLists)
      scanner.scanStep(&lines, on: &page)
      collect(from: &page, source: lines.text.prefix(lines.end), into: &reading)
      swap(&page.lists, &reading.pageLists)
    }
    swap(&storage, &reading.canvasStorage)
    reading.length = lines.end
    position = lines.position
    return Step(end: start + lines.end, horizon: start + lines.horizon)
  }

  private mutating func collect(from page: inout Page, source: Bytes, into reading: inout Reading) {
    for index in page.lists.spans.indices {
      let span = page.lists.spans[index]
      span.inline.paint(span, source: source, on: &page)
    }
    directives.apply(to: &page, source: source, into: &reading)
    var changes = page.lists.languageChanges[...]
    if changes.count > 1 { changes.sort { $0.offset < $1.offset } }
    for var span in page.lists.spans {
      findRewritableRanges(in: span, source: source, canvas: page.canvas, into: &reading)
      if span.kind != .identifier {
        Detector(span, source: source, canvas: page.canvas, reports: options.detects)
          .hideDetections(into: &reading)
      }
      while let change = changes.first, change.offset < span.end {
        if change.offset > span.start {
          var head = span
          head.end = change.offset
          addPassage(head, source: source, canvas: page.canvas, to: &reading)
          (span.start, span.isContinuation) = (change.offset, true)
        }
        languages = changes.removeFirst().codes
      }
      addPassage(span, source: source, canvas: page.canvas, to: &reading)
    }
    if let last = changes.last { languages = last.codes }

    isInPassage = page.isInPassage
    if !isInPassage { (isAtSentenceStart, isAfterUnclosedOpener) = (false, false) }
  }

  private mutating func findRewritableRanges(
    in span: Span, source: Bytes, canvas: Canvas, into reading: inout Reading
  ) {
    guard options.findsRewritableRanges, isProse, span.kind == .prose, span.isRewritable,
      !(span.isContinuation && isAfterUnclosedOpener)
    else { return }
    let finder = RewritableText(span: span, source: source, painted: canvas.bytes)
    isAfterUnclosedOpener = finder.addRanges(to: &reading)
  }

  private mutating func addPassage(
    _ span: Span, source: Bytes, canvas: Canvas, to reading: inout Reading
  ) {
    let firstWord = reading.words.count
    if span.kind == .identifier {
      Identifiers.addWords(of: span, painted: canvas.bytes, to: &reading)
    } else {
      var splitter = WordSplitter(
        span, painted: canvas.bytes, source: source,
        skipsCodeShapedTokens: options.skipsCodeShapedTokens,
        startsSentence: !span.isContinuation || isAtSentenceStart)
      splitter.addWords(to: &reading)
      isAtSentenceStart = splitter.isAtSentenceStart
    }
    guard reading.words.count > firstWord else { return }
    reading.passages.append(
      Passage(
        kind: span.kind, range: reading.range(span.start, span.end),
        words: firstWord..<reading.words.count, languages: languages, escaping: span.escaping,
        isRigid: !span.isRewritable))
  }
}
