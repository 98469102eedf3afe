import TextModel

/// Finds the words of a masked span that should be spell-checked.
///
/// A token is what stands between spaces. Stripped of its outer punctuation, it is either words
/// joined by hyphens or a slash, or code: a path, a call, a dotted name, a flag.
struct WordSplitter {
  private let text: Bytes
  private let source: Bytes
  private let start: Int
  private let kind: Passage.Kind
  private let skipsCodeShapedTokens: Bool
  /// What the next word inherits from the text before it.
  private var traits: Word.Traits

  init(
    _ span: Span, masked: Bytes, source: Bytes, skipsCodeShapedTokens: Bool, startsSentence: Bool
  ) {
    text = masked.prefix(span.end)
    start = span.start
    kind = span.kind
    traits = startsSentence ? .startsSentence : []
    self.source = source
    self.skipsCodeShapedTokens = skipsCodeShapedTokens
  }

  var isAtSentenceStart: Bool { traits.contains(.startsSentence) }

  mutating func addWords(to chunk: inout ProseChunk) {
    var offset = text.skipping(from: start) { $0.isSpace }
    while offset < text.count {
      let end = text.firstOffset(from: offset &+ 1) {
        .!$0.isWithin(UInt8(ascii: "a"), UInt8(ascii: "z"))
      }
      // Most tokens are a plain word, perhaps a comma, and a space.
      let tokenEnd = text[end] == "," ? end &+ 1 : end
      if text[offset].isLetter, text[tokenEnd].isSpaceOrEdge {
        chunk.words.append(Word(range: chunk.range(offset, end), traits: traits))
        traits = tokenEnd == end ? .followsWord : []
        offset = tokenEnd
      } else {
        offset = readToken(at: offset, into: &chunk)
      }
      offset =
        text[offset] == " " && text[offset &+ 1] > 0x20
        ? offset &+ 1 : text.skipping(from: offset) { $0.isSpace }
    }
  }

  private mutating func readToken(at start: Int, into chunk: inout ProseChunk) -> Int {
    let token = Token(in: text, at: start, kind: kind)
    guard token.end > start else { return skipSeparator(at: start) }
    if token.coreStart < token.coreEnd {
      if isVisible(start, token.coreStart) { traits.remove(.followsWord) }
      let firstWord = chunk.words.count
      let endsInWord = addParts(of: token, to: &chunk)
      if endsInWord, text[token.coreEnd] == "." {
        chunk.words[chunk.words.count - 1].traits.insert(.precedesDot)
      }
      if chunk.words.count == firstWord + 1, isCited(token) {
        chunk.words[firstWord].traits.insert(.isQuoted)
      }
      traits = endsInWord ? .followsWord : []
    }
    if isVisible(token.coreEnd, token.end) {
      traits.remove(.followsWord)
      if endsSentence(token) { traits.insert(.startsSentence) }
    }
    return token.end
  }

  private mutating func skipSeparator(at offset: Int) -> Int {
    let scalar = ClassifiedScalar(in: text, at: offset)
    if scalar.role != .space { traits.remove(.followsWord) }
    if text[offset] == "." || text[offset] == "-" {
      return text.skipping(from: offset) { $0 == text[offset] }
    }
    return offset + scalar.length
  }

  /// Adds the token's words, and tells whether the last of its parts is one.
  private func addParts(of token: Token, to chunk: inout ProseChunk) -> Bool {
    let firstWord = chunk.words.count
    let core = text.prefix(token.coreEnd)
    var partTraits = traits
    var shape = Compound()
    var offset = token.coreStart
    while true {
      let part = Part(in: core, at: offset, takesCode: skipsCodeShapedTokens)
      let isWord = part.hasLetters && (!skipsCodeShapedTokens || isWord(part, in: token))
      if isWord { add(part, traits: partTraits, to: &chunk) }
      shape.add(part, isWord: isWord)
      // Markup may close before a hyphen or slash, and open after it.
      var jointStart = core.skipping(from: part.end) { $0 == MaskByte.invisible }
      if !core[jointStart].isOne(of: "-/") { jointStart = part.end }
      let joint = ClassifiedScalar(in: core, at: jointStart)
      let isLast = part.end >= core.count
      if !isLast { shape.add(joint: joint, byte: core[jointStart], kind: kind) }
      if skipsCodeShapedTokens, shape.isCode || token.isCode {
        chunk.words.removeLast(chunk.words.count - firstWord)
        guard kind != .string, let start = token.qualifiedWordStart(in: text) else { return false }
        chunk.words.append(Word(range: chunk.range(start, token.coreEnd)))
        return true
      }
      if isLast { return isWord }
      partTraits = isWord && joint.role == .hyphen ? .followsHyphen : []
      offset =
        joint.isLetter
        ? part.end : core.skipping(from: jointStart + joint.length) { $0 == MaskByte.invisible }
    }
  }

