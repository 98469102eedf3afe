import Syntax
import TextModel

/// A word of a passage, from which a rule reaches its neighbors.
struct WordInContext {
  private let index: Int
  private let passageWords: Range<Int>
  private let reading: Reading
  let text: Bytes
  let hash: UInt32

  init(_ index: Int, among passageWords: Range<Int>, of reading: Reading, text: Bytes) {
    self.index = index
    self.passageWords = passageWords
    self.reading = reading
    self.text = text
    hash = reading.withSpelling(of: reading.words[index], in: text, FoldedHash.of)
  }

  var range: Range<Int> { reading.words[index].range }
  var traits: Word.Traits { reading.words[index].traits }
  var spelling: String { reading.withSpelling(of: reading.words[index], in: text) { $0.string } }
  var isCapitalized: Bool { (0x41...0x5A).contains(text[range.lowerBound]) }
  var precedesHyphen: Bool { text[range.upperBound] == UInt8(ascii: "-") }

  /// It is used as a word by itself: not cited, not a name, and not part of a compound.
  var standsAlone: Bool {
    let isName = isCapitalized && !traits.contains(.startsSentence)
    let touchesSlash = [text[range.lowerBound - 1], text[range.upperBound]].contains(
      UInt8(ascii: "/"))
    return traits.isDisjoint(with: [.isQuoted, .followsHyphen]) && !precedesHyphen && !isName
      && !touchesSlash
  }

  /// The word before, if only white space lies between.
  var previous: WordInContext? {
    traits.contains(.followsWord) && index > passageWords.lowerBound ? word(at: index - 1) : nil
  }

  /// The word after, if only white space lies between.
  var next: WordInContext? {
    let isNext =
      index + 1 < passageWords.upperBound && reading.words[index + 1].traits.contains(.followsWord)
    return isNext ? word(at: index + 1) : nil
  }

  func isOne(of words: Keywords) -> Bool { words.contains(hash: hash) }

  /// Whether such a word stands earlier in its sentence, within a long clause's length.
  func isInSentence(after matches: (WordInContext) -> Bool) -> Bool {
    for earlier in (max(passageWords.lowerBound, index - 20)..<index).reversed().lazy.map(word(at:))
    {
      if matches(earlier) { return true }
      if earlier.traits.contains(.startsSentence) { break }
    }
    return false
  }

  /// `replacement` with this word's capital, if it has one.
  func inItsCase(_ replacement: String) -> String {
    isCapitalized ? replacement.prefix(1).uppercased() + replacement.dropFirst() : replacement
  }

  private func word(at index: Int) -> WordInContext {
    WordInContext(index, among: passageWords, of: reading, text: text)
  }
}

extension String {
  var foldedHash: UInt32 { withBytes(FoldedHash.of) }
}
