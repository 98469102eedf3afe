import Syntax
import TextModel

/// A word of a passage, from which a rule reaches its neighbors.
struct WordInContext {
  private let index: Int
  private let passage: LabelledPassage

  init(_ index: Int, in passage: LabelledPassage) { (self.index, self.passage) = (index, passage) }

  /// The quote that closes a string is left out, since it cites nothing.
  var text: Bytes {
    passage.kind == .string ? passage.chunk.text[0..<passage.range.upperBound] : passage.chunk.text
  }
  var isInProse: Bool { passage.kind == .prose }
  var range: Range<Int> { passage.chunk.words[index].range }
  var traits: Word.Traits { passage.chunk.words[index].traits }
  var bytes: Bytes { passage.chunk.bytes(ofWordAt: index) }
  var hash: UInt32 { FoldedHash.of(bytes) }
  var spelling: String { bytes.string }
  var isCapitalized: Bool { text[range.lowerBound].isUpper }
  var precedesHyphen: Bool { text[range.upperBound] == UInt8(ascii: "-") }

  /// It is used as a word by itself: not cited, not a name, and not part of a compound.
  var standsAlone: Bool {
    let isName = isCapitalized && !traits.contains(.startsSentence)
    let slash = UInt8(ascii: "/")
    let touchesSlash = text[range.lowerBound - 1] == slash || text[range.upperBound] == slash
    return traits.isDisjoint(with: [.isQuoted, .followsHyphen, .needsCertainty]) && !precedesHyphen
      && !isName && !touchesSlash
  }

  /// The word before, if only white space lies between.
  var previous: WordInContext? {
    traits.contains(.followsWord) && index > passage.words.lowerBound
      ? WordInContext(index - 1, in: passage) : nil
  }

  /// The word after, if only white space lies between.
  var next: WordInContext? {
    let next = WordInContext(index + 1, in: passage)
    return next.index < passage.words.upperBound && next.traits.contains(.followsWord) ? next : nil
  }

  func isOne(of words: Keywords) -> Bool { words.contains(hash: hash) }

  /// `replacement` with this word's capital, if it has one.
  func inItsCase(_ replacement: String) -> String {
    isCapitalized ? replacement.capitalizedFirst : replacement
  }
}

extension String {
  var foldedHash: UInt32 { withBytes(FoldedHash.of) }
}
