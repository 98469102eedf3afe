import Syntax

/// All that the model sees of a sentence. Equal sentences get equal findings, wherever they stand.
package struct Sentence: Hashable, Sendable {
  struct Token: Hashable {
    var symbol: Symbol
    /// In `source`. It is empty for all but words.
    var range: Range<Int> = 0..<0
    /// Nil for a mark, and for a word that the reader of the file does not take for prose.
    var entry: WordTable.Entry?
    /// It stands alone in quotes or emphasis, as a word does that is spoken of.
    var isMentioned = false
    /// The gate let it through.
    var isSuspect = false
  }

  var source: [UInt8]
  var tokens: [Token]
  var isProse: Bool

  /// In bytes of the file, from its first word to its last.
  package var length: Int { source.count }

  /// Otherwise it may be a heading, or still being typed.
  var isFinished: Bool {
    let last = tokens.last { ![.quote, .closingParenthesis].contains($0.symbol.number) }
    return last.map { $0.symbol.number.isStop || $0.symbol.number == .colon } ?? false
  }

  func number(at index: Int) -> TokenNumber {
    tokens.indices.contains(index) ? tokens[index].symbol.number : .boundary
  }

  func spelling(at index: Int) -> String {
    String(decoding: source[tokens[index].range], as: UTF8.self)
  }

  func startsWithCapital(at index: Int) -> Bool {
    let range = tokens[index].range
    return !range.isEmpty && source[range.lowerBound].isUpper
  }

  /// Whether this word and the next have one space between them, and so can be rewritten together.
  func isSpacedFromNext(at index: Int) -> Bool {
    guard index >= 0, index + 1 < tokens.count, tokens[index].entry != nil,
      tokens[index + 1].entry != nil
    else { return false }
    let end = tokens[index].range.upperBound
    return end + 1 == tokens[index + 1].range.lowerBound && source[end] == UInt8(ascii: " ")
  }
}
