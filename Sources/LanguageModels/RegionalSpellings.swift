/// Words that British and American English spell differently.
package struct RegionalSpellings: Sendable {
  private let table: HashedTable

  init(_ table: ByteTable) { self.table = HashedTable(table) }

  /// Whether one side of the Atlantic rejects the word.
  package func contains(_ word: UInt32) -> Bool {
    table[word: word] == Self.check(word)
  }

  package func areTwins(_ first: UInt32, _ second: UInt32) -> Bool {
    table[HashedTable.key(first, second)] == Self.check(first)
  }

  /// Eight more bits of the key, kept as the value.
  package static func check(_ word: UInt32) -> UInt8 { UInt8(truncatingIfNeeded: word) }
}
