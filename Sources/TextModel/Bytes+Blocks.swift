#if arch(x86_64)
  import _Builtin_intrinsics.intel
#endif

/// Sixteen bytes that one SIMD instruction tests. Scanners skip most text a block at a time.
@usableFromInline package typealias Block = SIMD16<UInt8>
@usableFromInline package typealias BlockMask = SIMDMask<SIMD16<Int8>>

extension Block {
  @inlinable @inline(__always)
  package func equals(_ byte: UInt8) -> BlockMask { self .== Block(repeating: byte) }

  @inlinable @inline(__always)
  package func isWithin(_ first: UInt8, _ last: UInt8) -> BlockMask {
    (self &- Block(repeating: first)) .<= Block(repeating: last &- first)
  }

  @inlinable @inline(__always)
  package func isOne(of characters: StaticString) -> BlockMask {
    var mask = equals(characters.utf8Start[0])
    var index = 1
    while index < characters.utf8CodeUnitCount {
      mask .|= equals(characters.utf8Start[index])
      index &+= 1
    }
    return mask
  }
}

extension BlockMask {
  /// A bit for each byte, the first byte's lowest.
  @inlinable @inline(__always) package var bits: UInt64 {
    #if arch(x86_64)
      UInt64(UInt32(truncatingIfNeeded: _mm_movemask_epi8(unsafeBitCast(self, to: __m128i.self))))
    #else
      // A SWAR movemask: the product gathers one bit of each byte in its top byte.
      let (low, high) = unsafeBitCast(self, to: (UInt64, UInt64).self)
      let (pick, gather): (UInt64, UInt64) = (0x8040_2010_0804_0201, 0x0101_0101_0101_0101)
      return ((low.littleEndian & pick) &* gather) >> 56
        | (((high.littleEndian & pick) &* gather) >> 56) << 8
    #endif
  }
}

extension Bytes {
  /// The bytes from `offset`, with 0 for those outside the view.
  @inlinable @inline(__always)
  package func block(at offset: Int) -> Block {
    guard offset >= 0, offset <= count &- 16, let base = buffer.baseAddress else {
      return paddedBlock(at: offset)
    }
    return UnsafeRawPointer(base + offset).loadUnaligned(as: Block.self)
  }

  @usableFromInline @inline(never) func paddedBlock(at offset: Int) -> Block {
    var block = Block.zero
    withUnsafeMutableBytes(of: &block) { $0.copyBytes(from: self[offset..<offset + 16].buffer) }
    return block
  }

  /// A bit for each of the 64 bytes from `offset`, set where it matches.
  @inlinable @inline(__always)
  package func bits(at offset: Int, where matches: (Block) -> BlockMask) -> UInt64 {
    matches(block(at: offset)).bits | matches(block(at: offset &+ 16)).bits << 16
      | matches(block(at: offset &+ 32)).bits << 32 | matches(block(at: offset &+ 48)).bits << 48
  }

  /// The first offset from `start` whose byte matches, or `count`.
  @inlinable @inline(__always)
  package func firstOffset(from start: Int, where matches: (Block) -> BlockMask) -> Int {
    var offset = max(0, start)
    while offset <= count &- 16 {
      let bits = matches(block(at: offset)).bits
      if bits != 0 { return offset &+ bits.trailingZeroBitCount }
      offset &+= 16
    }
    guard offset < count else { return count }
    // The last block overlaps the one before, which is quicker than padding it.
    let blockStart = max(0, count &- 16)
    let bits = matches(block(at: blockStart)).bits &>> (offset &- blockStart)
    return min(count, offset &+ bits.trailingZeroBitCount)
  }

  @inlinable @inline(__always)
  package func firstOffset(of one: UInt8, or other: UInt8, from start: Int) -> Int {
    firstOffset(from: start) { $0.equals(one) .| $0.equals(other) }
  }

  @inlinable @inline(__always)
  package func firstOffset(of byte: UInt8, from start: Int) -> Int {
    firstOffset(from: start) { $0.equals(byte) }
  }
}

extension Bytes {
  package var isValidUTF8: Bool {
    // Validating makes a copy, which ASCII is spared.
    var end = 0
    while case let start = firstOffset(from: end, where: { $0.isWithin(0x80, 0xFF) }), start < count
    {
      end = firstOffset(from: start + 1024) { $0.isWithin(0, 0x7F) }
      if String(validating: self[start..<end].buffer, as: UTF8.self) == nil { return false }
    }
    return true
  }

  /// Whether `part`, which is not empty, stands anywhere in it.
  package func contains(_ part: Bytes) -> Bool {
    let (first, last, span) = (part[0], part[part.count - 1], part.count - 1)
    return stride(from: 0, to: count, by: Block.scalarCount).contains { start in
      // Two bytes rule out nearly every block at once.
      (block(at: start).equals(first) .& block(at: start + span).equals(last)).bits != 0
        && (start..<start + Block.scalarCount).contains {
          self[$0] == first && self[$0..<$0 + part.count].buffer.elementsEqual(part.buffer)
        }
    }
  }
}
