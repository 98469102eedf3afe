import Configuration
import Grammar
import Lexicon
import Syntax
import TextModel

/// A word that needs a closer look, with what the passage's first language said.
typealias DoubtfulWord = (index: Int, hash: WordHash, result: LookupResult)

/// What the look-up of a passage's words leaves behind. It is kept for its capacity.
struct PassageWords: Sendable {
  private(set) var doubtful: [DoubtfulWord] = []
  /// These two only grow, so they may go on past the passage.
  private(set) var labels: [WordLabel] = []
  private var keys: [UInt64] = []

  /// The hot loop. It also adds the hash of each word to `hashes`, unless they are parts of a name.
  mutating func lookUp(
    _ passage: borrowing Passage, of chunk: ChunkView, by speller: Speller, flagged: FlaggedWords?,
    hashes: inout [WordHash]
  ) {
    let (first, count) = (passage.words.lowerBound, passage.words.count)
    let isName = passage.kind == .identifier
    if !doubtful.isEmpty { doubtful.removeAll(keepingCapacity: true) }
    if labels.count < count {
      labels = Array(repeating: WordLabel(bits: 0), count: 2 * count)
      keys = Array(repeating: 0, count: 2 * count)
    }
    withUnsafeTemporaryAllocation(of: WordHash.self, capacity: count) { found in
      keys.withUnsafeMutableBufferPointer { keys in
        for place in 0..<count {
          let (bytes, range) = chunk.placeOfSpelling(ofWordAt: first &+ place)
          keys[place] = speller.key(for: range, in: bytes)
          found[place] = WordHash(in: bytes, at: range.lowerBound, count: range.count)
        }
        labels.withUnsafeMutableBufferPointer { labels in
          for place in 0..<count {
            let entry = speller.entry(forKey: keys[place], of: chunk.bytes(ofWordAt: first + place))
            labels[place] = WordLabel(bits: entry.label)
            if !entry.result.isAccepted || flagged?.mayContain(found[place]) == true {
              doubtful.append((first + place, found[place], entry.result))
            }
          }
        }
      }
      if !isName { hashes += UnsafeBufferPointer(rebasing: found[..<count]) }
    }
  }
}
