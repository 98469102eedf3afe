/// Hashes a word sixteen bytes at a time, so that its length costs no branch.
@usableFromInline package enum QuickHash {
  /// Of the `count` bytes at `start`. It is quickest where `text` goes on past them.
  @inlinable @inline(__always)
  package static func exact(in text: Bytes, at start: Int, count: Int, seed: UInt64) -> UInt64 {
    hash(in: text, at: start, count: count, seed: seed, setting: 0)
  }

  @inlinable @inline(__always)
  static func hash(in text: Bytes, at start: Int, count: Int, seed: UInt64, setting bits: UInt64)
    -> UInt64
  {
    var (hash, done) = (seed, 0)
    repeat {
      var (low, high) = unsafeBitCast(text.block(at: start &+ done), to: (UInt64, UInt64).self)
      let length = min(count &- done, 16)
      let lowLength = min(length, 8)
      low = (low.littleEndian | bits) & mask(bytes: lowLength)
      high = (high.littleEndian | bits) & mask(bytes: length &- lowLength)
      // No UTF-8 has the byte 0xff, so no word cancels the constant.
      let product = (low ^ hash).multipliedFullWidth(by: high ^ 0x9e37_79b9_7f4a_7cff)
      hash = product.high ^ product.low
      done &+= 16
    } while done < count
    return hash
  }

  /// In two shifts, since one cannot reach all 64 bits.
  @inlinable @inline(__always) static func mask(bytes count: Int) -> UInt64 {
    ~((UInt64.max &<< (4 &* count)) &<< (4 &* count))
  }
}
