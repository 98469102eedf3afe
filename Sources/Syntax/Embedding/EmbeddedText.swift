import TextModel

/// The embedded texts of one step, decoded and one after another, with the source of each byte.
struct EmbeddedText {
  struct Piece {
    /// Nil if it goes on from the step before.
    var embedding: Embedding?
    var start: Int
    var isClosed = false
  }

  private(set) var bytes: [UInt8] = []
  private(set) var sources: [Range<Int>] = []
  private(set) var pieces: [Piece] = []

  var isOpen: Bool { pieces.last?.isClosed == false }

  func range(ofPieceAt index: Int) -> Range<Int> {
    pieces[index].start..<(index + 1 < pieces.count ? pieces[index + 1].start : bytes.count)
  }

  /// `range` is not empty.
  func source(of range: Range<Int>) -> Range<Int> {
    sources[range.lowerBound].lowerBound..<sources[range.upperBound - 1].upperBound
  }

  mutating func reset() {
    guard !pieces.isEmpty else { return }
    bytes.removeAll(keepingCapacity: true)
    sources.removeAll(keepingCapacity: true)
    pieces.removeAll(keepingCapacity: true)
  }

  mutating func open(_ embedding: Embedding) {
    if isOpen { close() }
    pieces.append(Piece(embedding: embedding, start: bytes.count))
  }

  mutating func close() {
    resume()
    pieces[pieces.count - 1].isClosed = true
  }

  /// Source that stands for itself.
  mutating func append(_ text: Bytes, _ start: Int, _ end: Int) {
    resume()
    let offsets = start..<max(start, min(end, text.count))
    bytes += text[offsets].buffer
    sources += offsets.lazy.map { $0..<$0 + 1 }
  }

  /// What the source between the offsets stands for. Returns `end`, for the caller to go on from.
  @discardableResult
  mutating func append(decoded: some Sequence<UInt8>, _ start: Int, _ end: Int) -> Int {
    resume()
    for byte in decoded {
      bytes.append(byte)
      sources.append(start..<max(start, end))
    }
    return end
  }

  /// A `MaskByte`, for source that is no text.
  @discardableResult mutating func append(mask: UInt8, _ start: Int, _ end: Int) -> Int {
    append(decoded: CollectionOfOne(mask), start, end)
  }

  mutating func appendLineBreak(after line: Line) {
    if line.endsLine { append(decoded: "\n".utf8, line.end, line.end) }
  }

  /// A text that is whole.
  mutating func add(_ embedding: Embedding, _ text: Bytes, _ start: Int, _ end: Int) {
    open(embedding)
    append(text, start, end)
    close()
  }

  private mutating func resume() {
    if !isOpen { pieces.append(Piece(embedding: nil, start: bytes.count)) }
  }
}

// Backslash escapes, as C, JSON, YAML and Java's properties share them.
extension EmbeddedText {
  /// Decodes up to `closer` or the text's end, and returns that offset.
  mutating func appendUnescaped(_ text: Bytes, from start: Int, until closer: UInt8?) -> Int {
    let backslash = UInt8(ascii: "\\")
    var offset = start
    while true {
      let stop = text.firstOffset(of: backslash, or: closer ?? backslash, from: offset)
      append(text, offset, stop)
      guard text[stop] == backslash else { return stop }
      offset = appendEscape(at: stop, in: text)
    }
  }

  /// Returns the end of the escape that begins with the backslash at `start`.
  mutating func appendEscape(at start: Int, in text: Bytes) -> Int {
    let letter = text[start + 1]
    let end = min(start + 2, text.count)
    switch letter {
    case 0: return end
    case "n": return append(decoded: "\n".utf8, start, end)
    case "r": return append(decoded: "\r".utf8, start, end)
    case "t": return append(decoded: "\t".utf8, start, end)
    case "u", "U":
      let digitsEnd = text.prefix(start + 6).skipping(from: end, while: \.isHexDigit)
      // Half of a surrogate pair is no scalar, and no letter that a dictionary has.
      guard let scalar = text.scalar(numbered: end, digitsEnd, radix: 16), scalar.value >= 9 else {
        return append(mask: MaskByte.gap, start, digitsEnd)
      }
      return append(decoded: String(scalar).utf8, start, digitsEnd)
    case "a", "b", "e", "f", "v": return append(mask: MaskByte.gap, start, end)
    case _ where letter.isAlphanumeric: return append(mask: MaskByte.code, start, end)
    case 0x80...: return start + 1
    default: return append(decoded: CollectionOfOne(letter), start, end)
    }
  }
}
