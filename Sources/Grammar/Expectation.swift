import TextModel

/// What the network expects next, going by the sentence so far.
package struct Expectation {
  /// In tokens. Earlier ones change little, and the writer is waiting.
  private static let context = 16

  private let reading: Reading
  private let blank: Reading.Blank
  private let words: WordTable

  init(after tokens: [Symbol], network: ClozeNetwork, words: WordTable) {
    let next = tokens.count..<tokens.count + 1
    reading = Reading(tokens + [Symbol(.unknown)], end: .cut, network: network)
    reading.limit(to: next.lowerBound - Self.context..<next.upperBound)
    blank = reading.blank(for: next)
    self.words = words
  }

  /// In nats: how much likelier the word is here than anywhere.
  package func affinity(of word: String) -> Double {
    let number = word.withBytes(words.entry).number
    return Double(reading.score(of: number, in: blank) - words.logFrequency(of: number))
  }
}
