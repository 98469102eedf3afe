import TextModel

/// A change to a sentence's tokens that may mend a mistake.
struct Edit {
  var kind: MistakeKind
  /// Empty where a word is put in.
  var tokens: Range<Int>
  var replacement: [TokenNumber]
  /// The log probability of the mistake, where the replacement was meant.
  var logRate: Float
  /// In nats: how much likelier the network finds the sentence after the change.
  var margin: Float
  /// By how much the best other edit of these tokens trails, in `logOdds`.
  var lead: Float = 0

  var logOdds: Float { margin + logRate }

  /// The sentence as the network sees it after the change.
  func applied(to reading: Reading) -> Reading {
    var symbols = replacement.map { Symbol($0) }
    for index in symbols.indices where kind == .capital { symbols[index].letterCase = .capitalized }
    return reading.replacing(tokens, with: symbols)
  }
}
