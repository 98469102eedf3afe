import TextModel

/// What is on record about strings that the dictionary rejects.
package struct SpellingRecord: Sendable {
  package enum Status: UInt8, Sendable {
    /// A rare word, a name, or a national or older variant, in some large word list.
    case attested = 1
    /// In `data/common-typos.txt`.
    case notorious
  }

  private let table: HashedTable

  init(_ table: ByteTable) { self.table = HashedTable(table) }

  package subscript(word: String) -> Status? {
    table[word: FoldedHash.of(word)].flatMap(Status.init)
  }
}
