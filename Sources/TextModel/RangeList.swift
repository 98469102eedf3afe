/// Ascending ranges that neither overlap nor meet. A query takes O(log n).
package struct RangeList: Sendable {
  private var ranges: [Range<Int>] = []

  package init(_ unordered: [Range<Int>] = []) {
    for range in unordered.sorted(by: { $0.lowerBound < $1.lowerBound }) {
      if let last = ranges.last, last.touches(range) {
        ranges[ranges.count - 1] = last.union(range)
      } else {
        ranges.append(range)
      }
    }
  }

  private func first(reaching offset: Int) -> Range<Int>? {
    ranges.dropFirst(ranges.partitionPoint { $0.upperBound >= offset }).first
  }

  package func encloses(_ range: Range<Int>) -> Bool {
    first(reaching: range.upperBound)?.encloses(range) ?? false
  }

  package func touches(_ range: Range<Int>) -> Bool {
    first(reaching: range.lowerBound)?.touches(range) ?? false
  }

  package func overlaps(_ range: Range<Int>) -> Bool {
    first(reaching: range.lowerBound + 1)?.overlaps(range) ?? false
  }

  /// Moves the ranges with the text, and adds what the edit inserted.
  package mutating func include(_ edit: TextEdit) {
    let first = ranges.partitionPoint { $0.upperBound >= edit.range.lowerBound }
    let end = ranges.partitionPoint { $0.lowerBound > edit.range.upperBound }
    let joined = ranges[first..<end].map(edit.map).reduce(edit.insertedRange) { $0.union($1) }
    let growth = edit.growth
    for index in end..<ranges.count { ranges[index] = ranges[index].shifted(by: growth) }
    ranges.replaceSubrange(first..<end, with: [joined])
  }
}
