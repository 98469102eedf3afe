import TextModel

/// A sentence, and the offset in the file at which its first word starts.
package struct PlacedSentence: Sendable {
  package var offset: Int
  package var sentence: Sentence
}

extension Sentence {
  /// In tokens. A longer one is read in pieces, which bounds the work after an edit.
  private static let longest = 120
  /// In bytes. More than this is markup with a few words in it.
  private static let longestSource = 4096

  /// `tokens` are those of a passage, with ranges in `text`. Only sentences with a token that
  /// `isWanted` are made.
  static func split(
    _ tokens: [Token], of text: Bytes, isProse: Bool, table: WordTable, isWanted: (Token) -> Bool
  ) -> [PlacedSentence] {
    var sentences: [PlacedSentence] = []
    var rest = tokens[...]
    while !rest.isEmpty {
      let own = rest[..<endOfFirst(in: rest.prefix(longest))]
      rest = rest[own.endIndex...]
      guard own.contains(where: isWanted),
        let start = own.first(where: { !$0.range.isEmpty })?.range.lowerBound,
        let end = own.last(where: { !$0.range.isEmpty })?.range.upperBound,
        end - start <= longestSource
      else { continue }
      var sentence = Sentence(
        source: Array(text[start..<end].buffer), tokens: Array(own), isProse: isProse)
      for index in sentence.tokens.indices where !sentence.tokens[index].range.isEmpty {
        sentence.tokens[index].range = sentence.tokens[index].range.shifted(by: -start)
      }
      // The capital that starts a sentence says nothing of the word.
      let first = sentence.tokens[0].symbol
      if first.letterCase == .capitalized, !table.isUsuallyCapitalized(first.number) {
        sentence.tokens[0].symbol.letterCase = .lower
      }
      sentences.append(PlacedSentence(offset: start, sentence: sentence))
    }
    return sentences
  }

  /// A sentence ends at a stop, and any closing mark, before a capital or code.
  private static func endOfFirst(in tokens: ArraySlice<Token>) -> Int {
    var isQuoting = false
    for index in tokens.indices {
      if tokens[index].symbol.number == .quote { isQuoting.toggle() }
      guard tokens[index].symbol.number.isStop, index + 1 < tokens.endIndex else { continue }
      let next = tokens[index + 1].symbol.number
      let end = index + (next == .closingParenthesis || next == .quote && isQuoting ? 2 : 1)
      let following = tokens[end...].prefix(2).lazy.map { $0.symbol }.first {
        $0.number != .quote && $0.number != .openingParenthesis
      }
      if let following, following.letterCase != .lower || following.number == .code { return end }
    }
    return tokens.endIndex
  }
}
