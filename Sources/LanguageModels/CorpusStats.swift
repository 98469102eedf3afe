/// What the mined projects and the wider word lists say about a word, packed in a byte.
package struct CorpusStats: Hashable, Sendable {
  package enum Label: UInt8, Sendable {
    case undecided
    /// In a list of rare English words that the dictionary leaves out.
    case rareWord
    /// In the technical vocabulary.
    case term
    /// A mistake, however many make it.
    case commonTypo
  }

  package var label = Label.undecided
  /// From 0 to 7: how many projects have it as a word, and as part of an identifier.
  package var proseLevel: UInt8 = 0
  package var identifierLevel: UInt8 = 0

  package init() {}

  package init(projects: Int, identifierProjects: Int, label: Label) {
    // Words of a single project get level 0: it proves nothing, and they would triple the table.
    func level(_ count: Int) -> UInt8 { UInt8([2, 3, 4, 6, 12, 30, 100].count { count >= $0 }) }
    (proseLevel, identifierLevel) = (level(projects), level(identifierProjects))
    self.label = label
  }

  /// Whether several projects write it in prose, and it is no known typo.
  package var isInUse: Bool { proseLevel > 0 && label != .commonTypo }

  package init(byte: UInt8) {
    label = Label(rawValue: byte >> 6) ?? .undecided
    (proseLevel, identifierLevel) = (byte >> 3 & 7, byte & 7)
  }

  package var byte: UInt8 { label.rawValue << 6 | proseLevel << 3 | identifierLevel }
}
