import Configuration
import Lexicon
import TextModel

/// A change to typed text.
package struct Substitution: Sendable {
  package enum Kind: Sendable { case correction, capitalization, quote, dash, replacement }

  package var kind: Kind
  package var edit: TextEdit
}

/// Which substitutions are wanted.
package struct TypingTraits {
  package var corrects = false
  package var capitalization = Capitalization.none
  package var curlsQuotes = false
  package var joinsDashes = false
  package var replacements: [String: String] = [:]

  package init() {}

  package init(_ settings: Settings) {
    corrects = settings.autocorrect
    capitalization = settings.autocapitalize
    curlsQuotes = settings.smartQuotes
    joinsDashes = settings.smartDashes
    if settings.textReplacement { replacements = settings.replacements }
  }

  package var isEmpty: Bool {
    !corrects && capitalization == .none && !curlsQuotes && !joinsDashes && replacements.isEmpty
  }
}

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
