import TextModel

/// The stretch of a text in which substitutions are looked for.
struct TypedText {
  let text: LinedText
  let region: Range<Int>
  /// Whether the user is still typing at the end of `region`.
  let isUnfinished: Bool

  /// What lies past this was not just typed, and finishes no word.
  var end: Int { isUnfinished ? region.upperBound : text.bytes.count }

  /// Whether what follows `offset` shows a word there to be finished. A dot or a colon alone does
  /// not: the word may go on as an address, so it waits for the space.
  func isFinished(at offset: Int) -> Bool {
    let tail = text[min(offset, end)..<min(offset + 24, end)].drop { ".:\"'”’»“*_]…".contains($0) }
    return tail.first.map { $0.isWhitespace || ",;!?)—–".contains($0) } ?? !isUnfinished
  }

  /// Whether `range` is in a half-typed address or attribute, which a `Reader` cannot know yet.
  func looksLikeMarkup(at range: Range<Int>) -> Bool {
    let token = text.token(around: range)
    let head = text[token.lowerBound..<range.lowerBound]
    if head.contains("://") || head.contains("::")
      || (head == "[" && token.upperBound >= end && isUnfinished)
    {
      return true
    }
    let line = text.range(ofLine: text.line(containing: range.lowerBound))
    let before = text.bytes[max(line.lowerBound, range.lowerBound - 200)..<range.lowerBound]
    // The last straight quotation mark opened a value, as in `alt="`.
    return before.lastIndex(of: UInt8(ascii: "\"")).map { before[..<$0].last == UInt8(ascii: "=") }
      ?? false
  }

  /// The finished shortcuts. One takes the capital that `changes` would have given its word.
  func expansions(of shortcuts: [String: String], capitalizedLike changes: [Substitution])
    -> [Substitution]
  {
    guard !shortcuts.isEmpty else { return [] }
    let changed = Dictionary(changes.map { ($0.edit.range, $0.edit.text) }) { first, _ in first }
    var found: [Substitution] = []
    var offset = region.lowerBound
    while offset < region.upperBound {
      let token = text.token(around: offset..<offset)
      offset = token.upperBound + 1
      guard var edit = expansion(in: token.clamped(to: 0..<end), of: shortcuts) else { continue }
      // An address keeps its case.
      if let model = changed[edit.range], !edit.text.contains("@"), !edit.text.contains("/") {
        edit.text = edit.text.matchingCase(of: model)
      }
      found.append(Substitution(kind: .replacement, edit: edit))
    }
    return found
  }

  /// A shortcut may hold punctuation itself, as "(c)" does, so the longest reading goes first.
  private func expansion(in token: Range<Int>, of shortcuts: [String: String]) -> TextEdit? {
    let typed = text[token]
    for lead in 0...typed.prefix(4).prefix(while: "(\"'“‘„«[*_".contains).count {
      for trail in 0...typed.suffix(4).reversed().prefix(while: \.isPunctuation).count {
        let shortcut = String(typed.dropFirst(lead).dropLast(trail))
        let start = token.lowerBound + typed.prefix(lead).utf8.count
        let range = start..<start + shortcut.utf8.count
        if let expansion = shortcuts[shortcut]
          ?? shortcuts[shortcut.lowercased()]?.matchingCase(of: shortcut),
          range.overlaps(region), isFinished(at: range.upperBound)
        {
          return TextEdit(range, expansion)
        }
      }
    }
    return nil
  }
}
