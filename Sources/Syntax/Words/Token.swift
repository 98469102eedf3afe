import TextModel

/// What stands between spaces or separators in masked text.
struct Token {
  private(set) var end: Int
  /// Without the outer punctuation.
  private(set) var coreStart: Int
  private(set) var coreEnd: Int
  /// Its outer punctuation shows it to be code.
  private(set) var isCode = false

  init(in text: Bytes, at start: Int, kind: Passage.Kind) {
    end = Self.end(in: text, from: start, kind: kind)
    let token = text.prefix(end)
    coreStart = start
    while let length = Self.openerLength(in: token, at: coreStart) { coreStart += length }
    coreEnd = end
    while coreEnd > coreStart, let length = Self.closerLength(in: token, before: coreEnd) {
      coreEnd -= length
    }
    guard coreStart < coreEnd else {
      (coreStart, coreEnd) = (start, start)
      return
    }
    let (before, after) = (coreStart > start ? text[coreStart - 1] : 0, token[coreEnd])
    if before == "_" || after == "_" {
      isCode = before != after || text[coreStart - 2] == "_"
    } else if kind != .prose {
      // A pointer, a wildcard, or a reference to a symbol.
      isCode = (before == "*") != (after == "*") || (before == "[" && after == "]")
    }
    // A literal with a prefix: b'x'.
    if kind != .prose, after == "'", before != "'", text[coreStart + 1] == "'" { isCode = true }
    // A citation: "word[12]".
    if kind == .prose, after == "]" {
      let number = token.skippingBack(from: coreEnd, to: coreStart) { $0.isDigit }
      if number < coreEnd, number - 1 > coreStart, text[number - 1] == "[" { coreEnd = number - 1 }
    }
    // A footnote's mark in a doc comment: "word[^note]".
    if after == "]", let mark = token.find("[^", from: coreStart + 1) {
      (coreEnd, isCode) = (
        token.skippingBack(from: mark, to: coreStart + 1) { $0.isOne(of: ".,:;") }, false
      )
    }
    // "file(s)" is a word with a choice of endings.
    if after == ")", coreEnd - 2 > coreStart, text.has("(s", at: coreEnd - 2) { coreEnd -= 2 }
  }

  /// Where a word starts that a hyphen joins to a quotation, to code or to the name of a standard:
  /// `'\0'-delimited`, `UTF-8-encoded`.
  func qualifiedWordStart(in text: Bytes) -> Int? {
    let start = text.skippingBack(from: coreEnd, to: coreStart) { $0.isLower }
    guard coreEnd - start >= Self.shortestQualifiedWord, text[start - 1] == "-" else { return nil }
    let digits = text.skippingBack(from: start - 1, to: coreStart) { $0.isDigit }
    let isStandard =
      digits < start - 1 && text[digits - 1] == "-" && digits - 1 > coreStart
      && text.skipping(from: coreStart, while: \.isUpper) == digits - 1
    return isStandard || text[start - 2].isOne(of: "'\"`") ? start : nil
  }

  /// Shorter ones are parts of names as often as words.
  private static let shortestQualifiedWord = 5

  /// Whether the dot at `offset` ends a sentence, though no space follows: `late.Then`. Names in
  /// code look alike, so the next word must be one that opens sentences.
  private static func isRunOnStop(in text: Bytes, at offset: Int, tokenStart: Int) -> Bool {
    let end = text.skipping(from: offset + 2) { $0.isLower }
    return text[offset] == "." && text[offset + 1].isUpper && offset - tokenStart > 3
      && text.skipping(from: tokenStart + 1, while: \.isLower) == offset
      && (text[end] == " " || text[end] == ",")
      && sentenceOpeners.contains(text.slice(offset + 1, end))
  }

  private static let sentenceOpeners: Keywords = """
    the this that these those there they then it we you he she if but however so when also our my
    """

  private static func end(in text: Bytes, from start: Int, kind: Passage.Kind) -> Int {
    var offset = start
    while true {
      offset = text.skipping(from: offset) { $0.isAlphanumeric }
      if text[offset].isSpaceOrEdge { return offset }
      let scalar = ClassifiedScalar(in: text, at: offset)
      if scalar.role == .space || scalar.role == .separator { return offset }
      if kind == .prose, isRunOnStop(in: text, at: offset, tokenStart: start) { return offset + 1 }
      // A dash or an ellipsis between words; `--flag` and `a...` are left whole.
      if text.has("--", at: offset) || text.has("...", at: offset) {
        let next = text.skipping(from: offset) { $0 == text[offset] }
        let previous = text[offset - 1]
        if previous.mayBeLetter || previous == MaskByte.invisible, text[next] != "/" {
          return offset
        }
        offset = next
      } else {
        offset += scalar.length
      }
    }
  }

