/// A hash of a word in any ASCII letter case, for tables that live in memory.
///
/// It is a type of its own so that it cannot be taken for a `FoldedHash`, which is slower, never
/// changes, and keys the shipped tables.
@usableFromInline package struct WordHash: Hashable, Sendable {
  @usableFromInline package let rawValue: UInt32

  /// Of the `count` bytes at `start`. It is quickest where `text` goes on past them.
  @inlinable @inline(__always) package init(in text: Bytes, at start: Int, count: Int) {
    let seed: UInt64 = 0xe703_7ed1_a0b4_28ff
    let lowerCase: UInt64 = 0x2020_2020_2020_2020
    rawValue = UInt32(
      truncatingIfNeeded: QuickHash.hash(
        in: text, at: start, count: count, seed: seed, setting: lowerCase))
  }

  @inlinable package init(_ word: Bytes) { self.init(in: word, at: 0, count: word.count) }

  @inlinable package init(_ word: String) { self = word.withBytes { WordHash($0) } }
}
