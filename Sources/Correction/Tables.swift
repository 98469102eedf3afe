import CModelData

/// The tables that `spellwright-data` builds, used in place. A missing table reads as empty.
package struct Tables: @unchecked Sendable {
  /// Every table's file starts with a hash of the rest.
  package static let headerSize = 8

  private let file: (String) -> UnsafeRawBufferPointer

  /// The memory must last as long as the process.
  package init(file: @escaping (String) -> UnsafeRawBufferPointer) { self.file = file }

  package static let embedded = Tables { name in
    var size = 0
    let start = spellwright_table(name, &size)
    return UnsafeRawBufferPointer(start: start, count: size)
  }

  package subscript(name: String) -> ByteTable {
    ByteTable(UnsafeRawBufferPointer(rebasing: file(name).dropFirst(Self.headerSize)))
  }

  func version(of name: String) -> Int { Int(ByteTable(file(name)).uint32(at: 0)) }
}

/// Constant bytes. A read outside them gives 0.
package struct ByteTable: @unchecked Sendable {
  package let bytes: UnsafeRawBufferPointer

  package init(_ bytes: UnsafeRawBufferPointer) { self.bytes = bytes }

  package var isEmpty: Bool { bytes.isEmpty }

  @inline(__always) package subscript(offset: Int) -> UInt8 {
    UInt(bitPattern: offset) < UInt(bitPattern: bytes.count) ? bytes[offset] : 0
  }

  @inline(__always) package func signed(at offset: Int) -> Int {
    Int(Int8(bitPattern: self[offset]))
  }

  @inline(__always) func uint32(at offset: Int) -> UInt32 {
    guard offset >= 0, offset + 4 <= bytes.count else { return 0 }
    return UInt32(littleEndian: bytes.loadUnaligned(fromByteOffset: offset, as: UInt32.self))
  }
}

/// A map from hashes to bytes that keeps 16 bits of each key, at 3.5 bytes an entry.
///
/// About one absent key in 8,000 finds another's value.
package struct HashedTable: Sendable {
  private static let entriesPerBucket = 8

  private let table: ByteTable
  private let bucketCount: Int

  package init(_ table: ByteTable) {
    self.table = table
    bucketCount = Int(table.uint32(at: 0))
  }

  package var isEmpty: Bool { bucketCount == 0 }

  package subscript(key: UInt64) -> UInt8? {
    let (bucket, low, high) = Self.place(of: key, bucketCount: bucketCount)
    var (offset, end) = bounds(of: bucket)
    while offset < end {
      if table[offset] == low, table[offset + 1] == high { return table[offset + 2] }
      offset += 3
    }
    return nil
  }

  /// For a table of texts, where each entry's byte is the length of the text that follows it.
  func forEachText(under key: UInt64, _ body: (UnsafeRawBufferPointer) -> Void) {
    let (bucket, low, high) = Self.place(of: key, bucketCount: bucketCount)
    var (offset, end) = bounds(of: bucket)
    while offset < end {
      let next = offset + 3 + Int(table[offset + 2])
      if table[offset] == low, table[offset + 1] == high, next <= table.bytes.count {
        body(UnsafeRawBufferPointer(rebasing: table.bytes[offset + 3..<next]))
      }
      offset = next
    }
  }

  private func bounds(of bucket: Int) -> (Int, Int) {
    (Int(table.uint32(at: 4 + 4 * bucket)), Int(table.uint32(at: 8 + 4 * bucket)))
  }

  package subscript(word word: UInt32) -> UInt8? { self[UInt64(word)] }

  package static func key(_ first: UInt32, _ second: UInt32) -> UInt64 {
    UInt64(first) << 32 | UInt64(second)
  }

  package static func encode(_ values: [UInt64: UInt8]) -> [UInt8] {
    encode(entries: values.map { ($0, [$1]) })
  }

  package static func encode(texts: [(key: UInt64, text: [UInt8])]) -> [UInt8] {
    encode(entries: texts.map { ($0, [UInt8($1.count)] + $1) })
  }

  /// The bucket count, each bucket's offset, then the entries.
  private static func encode(entries values: [(key: UInt64, bytes: [UInt8])]) -> [UInt8] {
    let bucketCount = values.count / entriesPerBucket + 1
    var buckets = [[UInt8]](repeating: [], count: bucketCount)
    for (key, value) in values.sorted(by: { $0.key < $1.key }) {
      let (bucket, low, high) = place(of: key, bucketCount: bucketCount)
      buckets[bucket] += [low, high] + value
    }
    var numbers = [bucketCount, 8 + 4 * bucketCount]
    for bucket in buckets { numbers.append(numbers[numbers.count - 1] + bucket.count) }
    return numbers.flatMap { withUnsafeBytes(of: UInt32($0).littleEndian, Array.init) }
      + buckets.joined()
  }

  private static func place(of key: UInt64, bucketCount: Int) -> (Int, UInt8, UInt8) {
    let hash = key.scrambled
    let bucket = Int(truncatingIfNeeded: ((hash >> 32) &* UInt64(bucketCount)) >> 32)
    return (bucket, UInt8(truncatingIfNeeded: hash), UInt8(truncatingIfNeeded: hash >> 8))
  }
}

extension UInt64 {
  /// Every bit of the result depends on every bit of this.
  @inline(__always) package var scrambled: UInt64 {
    let first = (self ^ self >> 32) &* 0x9e37_79b9_7f4a_7c15
    let second = (first ^ first >> 29) &* 0xbf58_476d_1ce4_e5b9
    return second ^ second >> 32
  }

  /// A hash of this and one more value, the same in every process.
  @inline(__always) package func mixed(with value: some BinaryInteger) -> UInt64 {
    (self &* 0x2545_f491_4f6c_dd1d &+ UInt64(truncatingIfNeeded: value) &+ 1).scrambled
  }

  /// Detects damage, not tampering. It reads about 10 GB a second.
  package init(checksumOf bytes: UnsafeRawBufferPointer) {
    var (sum, sumOfSums): (UInt64, UInt64) = (0, 0)
    var offset = 0
    let wholeWords = bytes.count & ~7
    while offset < wholeWords {
      sum &+= bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
      sumOfSums &+= sum ^ sum >> 31
      offset += 8
    }
    self = bytes[offset...].reduce(sum.mixed(with: sumOfSums).mixed(with: bytes.count)) {
      $0.mixed(with: $1)
    }
  }
}

/// Improbability, as the negative natural logarithm in eighths, so that a byte spans any word's.
package typealias Cost = Int

extension Cost {
  package static let perNat = 8

  package var nats: Double { Double(self) / Double(Self.perNat) }
}
