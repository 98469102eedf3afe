/// What the mined projects and the wider word lists say about a word, packed in a byte.
package struct Usage: Hashable, Sendable {
  package enum Standing: UInt8, Sendable {
    case undecided
    /// In a list of rare English words that the dictionary leaves out.
    case rareWord
    /// In the technical vocabulary.
    case term
    /// A mistake, however many make it.
    case commonTypo
  }

  package var standing = Standing.undecided
  /// From 0 to 7: how many projects have it as a word, and as part of an identifier.
  package var proseLevel: UInt8 = 0
  package var identifierLevel: UInt8 = 0

  package init() {}

  package init(projects: Int, identifierProjects: Int, standing: Standing) {
    // One witness is none, and listing those words would triple the table.
    func level(_ count: Int) -> UInt8 { UInt8([2, 3, 4, 6, 12, 30, 100].count { count >= $0 }) }
    (proseLevel, identifierLevel) = (level(projects), level(identifierProjects))
    self.standing = standing
  }

  package init(byte: UInt8) {
    standing = Standing(rawValue: byte >> 6) ?? .undecided
    (proseLevel, identifierLevel) = (byte >> 3 & 7, byte & 7)
  }

  package var byte: UInt8 { standing.rawValue << 6 | proseLevel << 3 | identifierLevel }
}

/// How likely a string is as a new English word or term, letter by letter after the three before.
package struct LetterModel: Sendable {
  /// The word's edge, a to z, and all other letters as one.
  package static let symbolCount = 28

  private let costs: ByteTable

  package init(_ tables: Tables) { costs = tables["letters-en"] }

  /// Calls `body` with the place in the table of each letter, and of the word's end.
  package static func forEachCell(of letters: [UInt16], _ body: (Int) -> Void) {
    var cell = 0
    for place in 0...letters.count {
      let letterClass = place < letters.count ? Int(LetterClass.of(letters[place])) : 0
      cell = cell % (symbolCount * symbolCount * symbolCount) * symbolCount
      cell += min(letterClass, symbolCount - 1)
      body(cell)
    }
  }

  package func cost(of letters: [UInt16]) -> (total: Cost, worst: Cost) {
    var (total, worst) = (0, 0)
    Self.forEachCell(of: letters) {
      total += Cost(costs[$0])
      worst = max(worst, Cost(costs[$0]))
    }
    return (total, worst)
  }
}
