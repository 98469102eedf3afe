import TextModel

/// A text of one type inside a file of another: a notebook's cell, a message, a template's body.
struct Embedding: Equatable, Sendable {
  var type: FileType
  /// How its file writes it, innermost first.
  var encodings = Escaping.Encodings()
  /// The language that the file gives it. No dictionary need be there for that.
  var language: String?
  /// From 1, in a notebook.
  var cell: Int?

  static func message(in language: String?, _ encodings: Escaping.Encoding...) -> Embedding {
    Embedding(type: .message, encodings: Escaping.Encodings(encodings), language: language)
  }

  /// A remark for translators or for programmers.
  static func note(_ encodings: Escaping.Encoding...) -> Embedding {
    Embedding(type: .note, encodings: Escaping.Encodings(encodings))
  }

  /// What a translation was made from. It is not checked there, but vouches for the terms in it.
  static let original = Embedding(type: .opaque)
}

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
    for offset in start..<max(start, min(end, text.count)) {
      bytes.append(text[offset])
      sources.append(offset..<offset + 1)
    }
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

extension Bytes {
  /// The next `closer` that no backslash escapes, or `count`.
  func unescapedOffset(of closer: UInt8, from start: Int) -> Int {
    var offset = firstOffset(of: closer, or: UInt8(ascii: "\\"), from: start)
    while self[offset] == "\\" {
      offset = firstOffset(of: closer, or: UInt8(ascii: "\\"), from: offset + 2)
    }
    return offset
  }
}
