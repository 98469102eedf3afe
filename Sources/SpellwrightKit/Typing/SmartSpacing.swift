import TextModel

/// Keeps the spaces right around a word that is pasted or deleted.
enum SmartSpacing {
  /// Whether a space belongs between two characters that an insertion has put side by side.
  static func needsSpace(between left: Character?, and right: Character?) -> Bool {
    guard let left, let right else { return false }
    // Scripts from U+2E80 on, and those of South-East Asia, are written without spaces.
    func isSpacedWord(_ character: Character) -> Bool {
      let value = character.unicodeScalars.first?.value ?? 0
      let isUnspaced = (0xe00...0x109f).contains(value) || (0x2e80..<0xac00).contains(value)
      return (character.isLetter || character.isNumber) && !isUnspaced
    }
    return (isSpacedWord(left) || ",.;:!?)]”".contains(left))
      && (isSpacedWord(right) || "([“".contains(right))
  }

  /// The space to drop, if any, where an edit has left `offset` between two spaces, between a space
  /// and punctuation, or at a space that starts or ends the line.
  static func surplusSpace(at offset: Int, in text: LinedText) -> Range<Int>? {
    let line = text.range(ofLine: text.line(containing: offset))
    let (left, right) = (text.character(before: offset), text.character(at: offset))
    if right == " ", offset == line.lowerBound || left.map("([“‘".contains) == true {
      return text.character(at: offset + 1)?.isWhitespace == false ? offset..<offset + 1 : nil
    }
    // Indentation and runs of spaces are meant.
    guard left == " ", text.character(before: offset - 1)?.isWhitespace == false else { return nil }
    let isSurplus = offset >= line.upperBound || right.map(" ,.;:!?)]”".contains) == true
    return isSurplus ? offset - 1..<offset : nil
  }
}

extension Document {
  /// The edits that mend the spacing after a paste that now lies in `range`, or after a deletion
  /// if `range` is empty.
  package func spacingEdits(around range: Range<Int>) -> [TextEdit] {
    guard rules.allowsRewriting, rules.isOn(.smartInsertDelete),
      !text[range].contains(where: \.isNewline)
    else { return [] }
    let allowed = rewritableRanges(near: range)
    let seams = range.isEmpty ? [range.lowerBound] : [range.lowerBound, range.upperBound]
    let edits: [TextEdit] = seams.compactMap { seam in
      guard allowed.touches(seam..<seam + 1) else { return nil }
      if let surplus = SmartSpacing.surplusSpace(at: seam, in: text) {
        return TextEdit(surplus, "")
      }
      let (left, right) = (text.character(before: seam), text.character(at: seam))
      let isJammed = !range.isEmpty && SmartSpacing.needsSpace(between: left, and: right)
      return isJammed && allowed.encloses(seam..<seam) ? TextEdit(seam..<seam, " ") : nil
    }
    return edits.count == 2 && edits[0].range.touches(edits[1].range) && edits[0].text.isEmpty
      ? [edits[0]] : edits
  }
}
