import TextModel

@inline(__always) func == (byte: UInt8, character: Unicode.Scalar) -> Bool {
  UInt32(byte) == character.value
}
@inline(__always) func != (byte: UInt8, character: Unicode.Scalar) -> Bool {
  UInt32(byte) != character.value
}
@inline(__always) func ~= (character: Unicode.Scalar, byte: UInt8) -> Bool {
  UInt32(byte) == character.value
}

/// ASCII classes. They run for each byte and stay in hex: in a debug build a character is a call.
extension UInt8 {
  @inlinable @inline(__always) package var isLower: Bool { self &- 0x61 < 26 }
  @inlinable @inline(__always) package var isUpper: Bool { self &- 0x41 < 26 }
  @inline(__always) var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
  @inlinable @inline(__always) package var isDigit: Bool { self &- 0x30 < 10 }
  @inline(__always) var isHexDigit: Bool { isDigit || (self | 0x20) &- 0x61 < 6 }
  @inline(__always) var isAlphanumeric: Bool { isLetter || isDigit }
  @inline(__always) var isNameByte: Bool { isAlphanumeric || self == 0x5F }
  @inline(__always) var isBlank: Bool { self == 0x20 || self == 0x09 }
  @inline(__always) var isLineBreak: Bool { self == 0x0A || self == 0x0D }
  /// A space, or one of the five controls from tab to carriage return.
  @inline(__always) var isSpace: Bool { self == 0x20 || self &- 0x09 < 5 }
  /// White space, or the 0 that stands beyond a view's edge.
  @inline(__always) var isSpaceOrEdge: Bool { isSpace || self == 0 }
  /// An ASCII letter, or a byte of a scalar that may be a letter.
  @inline(__always) var mayBeLetter: Bool { isLetter || self >= 0x80 }
  var isPunctuation: Bool { self > 0x20 && self < 0x7F && !isAlphanumeric }

  @inline(__always) func isOne(of characters: StaticString) -> Bool {
    let bytes = characters.utf8Start
    var index = 0
    while index < characters.utf8CodeUnitCount {
      if bytes[index] == self { return true }
      index &+= 1
    }
    return false
  }

  /// The bracket that closes this one; any other byte closes itself.
  var mirrored: UInt8 { self == "(" ? UInt8(ascii: ")") : isOne(of: "[{<") ? self + 2 : self }
}

extension StaticString {
  @inline(__always) var count: Int { utf8CodeUnitCount }
  @inline(__always) var bytes: Bytes { Bytes(UnsafeBufferPointer(start: utf8Start, count: count)) }
}

/// Offsets come in pairs, not as `Range`, whose initializer traps on a reversed pair.
extension Bytes {
  /// How far an opener looks for its closer. It is longer than real inline markup, and it keeps the
  /// time linear on a text of nothing but openers.
  static let reach = 500
  /// Inline markup nests no deeper, so a run of openers is given up at once.
  private static let deepestBrackets = 8

  @inline(__always) func slice(_ start: Int, _ end: Int) -> Bytes { self[start..<max(start, end)] }
  @inline(__always) func prefix(_ end: Int) -> Bytes {
    Bytes(UnsafeBufferPointer(start: buffer.baseAddress, count: max(0, min(end, count))))
  }

  @inline(__always) func has(_ literal: StaticString, at offset: Int) -> Bool {
    let bytes = literal.utf8Start
    var index = 0
    while index < literal.count {
      if self[offset &+ index] != bytes[index] { return false }
      index &+= 1
    }
    return true
  }

  func hasIgnoringCase(_ literal: StaticString, at offset: Int) -> Bool {
    (0..<literal.count).allSatisfy { self[offset + $0] | 0x20 == literal.utf8Start[$0] | 0x20 }
  }

  func equals(_ literal: StaticString) -> Bool { count == literal.count && has(literal, at: 0) }

  /// The end of the run that begins at `start`.
  @inline(__always) func skipping(from start: Int, while isInRun: (UInt8) -> Bool) -> Int {
    var offset = start
    while offset < count, isInRun(self[offset]) { offset &+= 1 }
    return offset
  }

  /// The start of the run that ends at `end`, not before `floor`.
  @inline(__always)
  func skippingBack(from end: Int, to floor: Int, while isInRun: (UInt8) -> Bool) -> Int {
    var offset = end
    while offset > floor, isInRun(self[offset &- 1]) { offset &-= 1 }
    return offset
  }

  @inline(__always) func skippingBlanks(from start: Int) -> Int {
    skipping(from: start) { $0.isBlank }
  }

  @inline(__always) func lineEnd(from start: Int) -> Int {
    firstOffset(of: UInt8(ascii: "\n"), or: UInt8(ascii: "\r"), from: start)
  }

  /// Where `literal` next begins, if that is `within` so many bytes.
  @inline(__always) func find(_ literal: StaticString, from start: Int, within distance: Int? = nil)
    -> Int?
  {
    let window = distance.map { prefix(start + $0) } ?? self
    let first = literal.bytes[0]
    var offset = window.firstOffset(of: first, from: start)
    while offset < window.count {
      if has(literal, at: offset) { return offset }
      offset = window.firstOffset(of: first, from: offset + 1)
    }
    return nil
  }

  /// The offset after the bracket that closes the one at `start`, if that is within reach.
  func bracketEnd(from start: Int) -> Int? {
    let (opener, closer) = (self[start], self[start].mirrored)
    let window = prefix(start + Self.reach)
    var depth = 1
    var offset = start
    while depth > 0 {
      offset = window.firstOffset(of: opener, or: closer, from: offset + 1)
      if offset >= window.count || depth > Self.deepestBrackets { return nil }
      depth += self[offset] == closer ? -1 : 1
    }
    return offset + 1
  }

  /// The scalar at `offset` and its length, or nil where the UTF-8 is invalid.
  func scalar(at offset: Int) -> (value: Unicode.Scalar, length: Int)? {
    var bytes = slice(offset, offset + 4).buffer.makeIterator()
    var parser = Unicode.UTF8.ForwardParser()
    guard case .valid(let encoded) = parser.parseScalar(from: &bytes) else { return nil }
    return (Unicode.UTF8.decode(encoded), encoded.count)
  }

  /// The scalar whose code point is written between the offsets.
  func scalar(numbered start: Int, _ end: Int, radix: Int) -> Unicode.Scalar? {
    UInt32(slice(start, end).string, radix: radix).flatMap(Unicode.Scalar.init)
  }
}
