import TextModel

/// Splits names at underscores, digits and changes of case: "HTTP" and "Server" in "HTTPServer".
///
/// It is bit-parallel: SIMD compares turn 64 bytes into bit masks, which spares a branch for each.
enum Identifiers {
  static func addWords(of name: Span, masked: Bytes, to chunk: inout ProseChunk) {
    forEachWindow(in: masked, name.start, name.end) { window in
      window.forEachPart(among: window.partStarts) { start, count in
        chunk.words.append(Word(range: chunk.range(start, start + count)))
      }
    }
  }

  /// The ASCII letters in up to 64 bytes. Bit 0 stands for the byte at `start`.
  fileprivate struct Window {
    let start: Int
    let letters: UInt64
    let partStarts: UInt64
    /// Where one part fills the window, how far it goes on past it.
    var overhang = 0

    private var runStarts: UInt64 { letters & ~(letters << 1) }
    /// The letters that begin no part.
    private var sequels: UInt64 { letters & ~partStarts }

    /// Of parts with three letters or more. Shorter words are never reported, so need no count.
    var longPartStarts: UInt64 { partStarts & sequels >> 1 & sequels >> 2 }

    @inline(__always) func forEachPart(among starts: UInt64, _ body: (Int, Int) -> Void) {
      var starts = starts
      while starts != 0 {
        let first = starts.trailingZeroBitCount
        body(start &+ first, (~((sequels &>> first) >> 1)).trailingZeroBitCount &+ 1 &+ overhang)
        starts &= starts &- 1
      }
    }

    @inline(__always) func forEachRunOfSeveralParts(_ body: (Int, Int) -> Void) {
      var innerStarts = partStarts & ~runStarts
      while innerStarts != 0 {
        let first = 63 &- (runStarts & (innerStarts ^ (innerStarts &- 1))).leadingZeroBitCount
        let count = (~(letters &>> first)).trailingZeroBitCount
        if count > 2 { body(start &+ first, count) }
        innerStarts &= ~Self.mask(first &+ count)
      }
    }

    /// Where to cut if the text goes on, so that the next window sees the last run or part whole.
    var safeLength: Int {
      guard letters >> 63 != 0 else { return 64 }
      let starts = runStarts > 1 ? runStarts : partStarts
      return starts > 1 ? 63 &- starts.leadingZeroBitCount : 64
    }

    @inline(__always) func prefix(_ length: Int) -> Window {
      let kept = Self.mask(length)
      return Window(start: start, letters: letters & kept, partStarts: partStarts & kept)
    }

    /// `length` is from 1 to 64.
    @inline(__always) static func mask(_ length: Int) -> UInt64 { .max &>> (64 &- length) }
  }

  /// `text` goes on past `end` only so that whole blocks can be loaded.
  @inline(__always)
  fileprivate static func forEachWindow(
    in text: Bytes, _ start: Int, _ end: Int, _ body: (Window) -> Void
  ) {
    var offset = start
    while offset < end {
      var length = min(64, end &- offset)
      let lower =
        text.bits(at: offset) { $0.isWithin(UInt8(ascii: "a"), UInt8(ascii: "z")) }
        & Window.mask(length)
      let upper =
        text.bits(at: offset) { $0.isWithin(UInt8(ascii: "A"), UInt8(ascii: "Z")) }
        & Window.mask(length)
      let letters = lower | upper
      let window = Window(
        start: offset, letters: letters,
        partStarts: letters & ~(letters << 1) | upper & (lower << 1 | lower >> 1))
      if offset &+ length < end { length = window.safeLength }
      var kept = window.prefix(length)
      if kept.letters == .max, kept.partStarts == 1 {
        kept.overhang = endOfLongPart(in: text.prefix(end), from: offset &+ 63) &- offset &- 64
      }
      body(kept)
      offset &+= length &+ kept.overhang
    }
  }

  /// The end of the part that has the letter at `offset`. It is short of that letter where the
  /// letter is a capital that begins the next part.
  private static func endOfLongPart(in text: Bytes, from offset: Int) -> Int {
    if text[offset].isLower { return text.skipping(from: offset) { $0.isLower } }
    let end = text.skipping(from: offset) { $0.isUpper }
    return text[end].isLower ? end - 1 : end
  }
}

// What the step's identifiers are made of: each run of letters that is not a checked word, and the
// parts of each. `text` is the whole text.
extension ProseChunk {
  package func identifierParts(in text: Bytes) -> [Range<Int>] {
    if let embeddedIdentifierParts { return embeddedIdentifierParts }
    var parts: [Range<Int>] = []
    forEachIdentifierPart(in: text) { parts.append($0..<$0 + $1) }
    return parts
  }

  package func hashIdentifierParts(in text: Bytes, into hashes: inout [WordHash]) {
    if let parts = embeddedIdentifierParts {
      hashes += parts.map { WordHash(text[$0]) }
      return
    }
    // No byte gives more than one.
    withUnsafeTemporaryAllocation(of: WordHash.self, capacity: length) { found in
      var count = 0
      forEachIdentifierPart(in: text) {
        found[count] = WordHash(in: text, at: $0, count: $1)
        count &+= 1
      }
      hashes += UnsafeBufferPointer(rebasing: found[..<count])
    }
  }

  @inline(__always)
  private func forEachIdentifierPart(in text: Bytes, _ body: (_ start: Int, _ count: Int) -> Void) {
    @inline(__always) func visit(_ start: Int, _ end: Int) {
      Identifiers.forEachWindow(in: text, start, end) { window in
        window.forEachPart(among: window.longPartStarts, body)
        window.forEachRunOfSeveralParts(body)
      }
    }
    var offset = origin
    for index in passages.indices where passages[index].kind != .identifier {
      for word in words[passages[index].words] {
        if word.range.lowerBound &- offset > 2 { visit(offset, word.range.lowerBound) }
        offset = word.range.upperBound
      }
    }
    visit(offset, origin &+ length)
  }
}
