import Platform

/// The named inputs of a `Network`, in the order of its weights.
package protocol NetworkFeature: CaseIterable, RawRepresentable<String> {}

extension NetworkFeature {
  package static var names: [String] { allCases.map(\.rawValue) }
}

/// A multilayer perceptron that gives log odds: one hidden layer of rectified linear units.
package struct Network: Sendable {
  /// Each about 1 in size. The last is always 1, for the bias.
  package typealias Inputs = SIMD32<Float>

  package static let hiddenCount = 24
  /// A row for each input, then the output's row, each as little-endian floats.
  package static let weightCount = (Inputs.scalarCount + 1) * hiddenCount

  package var weights: [Float]

  package init(weights: [Float]) { self.weights = weights }

  package init(_ name: LanguagePack.TableName, in pack: LanguagePack, features: [String])
    throws(Failure)
  {
    guard features.count < Inputs.scalarCount else {
      throw Failure("\(name.rawValue) has room for \(Inputs.scalarCount - 1) features")
    }
    let table = try pack.weights(name, features: features, size: 4 * Self.weightCount)
    weights = (0..<Self.weightCount).map { Float(bitPattern: table.uint32(at: 4 * $0)) }
  }

  package static func inputs(_ values: [Double]) -> Inputs {
    var inputs = Inputs.zero
    for (index, value) in values.enumerated() { inputs[index] = Float(value) }
    inputs[Inputs.scalarCount - 1] = 1
    return inputs
  }

  package func logOdds(_ inputs: Inputs) -> Float { logOdds(hidden: hiddenSums(inputs)) }

  /// Before they are rectified. Training needs them.
  package func hiddenSums(_ inputs: Inputs) -> SIMD32<Float> {
    var sums = SIMD32<Float>.zero
    for input in inputs.indices where inputs[input] != 0 {
      let (value, row) = (inputs[input], input * Self.hiddenCount)
      for unit in 0..<Self.hiddenCount { sums[unit] += value * weights[row + unit] }
    }
    return sums
  }

  package func logOdds(hidden sums: SIMD32<Float>) -> Float {
    let row = Self.weightCount - Self.hiddenCount
    return (0..<Self.hiddenCount).reduce(0) { $0 + max(0, sums[$1]) * weights[row + $1] }
  }
}
