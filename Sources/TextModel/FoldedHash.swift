/// A hash of a word that ignores ASCII letter case: FNV-1a with another multiplier.
///
/// The shipped tables are keyed by it, so a change means training them all again.
@usableFromInline package struct FoldedHash {
  @usableFromInline var state: UInt64 = 0xcbf2_9ce4_8422_2325

  @inlinable package init() {}

  @inlinable package mutating func add(_ byte: UInt8) {
    state = (state ^ UInt64(byte | 0x20)) &* 0x9e37_79b9_7f4a_7c15
  }

  @inlinable package var value: UInt32 { UInt32(truncatingIfNeeded: state >> 32) }

  @inlinable package static func of(_ word: Bytes) -> UInt32 {
    var hash = FoldedHash()
    for byte in word.buffer { hash.add(byte) }
    return hash.value
  }
}
