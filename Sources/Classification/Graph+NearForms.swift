import LanguageModels
import Lexicon

// Forms that a string nearly is, found by a walk that is far cheaper than a search.
extension WordIndex.Graph {
  /// An apostrophe stands for no more letters than in `s'posed`.
  private static let mostElidedLetters = 3

  /// Whether an apostrophe inside the word stands for some letters of a listed one, as in `ev'ry`.
  func isElided(_ letters: [Letter]) -> Bool {
    guard let mark = letters.firstIndex(of: .apostrophe), mark > 0, mark + 2 < letters.count,
      let start = node(after: letters[..<mark])
    else { return false }
    // In `do'nt` it is only out of place, though `dormant` would fit.
    let isMisplaced = [mark - 1, mark + 1].contains { place in
      var moved = letters
      moved.swapAt(mark, place)
      return ending(of: moved, roles: .word) != nil
    }
    let tail = letters[(mark + 1)...]
    let tailMask = tail.reduce(0 as UInt32) { $0 | 1 << (LetterClass.of($1) & 31) }
    func reachesTail(from node: Int, skipping most: Int) -> Bool {
      edges(from: node).contains { edge in
        guard tailMask & ~edge.mask == 0 else { return false }
        let end = tail.reduce(Optional(edge.node)) { node, letter in
          node.flatMap { self.edge(from: $0, along: letter)?.node }
        }
        return end.flatMap { ending(at: $0, roles: .word) } != nil
          || most > 1 && reachesTail(from: edge.node, skipping: most - 1)
      }
    }
    return !isMisplaced && reachesTail(from: start, skipping: Self.mostElidedLetters)
  }

  /// Whether accents make a common word of it, as of the term `dia` in Spanish.
  func hasCommonAccented(_ letters: ArraySlice<Letter>, from node: Int? = nil) -> Bool {
    guard let letter = letters.first else {
      return node.flatMap { ending(at: $0, roles: .word) }.map {
        $0.capitals == 0 && Cost($0.cost) < Thresholds.commonAccentedCost
      } == true
    }
    return edges(from: node ?? root).contains {
      $0.letterClass == LetterClass.of(letter)
        && hasCommonAccented(letters.dropFirst(), from: $0.node)
    }
  }

  private func edges(from node: Int) -> [WordIndex.Edge] {
    sequence(first: node) { self[$0].isLast ? nil : $0 + 1 }.map { self[$0] }.filter {
      !$0.isEnding
    }
  }
}
