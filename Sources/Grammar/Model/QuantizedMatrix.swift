import AVX2Kernel
import CProcessor
import Platform

/// How products are summed. The sums are exact integers, so both ways give the same findings.
package enum Arithmetic: Sendable {
  case portable, avx2

  package static let fastest: Arithmetic = processor_has_avx2() ? .avx2 : .portable
}

/// A linear layer. Weights have seven bits and inputs eight, so two products fit in 16.
struct QuantizedMatrix: Sendable {
  /// The outputs that are summed together.
  private static let blockSize = 64
  private static let groupsInBlock = blockSize / Lanes.scalarCount

  private let arithmetic: Arithmetic
  private let inputCount: Int
  private let weights: Column<Int8>
  /// What each sum starts from. It undoes the 128 that makes the inputs unsigned.
  private let offsets: Column<Int32>
  private let scales: Column<Float>
  private let biases: Column<Float>

  init(_ sections: inout Sections, inputs: Int, outputs: Int, arithmetic: Arithmetic)
    throws(Failure)
  {
    (self.arithmetic, inputCount) = (arithmetic, inputs)
    weights = try sections.next(count: inputs * outputs)
    offsets = try sections.next(count: outputs)
    scales = try sections.next(count: offsets.count)
    biases = try sections.next(count: offsets.count)
  }

  func applied(to input: Vector) -> Vector {
    precondition(input.count * Lanes.scalarCount == inputCount)
    let count = offsets.count
    return withUnsafeTemporaryAllocation(of: SIMD16<UInt8>.self, capacity: input.count) { bytes in
      let step = Self.quantize(input, into: bytes)
      // Each sum is made in the place of the float that it becomes.
      return Vector(unsafeUninitializedCapacity: count / Lanes.scalarCount) { output, initialized in
        let sums = UnsafeMutableRawPointer(output.baseAddress!)
        sums.copyMemory(from: offsets.start, byteCount: 4 * count)
        for first in stride(from: 0, to: count, by: Self.blockSize) {
          addProducts(
            weights: weights.start + first * inputCount, inputs: bytes.baseAddress!,
            sums: sums + 4 * first)
        }
        let (scales, biases) = (scales.run(at: 0, count: count), biases.run(at: 0, count: count))
        for index in 0..<count {
          let sum = Float(sums.load(fromByteOffset: 4 &* index, as: Int32.self))
          let value = sum * (scales[index] * step) + biases[index]
          sums.storeBytes(of: value, toByteOffset: 4 &* index, as: Float.self)
        }
        initialized = count / Lanes.scalarCount
      }
    }
  }

  /// Returns what one unit of the bytes stands for.
  private static func quantize(
    _ input: Vector, into bytes: UnsafeMutableBufferPointer<SIMD16<UInt8>>
  ) -> Float {
    var largest = Lanes(repeating: 1e-6)
    for group in input { largest = largest.atLeast(group.atLeast(-group)) }
    let step = largest.indices.reduce(0) { max($0, largest[$1]) } / 127
    let factor = 1 / step
    for index in input.indices {
      let bits = (input[index] * factor + 128).roundedBits
      bytes.initializeElement(at: index, to: SIMD16(truncatingIfNeeded: bits))
    }
    return step
  }

  private func addProducts(
    weights: UnsafeRawPointer, inputs: UnsafeRawPointer, sums: UnsafeMutableRawPointer
  ) {
    #if arch(x86_64)
      if arithmetic == .avx2 {
        return addProductsWithAVX2(weights: weights, inputs: inputs, count: inputCount, sums: sums)
      }
    #endif
    for offset in stride(from: 0, to: inputCount, by: 4) {
      let four = SIMD16(repeating: inputs.loadUnaligned(fromByteOffset: offset, as: UInt32.self))
      let even = unsafeBitCast(four & 0x00ff_00ff, to: SIMD32<Int16>.self)
      let odd = unsafeBitCast(four &>> 8 & 0x00ff_00ff, to: SIMD32<Int16>.self)
      for group in 0..<Self.groupsInBlock {
        let both = weights.loadUnaligned(
          fromByteOffset: Self.blockSize &* (offset &+ group), as: SIMD32<Int16>.self)
        let products = ((both &<< 8) &>> 8) &* even &+ (both &>> 8) &* odd
        let pairs = unsafeBitCast(products, to: SIMD16<Int32>.self)
        let sum = sums.load(fromByteOffset: 64 &* group, as: SIMD16<Int32>.self)
        sums.storeBytes(
          of: sum &+ ((pairs &<< 16) &>> 16) &+ (pairs &>> 16), toByteOffset: 64 &* group,
          as: SIMD16<Int32>.self)
      }
    }
  }
}
