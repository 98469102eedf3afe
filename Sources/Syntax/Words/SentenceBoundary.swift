import TextModel

/// Where a dot ends a sentence.
package enum SentenceBoundary {
  /// Their dot seldom ends one.
  static let abbreviations: Keywords = """
    mr mrs ms dr prof st jr sr vs etc cf fig eq approx resp incl al vol pp inc ltd e.g i.e
    """
  /// Their dot may or may not. Dictionaries list them without it.
  private static let possibleAbbreviations: Keywords = """
    apr aug ave ca ch co corp dec dept ed eg esp est feb figs ft hr hrs ie jan jul jun lb lbs max
    min misc mt nov oct oz sec sep sept viz
    """

  /// Whether a sentence has surely ended: a wrong capital annoys more than a missing one.
  ///
  /// `before` is the passage's text up to a word. `needsDot` knows the dictionary's abbreviations.
  package static func follows(_ before: String, needsDot: (String) -> Bool) -> Bool {
    let tokens = before.split(whereSeparator: \.isWhitespace)
    guard
      let token = tokens.last(where: {
        $0.contains { $0.isLetter || $0.isNumber || ".!?…".contains($0) }
      })
    else { return true }
    let core = String(token.reversed().drop { "\"'”’»“)]*_".contains($0) }.reversed())
    // Speech goes on after its own mark: "Why?" she asked.
    if core.hasSuffix("!") || core.hasSuffix("?") { return core.last == token.last }
    guard core.hasSuffix(".") else { return false }
    let stem = String(core.dropLast().drop { !$0.isLetter && !$0.isNumber })
    let parts = stem.split(separator: ".", omittingEmptySubsequences: false)
    // An initial, "e.g." or an ellipsis; but "file.txt." and "3." end sentences.
    let isShort = parts.allSatisfy {
      $0.count <= (parts.count > 1 ? 2 : 1) && $0.allSatisfy(\.isLetter)
    }
    let isListed = stem.withBytes {
      abbreviations.contains($0) || possibleAbbreviations.contains($0)
    }
    return !core.hasSuffix("..") && !isShort && !isListed && !needsDot(stem)
  }
}
