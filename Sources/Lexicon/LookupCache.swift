import Synchronization
import TextModel

/// What a speller says about a word.
@usableFromInline package enum LookupResult: UInt8, Sendable {
  case accepted
  /// In a script that the dictionary is not written in.
  case uncovered
  /// Rejected, but in the technical vocabulary.
  case term
  case rejected

  @inlinable package var isAccepted: Bool { if case .accepted = self { true } else { false } }
}

/// A result, and 14 bits that the speller's owner made of the word. They save it a second look-up.
@usableFromInline package struct LookupEntry {
  @usableFromInline let bits: UInt16

  @inlinable init(bits: UInt16) { self.bits = bits }

  init(_ result: LookupResult, label: UInt16) {
    assert(label < 1 << 14)
    bits = label << 2 | UInt16(result.rawValue)
  }

  @inlinable package var result: LookupResult {
    unsafeBitCast(UInt8(truncatingIfNeeded: bits & 3), to: LookupResult.self)
  }
  @inlinable package var label: UInt16 { bits >> 2 }
}

/// The entry for each word, in a lock-free, set-associative cache that all threads share.
///
/// A slot and its place hold 57 bits or more of the word's hash, so no word is stored or compared.
/// With a random seed, a false match takes some 10^16 look-ups.
@usableFromInline struct LookupCache: ~Copyable, @unchecked Sendable {
  /// 1 MB, for three times the distinct words in the comments of a million lines of code.
  private static let slotCount = 1 << 17
  /// Clearing all would take a twentieth of a small run, so the rest waits until these are half full.
  private static let firstSlotCount = 1 << 13
  /// One cache line.
  @inlinable static var bucketSize: Int { 8 }

  @usableFromInline let slots: UnsafeMutablePointer<Atomic<UInt64>>
  @usableFromInline let seed = UInt64.random(in: 0...UInt64.max)

  /// It picks a bucket among the slots in use.
  @usableFromInline let mask = Atomic(0)
  private let storedCount = Atomic(0)

  init() {
    slots = .allocate(capacity: Self.slotCount)
    use(0..<Self.firstSlotCount)
  }

  deinit { slots.deallocate() }

  /// Most words that were stored before are then in the wrong bucket, and are looked up again.
  private func use(_ fresh: Range<Int>) {
    for index in fresh { (slots + index).initialize(to: Atomic(0)) }
    mask.store(fresh.upperBound - Self.bucketSize, ordering: .releasing)
  }

  /// The top bit tells a used slot from a free one. The low 16 only pick the bucket.
  @inlinable @inline(__always) func key(of word: Range<Int>, in text: Bytes) -> UInt64 {
    QuickHash.exact(in: text, at: word.lowerBound, count: word.count, seed: seed) | 1 << 63
  }

  @inlinable @inline(__always) func entry(forKey key: UInt64) -> LookupEntry? {
    let bucket = bucket(for: key)
    for index in 0..<Self.bucketSize {
      let slot = bucket[index].load(ordering: .relaxed)
      if (slot ^ key) >> 16 == 0 { return LookupEntry(bits: UInt16(truncatingIfNeeded: slot)) }
      if slot == 0 { break }
    }
    return nil
  }

  /// A full bucket evicts one word, which costs only a second question to the dictionary.
  func remember(_ entry: LookupEntry, forKey key: UInt64) {
    if storedCount.wrappingAdd(1, ordering: .relaxed).newValue == Self.firstSlotCount / 2 {
      use(Self.firstSlotCount..<Self.slotCount)
    }
    let bucket = bucket(for: key)
    let free = (0..<Self.bucketSize).first { bucket[$0].load(ordering: .relaxed) == 0 }
    let index = free ?? Int(truncatingIfNeeded: key >> 40) & (Self.bucketSize - 1)
    bucket[index].store(key & ~0xFFFF | UInt64(entry.bits), ordering: .relaxed)
  }

  @inlinable func bucket(for key: UInt64) -> UnsafeMutablePointer<Atomic<UInt64>> {
    slots + (Int(truncatingIfNeeded: key) & mask.load(ordering: .acquiring))
  }
}
