import TextModel

/// Carries out our directives, cspell's and codespell's, and remembers those that last.
struct DirectiveReader: Equatable, Sendable {
  private enum Action {
    case ignore, flag, ignorePattern, language, disable, enable, disableLine, disableNextLine
    /// The words that it lists, or else all.
    case ignoreInLine
    /// One of cspell's that has no meaning here.
    case none
  }

  private struct Directive {
    var action: Action
    var start: Int
    var argumentsStart: Int
  }

  private static let prefixes: Keywords = "spellwright cspell spell spell-checker spellchecker"
  /// In bytes, with room for the dashes of a comment marker that touches it.
  private static let longestPrefix = 20
  private static let actions: [(names: Keywords, action: Action)] = [
    ("ignore word words ignoreword ignorewords ignore-word ignore-words", .ignore),
    ("flag flagword flagwords flag-word flag-words", .flag),
    ("forbid forbidword forbidwords forbid-word forbid-words", .flag),
    ("ignoreregexp ignore-regexp", .ignorePattern),
    ("language locale local", .language),
    ("disable disable-file", .disable),
    ("enable", .enable),
    ("disable-line", .disableLine),
    ("disable-next-line disable-next", .disableNextLine),
    ("includeregexp dictionary dictionaries enablecompoundwords disablecompoundwords", .none),
    ("enableallowcompoundwords disableallowcompoundwords", .none),
    ("enablecasesensitive disablecasesensitive", .none),
  ]

  private static let codespellActions: [(names: Keywords, action: Action)] = [
    ("ignore", .ignoreInLine), ("ignore-next-line", .disableNextLine), ("ignore-begin", .disable),
    ("ignore-end", .enable),
  ]

  private var isDisabled = false
  private var skipsNextLine = false

  mutating func apply(to output: inout ScanOutput, source: Bytes, into chunk: inout ProseChunk) {
    if skipsNextLine { skipLine(from: 0, source: source, masked: output.masked) }
    for range in output.lists.acceptedRanges { chunk.ignoredWords += Self.words(in: source[range]) }
    // Masking waits for the end, as it would hide the directives that follow.
    var hidden: [(start: Int, end: Int)] = []
    var disabledStart = 0
    var nextLines: [Int] = []
    // In code they stand only in comments.
    let hasProse = output.lists.spans.contains { $0.kind == .prose }
    var offset = hasProse ? 0 : output.lists.directiveRanges.first?.start ?? source.count
    let searched = hasProse ? source : source.prefix(output.lists.directiveRanges.last?.end ?? 0)
    while let colon = searched.find(":", from: offset) {
      offset = colon + 1
      guard let directive = Self.directive(at: colon, in: source),
        let end = Self.end(ofDirectiveAt: colon, source: source, output: output)
      else { continue }
      hidden.append((directive.start, end))
      offset = max(offset, end)
      let arguments = source.slice(directive.argumentsStart, end)
      switch directive.action {
      case .ignore: chunk.ignoredWords += Self.words(in: arguments)
      case .flag: chunk.flaggedWords += Self.words(in: arguments)
      case .ignorePattern: chunk.ignoredPatterns += Self.pattern(in: arguments)
      case .language: output.setLanguages(Self.languageCodes(in: arguments), at: directive.start)
      case .disable where !isDisabled: (isDisabled, disabledStart) = (true, directive.start)
      case .enable where isDisabled:
        isDisabled = false
        hidden.append((disabledStart, end))
      case .disableLine, .ignoreInLine:
        let line = (
          start: source.skippingBack(from: colon, to: 0) { !$0.isLineBreak },
          end: source.lineEnd(from: colon)
        )
        let words = directive.action == .ignoreInLine ? Self.words(in: arguments) : []
        hidden += words.isEmpty ? [line] : Self.uses(of: words, in: source, line: line)
      case .disableNextLine: nextLines.append(source.lineEnd(from: colon))
      case .disable, .enable, .none: break
      }
    }
    if isDisabled { output.masked.mask(MaskByte.gap, disabledStart, source.count) }
    for range in hidden { output.masked.mask(MaskByte.gap, range.start, range.end) }
    for start in nextLines { skipLine(from: start, source: source, masked: output.masked) }
  }

