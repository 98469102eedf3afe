import Lexicon

/// A character 4-gram model: how likely a string is as a new word or term.
package struct LetterModel: Sendable {
  /// The word's edge, a to z, and all other letters as one.
  package static let symbolCount = 28
  package static let cellCount = symbolCount * symbolCount * symbolCount * symbolCount

  private let costs: ByteTable

  init(_ table: ByteTable) { costs = table }

  /// Calls `body` with the place in the table of each letter, and of the word's end.
  package static func forEachCell(of letters: [Letter], _ body: (Int) -> Void) {
    var cell = 0
    for place in 0...letters.count {
      let letterClass = place < letters.count ? Int(LetterClass.of(letters[place])) : 0
      cell = cell % (symbolCount * symbolCount * symbolCount) * symbolCount
      cell += min(letterClass, symbolCount - 1)
      body(cell)
    }
  }

  package func cost(of letters: [Letter]) -> (total: Cost, worst: Cost) {
    var (total, worst) = (0, 0)
    Self.forEachCell(of: letters) {
      total += Cost(costs[$0])
      worst = max(worst, Cost(costs[$0]))
    }
    return (total, worst)
  }
}
