import TextModel

/// Sixteen bytes that are tested at once. Most text is passed over in these.
typealias Block = SIMD16<UInt8>
typealias BlockMask = SIMDMask<SIMD16<Int8>>

extension Block {
  @inline(__always) func equals(_ byte: UInt8) -> BlockMask { self .== Block(repeating: byte) }

  @inline(__always) func isWithin(_ first: UInt8, _ last: UInt8) -> BlockMask {
    (self &- Block(repeating: first)) .<= Block(repeating: last &- first)
  }

  @inline(__always) func isOne(of characters: StaticString) -> BlockMask {
    var mask = equals(characters.utf8Start[0])
    var index = 1
    while index < characters.count {
      mask .|= equals(characters.utf8Start[index])
      index &+= 1
    }
    return mask
  }
}

extension BlockMask {
  @inline(__always) var halves: (low: UInt64, high: UInt64) {
    let (low, high) = unsafeBitCast(self, to: (UInt64, UInt64).self)
    return (low.littleEndian, high.littleEndian)
  }

  /// A bit for each byte, the first byte's lowest.
  @inline(__always) var bits: UInt64 {
    // The product gathers one bit of each byte in its top byte.
    let (pick, gather): (UInt64, UInt64) = (0x8040_2010_0804_0201, 0x0101_0101_0101_0101)
    return ((halves.low & pick) &* gather) >> 56
      | (((halves.high & pick) &* gather) >> 56) << 8
  }
}

extension Bytes {
  /// The bytes from `offset`, with 0 for those outside the view.
  @inline(__always) func block(at offset: Int) -> Block {
    guard offset >= 0, offset <= count &- 16, let base = buffer.baseAddress else {
      return paddedBlock(at: offset)
    }
    return UnsafeRawPointer(base + offset).loadUnaligned(as: Block.self)
  }

  @inline(never) private func paddedBlock(at offset: Int) -> Block {
    var block = Block.zero
    withUnsafeMutableBytes(of: &block) { $0.copyBytes(from: slice(offset, offset + 16).buffer) }
    return block
  }

  /// The first offset from `start` whose byte matches, or `count`.
  @inline(__always) func firstOffset(from start: Int, where matches: (Block) -> BlockMask) -> Int {
    var offset = max(0, start)
    while offset <= count &- 16 {
      let (low, high) = matches(block(at: offset)).halves
      if low | high != 0 {
        let (half, skipped) = low != 0 ? (low, 0) : (high, 8)
        return offset &+ skipped &+ (half.trailingZeroBitCount >> 3)
      }
      offset &+= 16
    }
    guard offset < count else { return count }
    // The last block overlaps the one before, which is quicker than padding it.
    let blockStart = max(0, count &- 16)
    let bits = matches(block(at: blockStart)).bits &>> (offset &- blockStart)
    return min(count, offset &+ bits.trailingZeroBitCount)
  }

  @inline(__always) func firstOffset(of one: UInt8, or other: UInt8, from start: Int) -> Int {
    firstOffset(from: start) { $0.equals(one) .| $0.equals(other) }
  }

  @inline(__always) func firstOffset(of byte: UInt8, from start: Int) -> Int {
    firstOffset(from: start) { $0.equals(byte) }
  }
}
