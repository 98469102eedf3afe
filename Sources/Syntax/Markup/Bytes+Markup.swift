import TextModel

extension Bytes {
  /// The bytes of the run that begins at `start`.
  @inline(__always) func run(from start: Int, while isInRun: (UInt8) -> Bool) -> Bytes {
    slice(start, skipping(from: start, while: isInRun))
  }

  /// The `key` of `key = "value"`, whose value or equals sign is at `end`.
  @inline(__always) func key(before end: Int, to floor: Int, while isInKey: (UInt8) -> Bool)
    -> Bytes
  {
    let keyEnd = skippingBack(from: end, to: floor) { $0.isBlank || $0 == "=" }
    return slice(skippingBack(from: keyEnd, to: floor, while: isInKey), keyEnd)
  }

  /// Whether an odd number of backslashes, none before `floor`, ends at `offset`.
  func isEscaped(at offset: Int, floor: Int) -> Bool {
    (offset - skippingBack(from: offset, to: floor) { $0 == "\\" }) % 2 == 1
  }

  /// The width of a margin, in which a tab counts as eight.
  var columnCount: Int { count + 7 * buffer.count { $0 == "\t" } }

  /// The next `closer` that no backslash escapes, or `count`.
  func unescapedOffset(of closer: UInt8, from start: Int) -> Int {
    var offset = firstOffset(of: closer, or: UInt8(ascii: "\\"), from: start)
    while self[offset] == "\\" {
      offset = firstOffset(of: closer, or: UInt8(ascii: "\\"), from: offset + 2)
    }
    return offset
  }
}
