/// Floats in groups that the compiler maps to any processor's registers.
///
/// Only adding, multiplying, dividing and comparing are done with them, in a fixed order, so that
/// all processors get the same bits.
typealias Vector = [Lanes]
typealias Lanes = SIMD16<Float>

extension Lanes {
  /// `pointwiseMax` and `clamped` mind NaNs, and are not vectorized.
  @inline(__always) func atLeast(_ other: Lanes) -> Lanes {
    var result = self
    for lane in indices { result[lane] = self[lane] > other[lane] ? self[lane] : other[lane] }
    return result
  }

  @inline(__always) func atMost(_ other: Lanes) -> Lanes {
    var result = self
    for lane in indices { result[lane] = self[lane] < other[lane] ? self[lane] : other[lane] }
    return result
  }

  @inline(__always) var rectified: Lanes { atLeast(.zero) }

  /// A Padé approximant, right to four places. It reaches 1 at the limit.
  @inline(__always) var tanh: Lanes {
    let limit = Lanes(repeating: 4.97)
    let x = atLeast(-limit).atMost(limit)
    let square = x * x
    let above: Lanes = ((square + 378) * square + 17325) * square + 135135
    let below: Lanes = ((square * 28 + 3150) * square + 62370) * square + 135135
    return x * above / below
  }

  @inline(__always) var sigmoid: Lanes { (self * 0.5).tanh * 0.5 + 0.5 }

  @inline(__always) var total: Float {
    let eight = lowHalf + highHalf
    let four = eight.lowHalf + eight.highHalf
    return (four[0] + four[2]) + (four[1] + four[3])
  }

  /// Adding 1.5 × 2^23 rounds a small float to a whole number, which its lowest 16 bits then hold.
  @inline(__always) var roundedBits: SIMD16<UInt32> {
    unsafeBitCast(self + Float(3 << 22), to: SIMD16<UInt32>.self)
  }
}

extension Vector {
  @inline(__always) init(groups count: Int, _ group: (Int) -> Lanes) {
    self.init(unsafeUninitializedCapacity: count) { buffer, initialized in
      for index in 0..<count { buffer.initializeElement(at: index, to: group(index)) }
      initialized = count
    }
  }

  /// `count` is a multiple of the lanes. The compiler vectorizes this loop better than conversions
  /// between SIMD types.
  @inline(__always) init(count: Int, _ element: (Int) -> Float) {
    self.init(unsafeUninitializedCapacity: count / Lanes.scalarCount) { buffer, initialized in
      let floats = UnsafeMutableRawBufferPointer(buffer)
      for index in 0..<count {
        floats.storeBytes(of: element(index), toByteOffset: 4 &* index, as: Float.self)
      }
      initialized = count / Lanes.scalarCount
    }
  }

  @inline(__always) func dot(_ other: (Int) -> Lanes) -> Float {
    var sum = Lanes.zero
    for index in indices { sum += self[index] * other(index) }
    return sum.total
  }
}
