/// Hashes a word sixteen bytes at a time, so that its length costs no branch.
///
/// It is for tables that live in memory. The shipped tables are keyed by `FoldedHash`.
public enum QuickHash {
  /// Of the `count` bytes at `start`. It is quickest where `text` goes on past them.
  @inlinable @inline(__always)
  public static func exact(in text: Bytes, at start: Int, count: Int, seed: UInt64) -> UInt64 {
    hash(in: text, at: start, count: count, seed: seed, setting: 0)
  }

  /// The same in any ASCII letter case.
  @inlinable @inline(__always)
  public static func folded(in text: Bytes, at start: Int, count: Int) -> UInt32 {
    let (seed, lowerCase): (UInt64, UInt64) = (0xe703_7ed1_a0b4_28ff, 0x2020_2020_2020_2020)
    let hash = hash(in: text, at: start, count: count, seed: seed, setting: lowerCase)
    return UInt32(truncatingIfNeeded: hash)
  }

  @inlinable public static func folded(_ word: String) -> UInt32 {
    word.withBytes { folded(in: $0, at: 0, count: $0.count) }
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
