import Syntax
import TextModel

/// "the the". It runs at the second of two equal words.
enum RepeatedWordRule {
  static let name = "repeated-word"
  static let summary = "A word is written twice."

  /// English doubles these on purpose.
  private static let doubled: Keywords = """
    had that very really so no yes far many long much blah ha bye well now there her do go again
    more too big old foo bar etc test
    """
  /// In comments and strings, other words are doubled as a name and its description.
  private static let functionWords: Keywords = """
    a an the this these each is are was were be been has have will would can should must may not
    and or but if when where while since because than as of to for in on at by with from into it
    its we you they our your their which
    """
  /// One may end a verb ("log in") and the next begin a phrase ("in the morning").
  private static let particles: Keywords = "in on up out off"
  private static let phrasalVerbs: Keywords = """
    log logs logged logging sign signs signed signing check checked pass passed plug plugged fill
    filled built opt kick kicks turn turned switch switched going carry them it
    """

  static func issue(at second: WordInContext) -> GrammarIssue? {
    guard let first = second.previous, first.standsAlone, !second.isCapitalized,
      !second.isOne(of: Self.doubled), second.range.count > 1 || second.spelling == "a"
    else { return nil }
    guard second.isInProse || second.isOne(of: Self.functionWords) else { return nil }
    // Among other letters, "a" is a letter.
    if second.range.count == 1, second.next?.range.count ?? 1 == 1 { return nil }
    // Three in a row are sample text or a table's row.
    guard first.previous?.hash != first.hash, second.next?.hash != second.hash else { return nil }
    if second.isOne(of: Self.particles), first.previous?.isOne(of: Self.phrasalVerbs) == true {
      return nil
    }
    // The fix takes what lies between, which must not be markup or the space between columns.
    let between = second.text[first.range.upperBound..<second.range.lowerBound]
    let isSpace = { (byte: UInt8) in " \t\n\u{B}\u{C}\r".utf8.contains(byte) }
    let wraps = between.buffer.contains { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }
    guard wraps || between.count <= 2, isSpace(between[0]), isSpace(between[between.count - 1])
    else { return nil }
    return GrammarIssue(
      rule: Self.name, range: first.range.lowerBound..<second.range.upperBound,
      message: "“\(second.spelling)” is repeated", correction: first.spelling)
  }
}
