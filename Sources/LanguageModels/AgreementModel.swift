import Lexicon
import TextModel

/// How well two neighboring words go together, in a language with too little text for a model of
/// pairs. Their endings carry most of it, since those agree in gender, number and case.
package struct AgreementModel: Sendable {
  /// A word as the model sees it.
  package struct Keys: Sendable {
    private static let endingLength = 2

    package let word: UInt32
    package let ending: UInt32

    package init(_ letters: some BidirectionalCollection<Letter>) {
      word = FoldedHash.of(letters: letters)
      ending = FoldedHash.of(letters: [.hyphen] + letters.suffix(Self.endingLength))
    }

    /// Its pairs with the next word: whole or by its ending, and the same for that one.
    package func pairs(with next: Keys) -> [(UInt32, UInt32)] {
      [(word, next.word), (word, next.ending), (ending, next.word), (ending, next.ending)]
    }
  }

  private let table: HashedTable

  init(_ table: ByteTable) { self.table = HashedTable(table) }

  /// The pointwise mutual information of each of their `pairs`, in nats; 0 where it is not known.
  package func affinities(_ first: Keys, _ second: Keys) -> [Double] {
    first.pairs(with: second).map {
      table[HashedTable.key($0, $1)].map { Cost(Int8(bitPattern: $0)).nats } ?? 0
    }
  }
}
