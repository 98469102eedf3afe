import Suggestions

/// A choice among options, of which the cheapest should be right: an example for a linear model.
struct Choice {
  struct Option {
    /// Its cost in nats while all weights are 0.
    var base: Double
    var features: [(weight: Int32, factor: Float)]
    var isRight: Bool
  }

  var options: [Option]
}

extension [Choice] {
  /// The weights that make the right options likeliest, by AdaGrad.
  ///
  /// `caution` pulls each weight towards 0, as the inverse variance of a normal prior.
  func fit(weightCount: Int, caution: Double) -> [Double] {
    var uses = [Double](repeating: 0, count: weightCount)
    for choice in self {
      for weight in Set(choice.options.flatMap { $0.features.map(\.weight) }) {
        uses[Int(weight)] += 1
      }
    }
    let pulls = uses.map { caution / Swift.max(1, $0) }
    var weights = [Double](repeating: 0, count: weightCount)
    var (squares, gradients) = (weights, weights)
    var isTouched = [Bool](repeating: false, count: weightCount)
    var generator = RepeatableGenerator()
    for rate in [0.3, 0.3, 0.3, 0.2, 0.2, 0.2, 0.1, 0.1, 0.05, 0.05] {
      for choice in shuffled(using: &generator) {
        let odds = Ranker.probabilities(
          costs: choice.options.map { option in
            option.features.reduce(option.base) { $0 + weights[Int($1.weight)] * Double($1.factor) }
          })
        let rightOdds = zip(choice.options, odds).reduce(1e-300) { $0 + ($1.0.isRight ? $1.1 : 0) }
        var touched: [Int] = []
        for (option, odds) in zip(choice.options, odds) {
          let error = (option.isRight ? odds / rightOdds : 0) - odds
          for (weight, factor) in option.features {
            let weight = Int(weight)
            if !isTouched[weight] { touched.append(weight) }
            isTouched[weight] = true
            gradients[weight] += error * Double(factor)
          }
        }
        for weight in touched {
          let gradient = gradients[weight] + pulls[weight] * weights[weight]
          squares[weight] += gradient * gradient
          weights[weight] -= rate * gradient / (squares[weight] + 0.3).squareRoot()
          (gradients[weight], isTouched[weight]) = (0, false)
        }
      }
    }
    return weights
  }
}
