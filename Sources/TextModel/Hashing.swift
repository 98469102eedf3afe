// Hashes that are the same in every process, so that files can keep them.
extension UInt64 {
  /// An avalanche mix in the manner of SplitMix64: each input bit affects every output bit.
  @inlinable @inline(__always) package var scrambled: UInt64 {
    let first = (self ^ self >> 32) &* 0x9e37_79b9_7f4a_7c15
    let second = (first ^ first >> 29) &* 0xbf58_476d_1ce4_e5b9
    return second ^ second >> 32
  }

  /// A hash of this and one more value.
  @inlinable @inline(__always) package func mixed(with value: some BinaryInteger) -> UInt64 {
    (self &* 0x2545_f491_4f6c_dd1d &+ UInt64(truncatingIfNeeded: value) &+ 1).scrambled
  }

  /// A Fletcher checksum: it detects damage, not tampering. It reads about 10 GB a second.
  package init(checksumOf bytes: UnsafeRawBufferPointer) {
    var (sum, sumOfSums): (UInt64, UInt64) = (0, 0)
    var offset = 0
    let wholeWords = bytes.count & ~7
    while offset < wholeWords {
      sum &+= bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
      sumOfSums &+= sum ^ sum >> 31
      offset += 8
    }
    self = bytes[offset...].reduce(sum.mixed(with: sumOfSums).mixed(with: bytes.count)) {
      $0.mixed(with: $1)
    }
  }
}
