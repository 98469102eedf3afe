import TextModel

/// The control bytes that a scanner writes over what is not literal prose.
enum MaskByte {
  /// Code that is part of the token that it touches, as in `` `name`s ``.
  static let code: UInt8 = 1
  /// Something that ends a word and parts it from the next: an escape, a tag, a URL.
  static let gap: UInt8 = 2
  /// Markup that a reader does not see, such as emphasis.
  static let invisible: UInt8 = 3
  /// The rest of the source of a decoded letter, inside its word.
  static let padding: UInt8 = 4
  /// An opener whose closer has not been typed yet.
  static let unclosed: UInt8 = 5
}

/// A copy of a step's text, with the same offsets, in which scanners mask what is not prose.
/// Words are then split from it in one way for all file types. Writes outside it are dropped.
struct MaskedText {
  /// In bytes. Copying a few lines ahead saves a call for each line.
  private static let copyAhead = 256

  private let storage: UnsafeMutableBufferPointer<UInt8>
  private var count = 0
  private var copied = 0

  init(storage: UnsafeMutableBufferPointer<UInt8>) { self.storage = storage }

  @inline(__always) var bytes: Bytes {
    Bytes(UnsafeBufferPointer(start: storage.baseAddress, count: count))
  }

  /// Grows to `end`. It copies `text` ahead in large pieces, but shows nothing past `end`.
  @inline(__always) mutating func extend(to end: Int, copying text: Bytes) {
    if end > copied {
      let added = text.slice(copied, min(end + Self.copyAhead, storage.count))
      count = copied + added.count
      write(added, at: copied)
      copied = count
    }
    count = min(end, copied)
  }

  @inline(__always) func write(_ text: Bytes, at offset: Int) {
    guard offset >= 0, offset + text.count <= count else { return }
    _ = storage[offset...].update(fromContentsOf: text.buffer)
  }

  @inline(__always) func transform(_ start: Int, _ end: Int, _ change: (UInt8) -> UInt8) {
    var offset = max(0, start)
    let limit = min(end, count)
    while offset < limit {
      storage[offset] = change(storage[offset])
      offset &+= 1
    }
  }

  @inline(__always) func set(_ byte: UInt8, at offset: Int) {
    if offset >= 0, offset < count { storage[offset] = byte }
  }

  /// Masks all but the line breaks, and returns `end` for the caller to go on from.
  @discardableResult @inline(__always) func mask(_ maskByte: UInt8, _ start: Int, _ end: Int) -> Int
  {
    transform(start, end) { $0.isLineBreak ? $0 : maskByte }
    return end
  }

  @discardableResult @inline(__always) func blank(_ start: Int, _ end: Int) -> Int {
    mask(UInt8(ascii: " "), start, end)
  }

  /// Writes the scalars that the source between the offsets stands for.
  @discardableResult func decode(_ decoded: String, _ start: Int, _ end: Int) -> Int {
    guard decoded.utf8.count <= end - start, let first = decoded.unicodeScalars.first else {
      return mask(MaskByte.code, start, end)
    }
    let before = bytes[start - 1]
    let isInsideWord = (before.mayBeLetter || before == MaskByte.padding) && bytes[end].mayBeLetter
    let isLetter = first.properties.isAlphabetic || first.properties.isGraphemeExtend
    let joins = isLetter || first == "\u{AD}" || (isInsideWord && (first == "'" || first == "’"))
    guard joins || first == "'" || first == "’" else { return mask(MaskByte.gap, start, end) }
    mask(joins ? MaskByte.padding : MaskByte.invisible, start, end)
    for (index, byte) in decoded.utf8.enumerated() { set(byte, at: start + index) }
    return end
  }
}
