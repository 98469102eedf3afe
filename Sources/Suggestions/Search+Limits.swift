import LanguageModels

extension Search {
  /// How hard to look. Effort is counted in nodes, so that results never depend on the clock.
  package struct Limits: Sendable {
    package var mostEdits: Int
    /// Candidates that cost this much more than the best are not wanted.
    package var margin: Cost
    /// The margin for candidates with more edits than those found so far.
    package var rivalMargin: Cost
    /// No candidate may cost more.
    package var ceiling: Cost
    package var mostVisits: Int
    /// Whether a word that needs several edits may start with another letter.
    package var doubtsFirstLetter = true

    /// For the best candidate alone, and only if it starts as typed or takes a single edit.
    package static func bestOnly(mostEdits: Int, ceiling: Cost, mostVisits: Int) -> Limits {
      Limits(
        mostEdits: mostEdits, margin: 0, rivalMargin: -Cost.perNat, ceiling: ceiling,
        mostVisits: mostVisits, doubtsFirstLetter: false)
    }

    /// For guesses: a candidate at the margin has a chance of about 1 in 400.
    package static let guessing = Limits(
      mostEdits: 4, margin: 6 * .perNat, rivalMargin: 3 * .perNat, ceiling: 52 * .perNat,
      mostVisits: 5000)
    /// For near words only.
    package static let quick = Limits(
      mostEdits: 2, margin: 5 * .perNat, rivalMargin: 0, ceiling: 32 * .perNat, mostVisits: 400)
    /// For every word that is one edit away.
    package static let oneEdit = Limits(
      mostEdits: 1, margin: 30 * .perNat, rivalMargin: 0, ceiling: 60 * .perNat, mostVisits: 400)
    /// For when the right word may well not be among the cheapest.
    package static let wide = Limits(
      mostEdits: 5, margin: 12 * .perNat, rivalMargin: 12 * .perNat, ceiling: 60 * .perNat,
      mostVisits: 30_000)
  }
}
