import TextModel

/// Ranges that follow edits: those the user marked or cleared, and those edited.
struct UserMarks: Sendable {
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
    guard !misspelled.isEmpty || !cleared.isEmpty else { return }
    let isReplacement = !edit.range.isEmpty && !edit.text.isEmpty
    misspelled = misspelled.filter {
      !edit.range.encloses($0) && !(isReplacement && edit.range.overlaps($0))
    }.map(edit.map)
    cleared = cleared.filter { !edit.range.touches($0) }.map(edit.map)
  }

  mutating func noteEdited(_ edit: TextEdit) { edited.include(edit) }

  /// Whether the user's mark, or clearing, stands in for a finding here.
  func hides(_ range: Range<Int>) -> Bool {
    misspelled.contains(where: range.overlaps) || cleared.contains(where: range.overlaps)
  }

  func isEdited(_ passage: Range<Int>) -> Bool { coversEverything || edited.touches(passage) }
}
