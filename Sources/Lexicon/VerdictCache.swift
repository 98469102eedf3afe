import Platform
import Synchronization
import TextModel

/// What a dictionary said about each word, in a fixed table that all threads share without locks.
///
/// A slot holds 62 bits of the word's hash and the answer, so no word is stored or compared. With a
/// random seed, a false match takes some 10^17 look-ups.
package struct VerdictCache: ~Copyable, @unchecked Sendable {
  package enum Standing: UInt64 {
    case accepted
    /// In a script that the dictionary is not written in.
    case uncovered
    /// Rejected, but in the technical vocabulary.
    case term
    case rejected
  }

  /// 1 MB, for three times the distinct words in the comments of a million lines of code.
  private static let slotCount = 1 << 17
  /// One cache line.
  private static let bucketSize = 8

  private let slots: UnsafeMutablePointer<Atomic<UInt64>>
  private let seed = UInt64.random(in: 0...UInt64.max)

  package init() {
    // calloc leaves pages untouched until they are used.
    slots = calloc(Self.slotCount, 8).bindMemory(to: Atomic<UInt64>.self, capacity: Self.slotCount)
  }

  deinit { free(slots) }

  package func key(of word: Bytes) -> UInt64 {
    var hash = seed
    for byte in word.buffer { hash = (hash ^ UInt64(byte)) &* 0x9e37_79b9_7f4a_7c15 }
    let product = hash.multipliedFullWidth(by: 0xd6e8_feb8_6659_fd93)
    return (product.high ^ product.low) & ~3 | 1 << 63
  }

  package func standing(forKey key: UInt64) -> Standing? {
    let bucket = bucket(for: key)
    for index in 0..<Self.bucketSize {
      let slot = bucket[index].load(ordering: .relaxed)
      if slot & ~3 == key { return Standing(rawValue: slot & 3) }
      if slot == 0 { break }
    }
    return nil
  }

  /// A full bucket forgets one word, which costs only a second question to the dictionary.
  package func remember(_ standing: Standing, forKey key: UInt64) {
    let bucket = bucket(for: key)
    let free = (0..<Self.bucketSize).first { bucket[$0].load(ordering: .relaxed) == 0 }
    let index = free ?? Int(truncatingIfNeeded: key >> 40) & (Self.bucketSize - 1)
    bucket[index].store(key | standing.rawValue, ordering: .relaxed)
  }

  private func bucket(for key: UInt64) -> UnsafeMutablePointer<Atomic<UInt64>> {
    slots + (Int(truncatingIfNeeded: key) & (Self.slotCount - Self.bucketSize))
  }
}
