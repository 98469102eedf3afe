/// A small neural network that gives the log odds of a slip: one hidden layer of rectifiers.
package struct Network: Sendable {
  /// Each about 1 in size. The last is always 1, for the bias.
  package typealias Inputs = SIMD32<Float>

  package static let hiddenCount = 24
  /// A row for each input, then the output's row, each as little-endian floats.
  package static let weightCount = (Inputs.scalarCount + 1) * hiddenCount

  private let table: ByteTable

  package init(_ table: ByteTable) { self.table = table }

  package func logOdds(_ inputs: Inputs) -> Float {
    guard table.bytes.count == 4 * Self.weightCount, let weights = table.bytes.baseAddress
    else { return 0 }
    return withUnsafeTemporaryAllocation(of: Float.self, capacity: Self.hiddenCount) { hidden in
      Self.evaluate(inputs, weights: weights.assumingMemoryBound(to: Float.self), hidden: hidden)
    }
  }

  /// Leaves the hidden layer's sums in `hidden`, which training needs.
  @inline(__always) package static func evaluate(
    _ inputs: Inputs, weights: UnsafePointer<Float>, hidden: UnsafeMutableBufferPointer<Float>
  ) -> Float {
    guard let sums = hidden.baseAddress else { return 0 }
    sums.initialize(repeating: 0, count: hiddenCount)
    var (row, input) = (weights, 0)
    while input < 32 {
      let value = inputs[input]
      var unit = 0
      while value != 0, unit < hiddenCount {
        sums[unit] += value * row[unit]
        unit += 1
      }
      (row, input) = (row + hiddenCount, input + 1)
    }
    var (result, unit): (Float, Int) = (0, 0)
    while unit < hiddenCount {
      result += max(0, sums[unit]) * row[unit]
      unit += 1
    }
    return result
  }
}

extension Network.Inputs {
  /// Fills the inputs in order.
  struct Writer {
    private(set) var inputs = Network.Inputs.zero
    private var count = 0

    init() { inputs[31] = 1 }

    mutating func add(_ value: Double) {
      inputs[count] = Float(value)
      count += 1
    }

    mutating func add(_ isTrue: Bool) { add(isTrue ? 1.0 : 0) }
  }
}
