import TextModel

/// Ascending ranges that neither overlap nor meet.
struct RangeList: Sendable {
  private var ranges: [Range<Int>] = []

  init(_ unordered: [Range<Int>] = []) {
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

  func encloses(_ range: Range<Int>) -> Bool {
    first(reaching: range.upperBound)?.encloses(range) ?? false
  }
  func touches(_ range: Range<Int>) -> Bool {
    first(reaching: range.lowerBound)?.touches(range) ?? false
  }

  /// Moves the ranges with the text, and adds what the edit inserted.
  mutating func include(_ edit: TextEdit) {
    let first = ranges.partitionPoint { $0.upperBound >= edit.range.lowerBound }
    let end = ranges.partitionPoint { $0.lowerBound > edit.range.upperBound }
    let joined = ranges[first..<end].map(edit.map).reduce(edit.insertedRange) { $0.union($1) }
    let growth = edit.growth
    for index in end..<ranges.count { ranges[index] = ranges[index].shifted(by: growth) }
    ranges.replaceSubrange(first..<end, with: [joined])
  }
}

/// Ranges that follow edits: those the user marked or cleared, and those edited.
struct Marks: Sendable {
  private(set) var misspelled: [Range<Int>] = []
  private var cleared: [Range<Int>] = []
  private var edited = RangeList()
  var coversEverything = false

  mutating func set(_ range: Range<Int>, misspelled isMisspelled: Bool) {
    guard !range.isEmpty else { return }
    misspelled.removeAll(where: range.overlaps)
    cleared.removeAll(where: range.overlaps)
    if isMisspelled { misspelled.append(range) } else { cleared.append(range) }
  }

  /// A mark goes when some of it is replaced; cleared text is checked again once it is changed.
  mutating func follow(_ edit: TextEdit) {
    let isReplacement = !edit.range.isEmpty && !edit.text.isEmpty
    misspelled = misspelled.filter {
      !edit.range.encloses($0) && !(isReplacement && edit.range.overlaps($0))
    }.map(edit.map)
    cleared = cleared.filter { !edit.range.touches($0) }.map(edit.map)
    edited.include(edit)
  }

  /// Whether the user's mark, or clearing, stands in for a finding here.
  func hides(_ range: Range<Int>) -> Bool {
    misspelled.contains(where: range.overlaps) || cleared.contains(where: range.overlaps)
  }

  func isEdited(_ passage: Range<Int>) -> Bool { coversEverything || edited.touches(passage) }
}
