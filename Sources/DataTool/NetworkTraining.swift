import Correction

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// One example for a `Network`.
struct Judgement {
  var inputs: Network.Inputs
  /// The probability that it is a slip.
  var target: Float
}

extension [Judgement] {
  /// The table of a network fitted by gradient descent, with a falling rate.
  func fit() -> [UInt8] {
    var generator = RepeatableGenerator()
    var weights = (0..<Network.weightCount).map { _ in
      Float.random(in: -0.2...0.2, using: &generator)
    }
    var hidden = [Float](repeating: 0, count: Network.hiddenCount)
    let outputRow = Network.weightCount - Network.hiddenCount
    for rate: Float in [0.01, 0.01, 0.005, 0.003, 0.002, 0.001, 0.0005, 0.0002] {
      for index in indices.shuffled(using: &generator) {
        let example = self[index]
        let logOdds = hidden.withUnsafeMutableBufferPointer {
          Network.evaluate(example.inputs, weights: weights, hidden: $0)
        }
        let step = rate * (example.target - 1 / (1 + exp(-logOdds)))
        for unit in hidden.indices where hidden[unit] > 0 {
          let unitStep = step * weights[outputRow + unit]
          weights[outputRow + unit] += step * hidden[unit]
          for input in example.inputs.indices {
            weights[input * Network.hiddenCount + unit] += unitStep * example.inputs[input]
          }
        }
      }
    }
    return weights.withUnsafeBytes([UInt8].init)
  }
}
