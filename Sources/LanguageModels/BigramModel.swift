import TextModel

/// How likely words and pairs of words are.
///
/// Words are `FoldedHash` values, with `'` as apostrophe. A call takes tens of nanoseconds.
package struct BigramModel: Sendable {
  /// Stands for the word before a sentence's first.
  package static let sentenceStart = FoldedHash.of("<s>")
  /// Stands for the second word of every pair that is not listed.
  package static let anyWord: UInt32 = 0

  /// Just past the rarest word that is listed.
  private static let unlistedCost = 22.0

  private let words: HashedTable
  private let pairs: HashedTable

  init(_ words: ByteTable, _ pairs: ByteTable) {
    self.words = HashedTable(words)
    self.pairs = HashedTable(pairs)
  }

  /// The negative natural logarithm of the word's probability.
  package func cost(of word: UInt32) -> Double {
    words[word: word].map { Cost($0).nats } ?? Self.unlistedCost
  }

  /// Pointwise mutual information: the natural logarithm of how much likelier `second` is after
  /// `first` than elsewhere. It is 0 where nothing is known about `first`.
  package func affinity(_ first: UInt32, _ second: UInt32) -> Double {
    let value = pairs[HashedTable.key(first, second)] ?? pairs[HashedTable.key(first, Self.anyWord)]
    return Cost(Int8(bitPattern: value ?? 0)).nats
  }
}
