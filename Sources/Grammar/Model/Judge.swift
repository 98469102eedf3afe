import LanguageModels
import Platform

/// A logistic regression that turns the evidence on an edit into the log odds that it mends a
/// mistake. A hidden layer did no better: false alarms to learn from are few.
struct Judge: Sendable {
  /// Only so many tokens are told apart. The vocabulary has the common ones first.
  private static let distinctTokens = 160

  private let measureWeights: Column<Float>
  private let kindWeights: Column<Float>
  /// For each token in each of the roles of `Evidence.tokens`.
  private let tokenWeights: Column<Float>
  private let thresholds: Column<Float>

  init(_ table: ByteTable) throws(Failure) {
    var sections = Sections(table, named: "sentence-judge")
    measureWeights = try sections.next(count: Evidence.Measure.allCases.count)
    kindWeights = try sections.next(count: MistakeKind.allCases.count)
    tokenWeights = try sections.next(count: 4 * Self.distinctTokens)
    thresholds = try sections.next(count: 3)
    try sections.finish()
  }

  var likely: Float { thresholds[0] }
  func sure(inProse: Bool) -> Float { thresholds[inProse ? 1 : 2] }

  func score(_ evidence: Evidence) -> Float {
    var score = kindWeights[evidence.kindNumber]
    for (index, value) in evidence.measures.enumerated() { score += measureWeights[index] * value }
    for (role, number) in evidence.tokens.enumerated() {
      score += tokenWeights[role * Self.distinctTokens + min(Int(number), Self.distinctTokens - 1)]
    }
    return score
  }
}
