import Platform

/// Text to put in place of a range of UTF-8 offsets.
package struct TextEdit: Hashable, Sendable {
  package var range: Range<Int>
  package var text: String

  package init(_ range: Range<Int>, _ text: String) {
    self.range = range
    self.text = text
  }

  /// Where `text` lies once the edit is made.
  package var insertedRange: Range<Int> { range.lowerBound..<range.lowerBound + text.utf8.count }
  package var growth: Int { text.utf8.count - range.count }

  /// Where `other` lies after the edit. Text inserted at either of its ends stays outside it.
  package func map(_ other: Range<Int>) -> Range<Int> {
    if other.upperBound <= range.lowerBound { return other }
    if other.lowerBound >= range.upperBound { return other.shifted(by: growth) }
    let end = max(other.upperBound + growth, insertedRange.upperBound)
    return min(other.lowerBound, range.lowerBound)..<end
  }

  /// The smallest edit, in whole scalars, that turns `old` into `new`.
  package init(from old: Bytes, to new: Bytes) {
    let shorter = min(old.count, new.count)
    var (head, tail) = (0, 0)
    func agree(_ first: Int, _ second: Int, length: Int) -> Bool {
      guard let one = old.buffer.baseAddress, let other = new.buffer.baseAddress else {
        return false
      }
      return memcmp(one + first, other + second, length) == 0
    }
    for block in [4096, 64, 1] {
      while head + block <= shorter, agree(head, head, length: block) { head += block }
    }
    while head > 0, new[head].isContinuationByte { head -= 1 }
    for block in [4096, 64, 1] {
      while head + tail + block <= shorter,
        agree(old.count - tail - block, new.count - tail - block, length: block)
      {
        tail += block
      }
    }
    while tail > 0, new[new.count - tail].isContinuationByte { tail -= 1 }
    self.init(head..<old.count - tail, new[head..<new.count - tail].string)
  }
}

extension Array where Element == UInt8 {
  /// The bytes after `edits`, which are ascending and disjoint.
  package func applying(_ edits: [TextEdit]) -> [UInt8] {
    var result: [UInt8] = []
    var copied = 0
    for edit in edits {
      result += self[copied..<edit.range.lowerBound]
      result += edit.text.utf8
      copied = edit.range.upperBound
    }
    return result + self[copied...]
  }
}

extension Range where Bound == Int {
  @inlinable package func shifted(by distance: Int) -> Range<Int> {
    lowerBound + distance..<upperBound + distance
  }

  /// Whether the two overlap or meet, as a cursor meets the word that it stands beside.
  @inlinable package func touches(_ other: Range<Int>) -> Bool {
    lowerBound <= other.upperBound && other.lowerBound <= upperBound
  }

  @inlinable package func encloses(_ other: Range<Int>) -> Bool {
    lowerBound <= other.lowerBound && other.upperBound <= upperBound
  }

  @inlinable package func union(_ other: Range<Int>) -> Range<Int> {
    Swift.min(lowerBound, other.lowerBound)..<Swift.max(upperBound, other.upperBound)
  }
}

extension RandomAccessCollection where Index == Int {
  /// A binary search for the first element that passes, where all that pass follow all that fail.
  @inlinable package func partitionPoint(where passes: (Element) -> Bool) -> Int {
    var (low, high) = (startIndex, endIndex)
    while low < high {
      let middle = (low + high) / 2
      if passes(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
