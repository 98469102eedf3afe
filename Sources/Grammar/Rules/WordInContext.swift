import Syntax
import TextModel

/// A word of a passage, from which a rule reaches its neighbors.
struct WordInContext {
  private let index: Int
  // Borrowed, like `text`, so that going to a neighbor costs no reference counting.
  private let words: UnsafeBufferPointer<Word>
  private let decoded: Bytes
  let text: Bytes
  let hash: UInt32

  /// `words` are those of one passage, and `decoded` is their `ProseChunk.decodedBytes`.
  init(_ index: Int, among words: UnsafeBufferPointer<Word>, decoded: Bytes, text: Bytes) {
    self.index = index
    self.words = words
    self.decoded = decoded
    self.text = text
    hash = FoldedHash.of(words[index].spelling(in: text, decoded: decoded))
  }

  var range: Range<Int> { words[index].range }
  var traits: Word.Traits { words[index].traits }
  var spelling: String { words[index].spelling(in: text, decoded: decoded).string }
  var isCapitalized: Bool {
    (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(text[range.lowerBound])
  }
  var precedesHyphen: Bool { text[range.upperBound] == UInt8(ascii: "-") }

  /// It is used as a word by itself: not cited, not a name, and not part of a compound.
  var standsAlone: Bool {
    let isName = isCapitalized && !traits.contains(.startsSentence)
    let slash = UInt8(ascii: "/")
    let touchesSlash = text[range.lowerBound - 1] == slash || text[range.upperBound] == slash
    return !traits.contains(.isQuoted) && !traits.contains(.followsHyphen) && !precedesHyphen
      && !isName && !touchesSlash
  }

  /// The word before, if only white space lies between.
  var previous: WordInContext? {
    traits.contains(.followsWord) && index > 0 ? word(at: index - 1) : nil
  }

  /// The word after, if only white space lies between.
  var next: WordInContext? {
    let isNext = index + 1 < words.count && words[index + 1].traits.contains(.followsWord)
    return isNext ? word(at: index + 1) : nil
  }

  func isOne(of words: Keywords) -> Bool { words.contains(hash: hash) }

  /// `replacement` with this word's capital, if it has one.
  func inItsCase(_ replacement: String) -> String {
    isCapitalized ? replacement.capitalizedFirst : replacement
  }

  private func word(at index: Int) -> WordInContext {
    WordInContext(index, among: words, decoded: decoded, text: text)
  }
}

extension String {
  var foldedHash: UInt32 { withBytes(FoldedHash.of) }
}
