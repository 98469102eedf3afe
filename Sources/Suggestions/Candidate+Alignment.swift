import LanguageModels
import Lexicon

extension Candidate {
  /// A word that was found by other means than the search, with its cheapest edits by weighted
  /// Damerau-Levenshtein alignment.
  ///
  /// - Complexity: The product of the two lengths.
  init(
    _ meant: [Letter], capitals listed: UInt32, wordCost: Cost, origin: Origin, for word: TypedWord,
    errors: ErrorModel
  ) {
    let typed = word.letters
    // Each has a boundary at both ends, so letter n is at n + 1.
    let meantClasses = [0] + meant.map(LetterClass.of) + [0]
    let typedClasses = [0] + typed.map(LetterClass.of) + [0]
    let width = typed.count + 1
    // The cheapest way to each pair of prefixes.
    var steps = [(cost: Cost, from: Int, edit: Edit?)](
      repeating: (.max / 2, 0, nil), count: (meant.count + 1) * width)
    steps[0].cost = 0
    for m in 0...meant.count {
      for t in 0...typed.count {
        let (here, x, y) = (m * width + t, meantClasses[m + 1], typedClasses[t + 1])
        func step(_ kind: Edit.Kind?, _ x: UInt8, _ y: UInt8, by meantCount: Int, _ typedCount: Int)
        {
          let edit = kind.map {
            Edit(
              $0, meant: x, typed: y, before: meantClasses[m],
              after: typedClasses[t + typedCount + 1])
          }
          let cost = steps[here].cost + (edit.map { errors.cost(of: $0) } ?? 0)
          let there = here + meantCount * width + typedCount
          if cost < steps[there].cost { steps[there] = (cost, here, edit) }
        }
        if m < meant.count { step(.omission, x, 0, by: 1, 0) }
        if t < typed.count { step(.insertion, 0, y, by: 0, 1) }
        guard m < meant.count, t < typed.count else { continue }
        if x == y {
          step(meant[m] == typed[t] ? nil : .accent, x, 0, by: 1, 1)
        } else {
          step(.substitution, x, y, by: 1, 1)
          if x == typedClasses[t + 2], y == meantClasses[m + 2], x != 0, y != 0 {
            step(.transposition, x, y, by: 2, 2)
          }
        }
      }
    }
    var edits: [Edit] = []
    var place = steps.count - 1
    let editCost = steps[place].cost
    while place > 0 {
      if let edit = steps[place].edit { edits.append(edit) }
      place = steps[place].from
    }
    let caseCost = listed & ~word.capitals == 0 ? 0 : Search.caseCost
    self.init(
      letters: meant, capitals: word.capitals(replacing: listed, roles: []), isName: listed != 0,
      origin: origin, edits: edits.reversed(), editCost: editCost, wordCost: wordCost,
      cost: editCost + wordCost + caseCost)
  }
}