  private func isWord(_ part: Part, in token: Token) -> Bool {
    if part.hasCode { return false }
    if part.innerCapitals == 0 { return true }
    if part.lowerCount == 0 { return isShouted(part, in: token) }
    // Shift held too long, as in `THe`. Type names ("RLock") and plurals ("IDs") look alike.
    let hasTwoCapitals = part.innerCapitals == 1 && text[part.start + 1].isUpper
    guard hasTwoCapitals, text[part.start].isUpper, text[part.start + 2] != "s" else {
      return false
    }
    return Self.shiftSlips.contains(text.slice(part.start, part.end))
      || (kind == .prose && isAtSentenceStart && part.lowerCount >= 2)
  }

  private static let shiftSlips: Keywords = """
    the this that these those there they then than when what where which while with and but for
    not you your are was were has have can will from
    """
  private static let shoutedWords: Keywords = """
    the this that these of to is are be not do and with for you your will must should please it
    """

  /// Shorter words in capitals are acronyms even in a sentence of capitals.
  private static let shortestShoutedWord = 5
  /// In bytes: about six words.
  private static let shoutReach = 40

  /// Whether a part in capitals stands in a sentence of capitals, and so is no acronym.
  private func isShouted(_ part: Part, in token: Token) -> Bool {
    guard part.end - part.start >= Self.shortestShoutedWord else { return false }
    let window = text.prefix(token.end + Self.shoutReach)
    let isShout: (UInt8) -> Bool = { $0.isUpper || $0.isSpace || $0.isOne(of: ",.:!'") }
    var offset = window.skippingBack(
      from: part.start, to: max(start, part.start - Self.shoutReach), while: isShout)
    let end = window.skipping(from: part.end, while: isShout)
    var count = 0
    var hasCommonWord = false
    while offset < end {
      let wordEnd = window.skipping(from: offset) { $0.isUpper }
      if wordEnd > offset + 1, !window[wordEnd].isLower {
        count += 1
        hasCommonWord = hasCommonWord || Self.shoutedWords.contains(window.slice(offset, wordEnd))
      }
      offset = wordEnd + 1
    }
    return count >= 3 && hasCommonWord
  }

  private func add(_ part: Part, traits: Word.Traits, to chunk: inout ProseChunk) {
    var word = Word(range: chunk.range(part.start, part.end), traits: traits)
    if !part.isASCII {
      let first = chunk.decodedBytes.count
      Spelling.append(text.slice(part.start, part.end), to: &chunk.decodedBytes)
      if chunk.decodedBytes[first...].elementsEqual(source.slice(part.start, part.end).buffer) {
        chunk.decodedBytes.removeSubrange(first...)
      } else {
        word.decoded = first..<chunk.decodedBytes.count
      }
    }
    chunk.words.append(word)
  }

  private func isVisible(_ start: Int, _ end: Int) -> Bool {
    start < end && text.skipping(from: start) { $0 == MaskByte.invisible } < end
  }

  /// Whether quotation marks enclose the token alone.
  private func isCited(_ token: Token) -> Bool {
    let after = text.skipping(from: token.coreEnd) { $0 == "," || $0 == "." }
    let isEscapedPair = source[token.coreStart - 1] == "\"" && source.has("\\\"", at: after)
    let opener = source.skippingBack(from: token.coreStart, to: token.coreStart - 2) {
      $0.isContinuationByte
    }
    return isEscapedPair || (isQuotationMark(at: opener - 1) && isQuotationMark(at: after))
  }

  private func isQuotationMark(at offset: Int) -> Bool {
    let byte = source[offset]
    if byte < 0x80 { return byte == "\"" || byte == "'" }
    return source.scalar(at: offset)?.value.properties.isQuotationMark ?? false
  }

  private func endsSentence(_ token: Token) -> Bool {
    let tail = text.prefix(token.end)
    let stop = tail.skipping(from: token.coreEnd) { !$0.isOne(of: ".!?") }
    guard stop < token.end else { return false }
    guard text[stop] == ".", stop == token.coreEnd else { return true }
    let core = text.slice(token.coreStart, token.coreEnd)
    let isInitial = core[core.count - 1].isUpper && (core.count == 1 || core[core.count - 2] == ".")
    return !isInitial && text[stop + 1] != "." && !SentenceBoundary.abbreviations.contains(core)
  }
}
