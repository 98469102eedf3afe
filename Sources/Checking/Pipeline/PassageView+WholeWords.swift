import Configuration
import Platform
import Syntax
import TextModel

/// A word as its dictionary sees it, with what the reader parted from it.
extension PassageView {
  /// Hunspell breaks a word at no more than nine hyphens.
  private static let compoundPartLimit = 10
  /// In bytes, for a part that is no word.
  private static let longestOtherPart = 40

  /// Whether its dot, its hyphen or its compound make a rejected word right after all.
  func isRightAsAWhole(
    _ word: String, at index: Int, compound: String?, under configuration: Configuration
  ) -> Bool {
    if chunk.words[index].traits.contains(.precedesDot), languages.accepts(word + ".") {
      return true
    }
    // Some forms are right only beside a hyphen: `Arbeits- und Freizeit`, `Unix-achtige`.
    let range = chunk.words[index].range
    if text[range.upperBound] == UInt8(ascii: "-") && languages.accepts(word + "-")
      || text[range.lowerBound - 1] == UInt8(ascii: "-") && languages.accepts("-" + word)
    {
      return true
    }
    return compound.map { configuration.accepts($0) || languages.accepts($0) } == true
  }

  /// The hyphenated compound that the word is part of, if any.
  package func compound(around index: Int) -> (indices: Range<Int>, spelling: String)? {
    func isJoined(_ index: Int) -> Bool { chunk.words[index].traits.contains(.followsHyphen) }
    let near = (index - Self.compoundPartLimit..<index + Self.compoundPartLimit).clamped(
      to: passage.words)
    var (first, end) = (index, index + 1)
    while first > near.lowerBound, isJoined(first) { first -= 1 }
    while end < near.upperBound, isJoined(end) { end += 1 }
    // Parts that are no words, as in "k8s-native", belong to it too.
    func isInCompound(_ offset: Int) -> Bool {
      text[offset] == UInt8(ascii: "-") || text[offset] < 0x80 && isalnum(Int32(text[offset])) != 0
    }
    let words = chunk.words[first].range.union(chunk.words[end - 1].range)
    let head = (1...Self.longestOtherPart).prefix { isInCompound(words.lowerBound - $0) }.count
    let tail = (0..<Self.longestOtherPart).prefix { isInCompound(words.upperBound + $0) }.count
    let before =
      text[words.lowerBound - 1] == UInt8(ascii: "-")
      ? text[words.lowerBound - head..<words.lowerBound].string : ""
    let after =
      text[words.upperBound] == UInt8(ascii: "-")
      ? text[words.upperBound..<words.upperBound + tail].string : ""
    let parts = (first..<end).map { chunk.spelling(ofWordAt: $0, in: text) }
    let ends = [before, after].map { $0.contains(where: \.isNumber) ? $0 : "" }
    guard parts.count > 1 || ends != ["", ""] else { return nil }
    return (first..<end, ends[0] + parts.joined(separator: "-") + ends[1])
  }
}
