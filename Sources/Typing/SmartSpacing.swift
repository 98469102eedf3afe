import Checking
import TextModel

/// Keeps the spaces right around a word that is pasted or deleted.
package enum SmartSpacing {
  /// Whether a space belongs between two characters that an insertion has put side by side.
  package static func needsSpace(between left: Character?, and right: Character?) -> Bool {
    guard let left, let right else { return false }
    func isSpacedWord(_ character: Character) -> Bool {
      (character.isLetter || character.isNumber)
        && !character.unicodeScalars.contains(where: Script.isUnspaced)
    }
    return (isSpacedWord(left) || ",.;:!?)]”".contains(left))
      && (isSpacedWord(right) || "([“".contains(right))
  }

  /// The space to drop, if any, where an edit has left `offset` between two spaces, between a space
  /// and punctuation, or at a space that starts or ends the line.
  package static func surplusSpace(at offset: Int, in text: LinedText) -> Range<Int>? {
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

extension CheckedDocument {
  /// The edits that mend the spacing after a paste that now lies in `range`, or after a deletion
  /// if `range` is empty.
  package func spacingEdits(around range: Range<Int>) -> [TextEdit] {
    guard allowsRewriting, settings.smartInsertDelete,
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
    // Around a pasted space, both seams may name the same one or two that touch.
    let isDoubled =
      edits.count == 2 && edits[0].text.isEmpty && edits[0].range.touches(edits[1].range)
    return isDoubled ? [edits[0]] : edits
  }
}
