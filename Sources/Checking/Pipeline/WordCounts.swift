import Suggestions
import TextModel

/// How often each word occurs in a file, as a word and as part of an identifier.
///
/// The keys are hashes already, so linear probing is several times as quick as a `Dictionary`.
struct WordCounts: Sendable {
  struct Entry: Equatable {
    var hash: UInt32 = 0
    var asWord: Int32 = 0
    var asIdentifier: Int32 = 0
  }

  private var entries: [Entry]
  private var usedSlots = 0
  /// Of all words.
  private(set) var total = 0

  init(capacity: Int = 0) {
    var size = 256
    while size < capacity { size *= 2 }
    entries = Array(repeating: Entry(), count: size)
  }

  subscript(word: WordHash) -> Entry {
    entries.withUnsafeBufferPointer { $0[Self.slot(for: word.rawValue | 1, in: $0)] }
  }

  func uses(_ word: String) -> Bool { self[WordHash(word)].asWord > 0 }

  /// Best first, with the file's own words favored.
  func ranked(_ guesses: [Guess]) -> [Guess] { Guess.ranked(guesses, isUsedInDocument: uses) }

  mutating func add(_ contents: SegmentContents, times: Int32) {
    total += Int(times) * contents.wordHashes.count
    add(contents.wordHashes, asWord: times, asIdentifier: 0)
    add(contents.identifierParts, asWord: 0, asIdentifier: times)
  }

  private mutating func add(_ hashes: [WordHash], asWord: Int32, asIdentifier: Int32) {
    var next = 0
    while next < hashes.count {
      if usedSlots >= entries.count / 2 { rebuild() }
      var used = usedSlots
      entries.withUnsafeMutableBufferPointer { table in
        while next < hashes.count, used < table.count / 2 {
          // The low bit is set so that 0 can mark a free slot.
          let hash = hashes[next].rawValue | 1
          let slot = Self.slot(for: hash, in: UnsafeBufferPointer(table))
          used &+= table[slot].hash == 0 ? 1 : 0
          table[slot].hash = hash
          table[slot].asWord &+= asWord
          table[slot].asIdentifier &+= asIdentifier
          next &+= 1
        }
      }
      usedSlots = used
    }
  }

  /// Drops the words that are gone, so that typing does not grow the table.
  private mutating func rebuild() {
    let live = entries.filter { $0.asWord != 0 || $0.asIdentifier != 0 }
    entries = WordCounts(capacity: 6 * live.count).entries
    usedSlots = live.count
    entries.withUnsafeMutableBufferPointer { table in
      for entry in live {
        table[Self.slot(for: entry.hash, in: UnsafeBufferPointer(table))] = entry
      }
    }
  }

  private static func slot(for hash: UInt32, in table: UnsafeBufferPointer<Entry>) -> Int {
    let mask = table.count &- 1
    var slot = Int(hash >> 1) & mask
    while table[slot].hash != hash, table[slot].hash != 0 { slot = (slot &+ 1) & mask }
    return slot
  }
}
