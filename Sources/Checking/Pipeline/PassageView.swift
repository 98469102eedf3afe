import Platform
import Syntax
import TextModel

/// A passage with all that is needed to look at its words. It borrows the text.
package struct PassageView {
  package let passage: Passage
  package let chunk: ChunkView
  package private(set) var languages: LanguageSet
  private var isRanked = false

  init(_ passage: Passage, of chunk: ChunkView, languages: LanguageSet) {
    (self.passage, self.chunk, self.languages) = (passage, chunk, languages)
  }

  package var text: Bytes { chunk.text }

  /// Puts first the language that accepts most of the passage's words.
  mutating func rankLanguages() {
    guard !isRanked, languages.languages.count > 1 else { return }
    isRanked = true
    let counted = languages.languages.map { language in
      let count = passage.words.count {
        language.speller.lookUp(chunk.bytes(ofWordAt: $0)).isAccepted
      }
      return (language: language, count: count)
    }
    languages.languages = counted.sorted { $0.count > $1.count }.map(\.language)
  }

  func occurrence(wordAt index: Int) -> WordOccurrence {
    WordOccurrence(wordAt: index, in: passage, of: chunk, languages: languages)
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
      side.clamped(to: passage.words).map { chunk.spelling(ofWordAt: $0) }
    }
  }
}
