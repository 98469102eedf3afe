import Platform
import Syntax
import TextModel

/// A passage with all that is needed to look at its words. It borrows the text.
package struct PassageView {
  /// Hunspell breaks a word at no more than nine hyphens.
  private static let compoundPartLimit = 10
  /// In bytes, for a part that is no word.
  private static let longestOtherPart = 40

  package let passage: Passage
  package let chunk: ProseChunk
  package let text: Bytes
  package private(set) var languages: LanguageSet
  private var isRanked = false

  init(_ passage: Passage, of chunk: ProseChunk, text: Bytes, languages: LanguageSet) {
    self.passage = passage
    self.chunk = chunk
    self.text = text
    self.languages = languages
  }

  /// Puts first the language that accepts most of the passage's words.
  mutating func rankLanguages() {
    guard !isRanked, languages.languages.count > 1 else { return }
    isRanked = true
    let counted = languages.languages.map { language in
      let count = chunk.words[passage.words].count {
        chunk.withSpelling(of: $0, in: text, language.speller.lookUp).isAccepted
      }
      return (language: language, count: count)
    }
    languages.languages = counted.sorted { $0.count > $1.count }.map(\.language)
  }

  func occurrence(wordAt index: Int) -> WordOccurrence {
    WordOccurrence(wordAt: index, in: passage, of: chunk, text: text, languages: languages)
  }

  func pendingFinding(wordAt index: Int) -> PendingFinding {
    PendingFinding(
      occurrence(wordAt: index), range: chunk.words[index].range, passage: passage.range)
  }

  /// The words before the one at `range`, and those after it.
  func spellings(around range: Range<Int>, reach: Int) -> [[String]] {
    let index = chunk.words[passage.words].partitionPoint {
      $0.range.upperBound > range.lowerBound
    }
    return [index - reach..<index, index + 1..<index + 1 + reach].map { side in
      side.clamped(to: passage.words).map { chunk.spelling(ofWordAt: $0, in: text) }
    }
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
