extension RandomAccessCollection where Element: Equatable, Index == Int {
  /// How many elements must be added, dropped, replaced or swapped with the next to give `other`.
  ///
  /// - Complexity: The product of the two lengths.
  package func editDistance(to other: some RandomAccessCollection<Element>) -> Int {
    let (own, other) = (Array(self), Array(other))
    var (beforeLast, last) = ([Int](), Array(0...other.count))
    for row in own.indices {
      var current = [row + 1]
      for column in other.indices {
        var least = Swift.min(
          last[column] + (own[row] == other[column] ? 0 : 1), last[column + 1] + 1,
          current[column] + 1)
        if row > 0, column > 0, own[row] == other[column - 1], own[row - 1] == other[column] {
          least = Swift.min(least, beforeLast[column - 1] + 1)
        }
        current.append(least)
      }
      (beforeLast, last) = (last, current)
    }
    return last[other.count]
  }

  /// What is left of both without their common start and end.
  @inlinable package func differingRanges(from other: Self) -> (own: Range<Int>, other: Range<Int>)
  {
    var (start, otherStart) = (startIndex, other.startIndex)
    var (end, otherEnd) = (endIndex, other.endIndex)
    while start < end, otherStart < otherEnd, self[start] == other[otherStart] {
      (start, otherStart) = (start + 1, otherStart + 1)
    }
    while end > start, otherEnd > otherStart, self[end - 1] == other[otherEnd - 1] {
      (end, otherEnd) = (end - 1, otherEnd - 1)
    }
    return (start..<end, otherStart..<otherEnd)
  }
}