  /// Hides the next line that is not blank: formatters put a blank one after a Markdown comment.
  private mutating func skipLine(from offset: Int, source: Bytes, masked: MaskedText) {
    let start = source.skipping(from: offset) { $0.isSpace }
    skipsNextLine = masked.mask(MaskByte.gap, start, source.lineEnd(from: start)) >= source.count
  }

  private static func uses(of words: [String], in source: Bytes, line: (start: Int, end: Int))
    -> [(start: Int, end: Int)]
  {
    let hashes = Set(words.map { $0.withBytes(FoldedHash.of) })
    return source.buffer[line.start..<line.end].split { !$0.mayBeLetter && $0 != "'" }
      .map { ($0.startIndex, $0.endIndex) }
      .filter { hashes.contains(FoldedHash.of(source.slice($0, $1))) }
  }

  private static func directive(at colon: Int, in source: Bytes) -> Directive? {
    // A fast path: test the last two letters of the prefix, which rules out nearly all colons.
    guard (source[colon - 1] | 0x20).isOne(of: "tlrs"), (source[colon - 2] | 0x20).isOne(of: "hled")
    else { return nil }
    let isInName: (UInt8) -> Bool = { $0.isNameByte || $0 == "-" }
    var start = source.skippingBack(from: colon, to: max(0, colon - longestPrefix), while: isInName)
    start = source.skipping(from: start) { $0 == "-" }
    let prefix = source.slice(start, colon)
    if prefix.equals("LocalWords") {
      return Directive(action: .ignore, start: start, argumentsStart: colon + 1)
    }
    let isCodespells = prefix.equals("codespell")
    guard isCodespells || prefixes.contains(prefix) else { return nil }
    let nameStart = source.skippingBlanks(from: source[colon + 1] == ":" ? colon + 2 : colon + 1)
    var nameEnd = source.skipping(from: nameStart, while: isInName)
    nameEnd = source.skippingBack(from: nameEnd, to: nameStart) { $0 == "-" }
    let name = source.slice(nameStart, nameEnd)
    return (isCodespells ? codespellActions : actions).first { $0.names.contains(name) }.map {
      Directive(action: $0.action, start: start, argumentsStart: nameEnd)
    }
  }

  /// Where its text ends; nil if it stands in code, in a string or between backticks.
  private static func end(ofDirectiveAt colon: Int, source: Bytes, output: ScanOutput) -> Int? {
    var end = source.lineEnd(from: colon)
    if let comment = output.lists.directiveRanges.first(where: {
      $0.start <= colon && colon < $0.end
    }) {
      let backticks = source.slice(comment.start, colon).buffer.count { $0 == "`" }
      guard backticks.isMultiple(of: 2) else { return nil }
      end = min(end, comment.end)
    } else {
      let span = output.lists.spans.first { $0.start <= colon && colon < $0.end }
      guard span?.kind == .prose, output.masked.bytes[colon] == ":" else { return nil }
    }
    return source.prefix(end).find("-->", from: colon) ?? end
  }

  private static func words(in arguments: Bytes) -> [String] {
    arguments.buffer.split { $0.isBlank || $0.isOne(of: ",;:()\"") }
      .filter { $0.contains(where: \.mayBeLetter) }
      .map { String(decoding: $0, as: UTF8.self) }
  }

  /// The leading words that look like codes: two or three letters, and perhaps a region.
  private static func languageCodes(in arguments: Bytes) -> [String] {
    Array(words(in: arguments).prefix { (2...3).contains($0.utf8.prefix(while: \.isLetter).count) })
  }

  /// `/a pattern/flags`, or else one run without spaces.
  private static func pattern(in arguments: Bytes) -> [String] {
    let start = arguments.skippingBlanks(from: 0)
    var end = start
    if arguments[start] == "/" {
      end = arguments.skippingBack(from: arguments.count, to: start) { $0 != "/" }
    }
    end = arguments.skipping(from: end) { !$0.isBlank }
    return end > start ? [arguments.slice(start, end).string] : []
  }
}
