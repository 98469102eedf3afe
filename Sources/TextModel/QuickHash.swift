/// Hashes sixteen bytes with one folded multiply, as wyhash does, so most words take no loop.
@usableFromInline package enum QuickHash {
  /// Of the `count` bytes at `start`. It is quickest where `text` goes on past them.
  @inlinable @inline(__always)
  package static func exact(in text: Bytes, at start: Int, count: Int, seed: UInt64) -> UInt64 {
    hash(in: text, at: start, count: count, seed: seed, setting: 0)
  }

  /// `bits` are set in each group of eight bytes, which can fold letter case.
  @inlinable @inline(__always)
  static func hash(in text: Bytes, at start: Int, count: Int, seed: UInt64, setting bits: UInt64)
    -> UInt64
  {
    var hash = seed
    var done = 0
    repeat {
      var (low, high) = unsafeBitCast(text.block(at: start &+ done), to: (UInt64, UInt64).self)
      let length = min(count &- done, 16)
      let lowLength = min(length, 8)
      low = (low.littleEndian | bits) & mask(bytes: lowLength)
      high = (high.littleEndian | bits) & mask(bytes: length &- lowLength)
      // The constant holds 0xff, which UTF-8 never does, so no word makes this factor 0.
      let product = (low ^ hash).multipliedFullWidth(by: high ^ 0x9e37_79b9_7f4a_7cff)
      hash = product.high ^ product.low
      done &+= 16
    } while done < count
    return hash
  }

  /// The low `count` bytes. It takes two shifts, since `&<< 64` would shift by 0.
  @inlinable @inline(__always) static func mask(bytes count: Int) -> UInt64 {
    ~((UInt64.max &<< (4 &* count)) &<< (4 &* count))
  }
}
