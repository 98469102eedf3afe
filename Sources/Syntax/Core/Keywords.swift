import Platform
import TextModel

/// Names parted by white space, looked up by folded hash and so in any ASCII letter case.
///
/// Its table is never freed, so that a copy needs no reference counting. Write a literal only where
/// it initializes a `static let`: in a function body it would leak at each call.
package struct Keywords: ExpressibleByStringLiteral, @unchecked Sendable {
  /// Open addressing with linear probing, at most a quarter full; 0 is a free slot.
  private let slots: UnsafeMutableBufferPointer<UInt32>

  package init(stringLiteral names: String) {
    let hashes = names.spaceSeparatedParts.map { $0.withBytes(FoldedHash.of) }
    slots = .allocate(capacity: 4 << (Int.bitWidth - hashes.count.leadingZeroBitCount))
    slots.initialize(repeating: 0)
    for hash in hashes { slots[slot(for: hash)] = hash }
  }

  func contains(_ name: Bytes) -> Bool { name.count > 0 && contains(hash: FoldedHash.of(name)) }
  package func contains(hash: UInt32) -> Bool { slots[slot(for: hash)] != 0 }

  private func slot(for hash: UInt32) -> Int {
    var index = Int(hash) & (slots.count - 1)
    while slots[index] != 0, slots[index] != hash { index = (index + 1) & (slots.count - 1) }
    return index
  }
}
