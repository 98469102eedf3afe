import LanguageModels
import TextModel

/// The words on either side, where only white space lies between.
package struct Neighbors: Hashable, Sendable {
  package var previous: String?
  package var next: String?
  package var startsSentence: Bool

  package init(previous: String? = nil, next: String? = nil, startsSentence: Bool = false) {
    self.previous = previous
    self.next = next
    self.startsSentence = startsSentence
  }

  /// Whether `word` has a capital that the start of a sentence does not explain.
  package func capitalsSuggestAName(_ word: String) -> Bool {
    word.first?.isUppercase == true && (!startsSentence || next?.first?.isUppercase == true)
  }

  /// A word with no neighbor at all stands alone, and opens no sentence.
  var previousKey: UInt32? {
    previous.map(FoldedHash.of)
      ?? (startsSentence && next != nil ? BigramModel.sentenceStart : nil)
  }
}