  @inline(__always) private static func openerLength(in token: Bytes, at offset: Int) -> Int? {
    let byte = token[offset]
    if byte.isLetter { return nil }
    if byte.isOne(of: "([\"'*_") || byte == MaskByte.invisible || byte == MaskByte.padding {
      return 1
    }
    return token.has("’", at: offset) ? 3 : nil
  }

  @inline(__always) private static func closerLength(in token: Bytes, before end: Int) -> Int? {
    let byte = token[end - 1]
    if byte.isLetter { return nil }
    if byte.isOne(of: ".,:;!?)]\"'*_-") || byte == MaskByte.invisible { return 1 }
    return token.has("’", at: end - 3) ? 3 : nil
  }
}

/// A run of letters of one script, with the apostrophes inside it and any digits that touch it.
struct Part {
  let start: Int
  private(set) var end: Int
  private(set) var lowerCount = 0
  /// Capitals that neither begin the part nor follow an apostrophe, as in "O'Brien".
  private(set) var innerCapitals = 0
  private(set) var hasLetters = false
  private(set) var hasCode = false
  /// Nothing in it needs decoding.
  private(set) var isASCII = true

  init(in text: Bytes, at start: Int, takesCode: Bool) {
    self.start = start
    end = start
    var script: ClassifiedScalar.ScriptGroup?
    var mayBeCapital = true
    while end < text.count {
      let scalar = ClassifiedScalar(in: text, at: end)
      switch scalar.role {
      case .lower, .upper:
        if script == nil || script == scalar.script {
          script = scalar.script
        } else if holdsStrayLatinLetter(in: text, script: script) {
          script = .cyrillic
        } else {
          return
        }
        if scalar.role == .lower { lowerCount &+= 1 } else if !mayBeCapital { innerCapitals &+= 1 }
        hasLetters = true
        mayBeCapital = false
      case .attachment:
        guard hasLetters else { return }
        isASCII = false
      case .apostrophe:
        let next = text.skipping(from: end + scalar.length) { $0 == MaskByte.padding }
        let letter = ClassifiedScalar(in: text, at: next)
        // A word with an ending in another script, as in `commit'ов`, is in no dictionary.
        guard end > start, letter.isLetter, letter.script == script ?? letter.script else { return }
        mayBeCapital = true
      case .code where takesCode: hasCode = true
      default: return
      }
      if scalar.length > 1 { isASCII = false }
      end &+= scalar.length
      if script == .latin, !mayBeCapital {
        let runEnd = text.skipping(from: end) { $0.isLower }
        lowerCount &+= runEnd &- end
        end = runEnd
      }
    }
  }

  /// Whether the change of script at `end` is only one Latin letter in a Cyrillic word, as a wrong
  /// keyboard layout leaves it. It looks like its Cyrillic twin, so only a checker can find it.
  private func holdsStrayLatinLetter(in text: Bytes, script: ClassifiedScalar.ScriptGroup?) -> Bool
  {
    func isCyrillic(at offset: Int) -> Bool {
      let scalar = ClassifiedScalar(in: text, at: offset)
      return scalar.isLetter && scalar.script == .cyrillic
    }
    // With fewer than three Cyrillic letters, of two bytes each, it is a symbol with an ending.
    if script == .latin {
      return end == start + 1 && [0, 2, 4].allSatisfy { isCyrillic(at: end + $0) }
    }
    return script == .cyrillic && text[end].isLetter && !text[end + 1].isLetter
      && text[end - 1] != "'" && (end - start >= 6 || isCyrillic(at: end + 1))
  }
}

/// Tells, part by part, whether a token is words or code.
struct Compound {
  private var hasStrangeJoint = false
  private var partCount = 0
  private var hasSlash = false
  private var hasNonWord = false
  private var hasLateCode = false

  /// "32-bit" and "and/or" hold words; "utf-8", a UUID and "src/main/app" do not.
  var isCode: Bool { hasStrangeJoint || hasLateCode || (hasSlash && (partCount > 2 || hasNonWord)) }

  mutating func add(_ part: Part, isWord: Bool) {
    hasStrangeJoint = hasStrangeJoint || part.end == part.start
    hasLateCode = hasLateCode || (part.hasCode && partCount > 0)
    hasNonWord = hasNonWord || part.hasCode || (!isWord && part.lowerCount > 0)
    partCount += 1
  }

  mutating func add(joint: ClassifiedScalar, byte: UInt8, kind: Passage.Kind) {
    if joint.role == .hyphen || joint.isLetter { return }
    if byte == "/", kind != .string {
      hasSlash = true
    } else if byte != "," || kind != .prose {
      hasStrangeJoint = true
    }
  }
}
