import TextModel

/// A map from hashes to bytes that keeps 16 bits of each key, at 3.5 bytes an entry.
///
/// About one absent key in 8,000 finds another's value.
package struct HashedTable: Sendable {
  private static let entriesPerBucket = 8

  private let table: ByteTable

  /// It reads nothing yet, so that a table that is never used is never paged in.
  package init(_ table: ByteTable) { self.table = table }

  private var bucketCount: Int { Int(table.uint32(at: 0)) }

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
  package func forEachText(under key: UInt64, _ body: (Bytes) -> Void) {
    let (bucket, low, high) = Self.place(of: key, bucketCount: bucketCount)
    var (offset, end) = bounds(of: bucket)
    while offset < end {
      let next = offset + 3 + Int(table[offset + 2])
      if table[offset] == low, table[offset + 1] == high { body(table.bytes[offset + 3..<next]) }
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
