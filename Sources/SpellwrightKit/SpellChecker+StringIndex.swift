// The same calls with `String.Index` in place of UTF-16 offsets.
extension SpellChecker {
  /// The first misspelled word in `range` that starts at or after `start`; with `wrap`, the first in
  /// `range` if there is none.
  public func rangeOfMisspelledWord(
    in text: String, range: Range<String.Index>, startingAt start: String.Index? = nil,
    wrap: Bool = false, language: String? = nil, inSpellDocumentWithTag tag: DocumentTag? = nil
  ) throws(SpellCheckerError) -> Range<String.Index>? {
    let start = start ?? range.lowerBound
    return try rangeOfMisspelledWord(
      in: text, range: text.utf16Range(range),
      startingAt: text.utf16Range(start..<start).lowerBound,
      wrap: wrap, language: language, inSpellDocumentWithTag: tag
    ).map(text.indexRange)
  }

  /// Corrections for the word in `range`, best first, in its own case.
  public func guesses(
    forWordRange range: Range<String.Index>, in text: String, language: String? = nil
  ) throws(SpellCheckerError) -> [String] {
    try guesses(forWordRange: text.utf16Range(range), in: text, language: language)
  }

  /// Words that start with the text in `range`, the likeliest after the word before it first.
  public func completions(
    forPartialWordRange range: Range<String.Index>, in text: String, language: String? = nil,
    limit: Int = 20
  ) throws(SpellCheckerError) -> [String] {
    try completions(
      forPartialWordRange: text.utf16Range(range), in: text, language: language, limit: limit)
  }

  /// What to put before and after `string` so that its spacing is right in place of `range`.
  public func smartInsert(
    _ string: String, replacing range: Range<String.Index>, in text: String
  ) throws(SpellCheckerError) -> (before: String, after: String) {
    try smartInsert(string, replacing: text.utf16Range(range), in: text)
  }

  /// `range`, with the space that deleting it would leave over.
  public func smartDeleteRange(
    forProposedRange range: Range<String.Index>, in text: String
  ) throws(SpellCheckerError) -> Range<String.Index> {
    try text.indexRange(smartDeleteRange(forProposedRange: text.utf16Range(range), in: text))
  }
}
