import Platform

/// The named inputs of a `Network`, in the order of its weights.
package protocol NetworkFeature: CaseIterable, RawRepresentable<String> {}

extension NetworkFeature {
  package static var names: [String] { allCases.map(\.rawValue) }
}

/// A multilayer perceptron that gives log odds: one hidden layer of rectified linear units.
@usableFromInline package struct Network: Sendable {
  /// Each about 1 in size. The last is always 1, for the bias.
  package typealias Inputs = SIMD64<Float>

  package static let hiddenCount = 24
  /// A row for each input, then the output's row.
  package static let weightCount = (Inputs.scalarCount + 1) * hiddenCount
  package static let outputRow = weightCount - hiddenCount

  package var weights: [Float]

  package init(weights: [Float]) { self.weights = weights }

  /// The table holds the weights as little-endian floats.
  package init(_ name: LanguagePack.TableName, in pack: LanguagePack, features: [String])
    throws(Failure)
  {
    guard features.count < Inputs.scalarCount else {
      throw Failure("\(name.rawValue) has room for \(Inputs.scalarCount - 1) features")
    }
    let table = try pack.weights(name, features: features, size: 4 * Self.weightCount)
    weights = (0..<Self.weightCount).map { Float(bitPattern: table.uint32(at: 4 * $0)) }
  }

  @inlinable package static func inputs<Feature>(_ features: [Feature], value: (Feature) -> Double)
    -> SIMD64<Float>
  {
    var inputs = SIMD64<Float>.zero
    for (index, feature) in features.enumerated() { inputs[index] = Float(value(feature)) }
    inputs[inputs.scalarCount - 1] = 1
    return inputs
  }

  package func logOdds(_ inputs: Inputs) -> Float {
    withUnsafeTemporaryAllocation(of: Float.self, capacity: Self.hiddenCount) {
      evaluate(inputs, hidden: $0)
    }
  }

  /// With the hidden units' sums before they are rectified, which training needs.
  package func logOdds(_ inputs: Inputs, hidden: inout [Float]) -> Float {
    precondition(hidden.count == Self.hiddenCount)
    return hidden.withUnsafeMutableBufferPointer { evaluate(inputs, hidden: $0) }
  }

  /// On buffers, since checked or SIMD arithmetic here is five to forty times as slow.
  @inline(__always)
  private func evaluate(_ inputs: Inputs, hidden: UnsafeMutableBufferPointer<Float>) -> Float {
    precondition(weights.count == Self.weightCount)
    hidden.initialize(repeating: 0)
    return weights.withUnsafeBufferPointer { weights in
      for input in 0..<Inputs.scalarCount where inputs[input] != 0 {
        let (value, row) = (inputs[input], input &* Self.hiddenCount)
        for unit in 0..<Self.hiddenCount { hidden[unit] += value * weights[row &+ unit] }
      }
      return (0..<Self.hiddenCount).reduce(0) {
        $0 + max(0, hidden[$1]) * weights[Self.outputRow &+ $1]
      }
    }
  }
}
