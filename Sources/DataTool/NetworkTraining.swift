import LanguageModels
import Platform

/// One example for a `Network`.
struct Example {
  var inputs: Network.Inputs
  /// The probability that it is a slip.
  var target: Float
}

extension [Example] {
  /// A text has typos of its own, about one for every `seededPerNatural` seeded. A first fit says
  /// how likely each unseeded word is one of them, and the second takes that as its target.
  func fitAllowingForTypos(seededPerNatural: Float) -> Network {
    let network = fit()
    return map {
      let typoShare = Swift.min(1, exp(network.logOdds($0.inputs)) / seededPerNatural)
      return Example(inputs: $0.inputs, target: Swift.max($0.target, typoShare))
    }.fit()
  }

  /// A network fitted by stochastic gradient descent, with a falling rate.
  func fit() -> Network {
    var generator = RepeatableGenerator()
    var network = Network(
      weights: (0..<Network.weightCount).map { _ in Float.random(in: -0.2...0.2, using: &generator)
      })
    var hidden = [Float](repeating: 0, count: Network.hiddenCount)
    for rate: Float in [0.01, 0.01, 0.005, 0.003, 0.002, 0.001, 0.0005, 0.0002] {
      for index in indices.shuffled(using: &generator) {
        let example = self[index]
        let logOdds = network.logOdds(example.inputs, hidden: &hidden)
        let step = rate * (example.target - 1 / (1 + exp(-logOdds)))
        for unit in hidden.indices where hidden[unit] > 0 {
          let unitStep = step * network.weights[Network.outputRow + unit]
          network.weights[Network.outputRow + unit] += step * hidden[unit]
          for input in example.inputs.indices where example.inputs[input] != 0 {
            network.weights[input * Network.hiddenCount + unit] += unitStep * example.inputs[input]
          }
        }
      }
    }
    return network
  }
}

extension Network {
  var tableBytes: [UInt8] { weights.withUnsafeBytes([UInt8].init) }
}
