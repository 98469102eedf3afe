import Lexicon
import TextModel

extension LinedText {
  /// The run of bytes around `range` that holds no ASCII white space, up to a word's length away.
  func token(around range: Range<Int>) -> Range<Int> {
    bytes.withBytes { bytes in
      var (start, end) = (range.lowerBound, range.upperBound)
      while bytes[start - 1] > 0x20, range.lowerBound - start < Speller.wordLengthLimit {
        start -= 1
      }
      while bytes[end] > 0x20, end - range.upperBound < Speller.wordLengthLimit { end += 1 }
      return start..<end
    }
  }
}
