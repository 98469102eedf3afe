internal import Checking
internal import TextModel
internal import Typing

// The calls that mirror `NSSpellChecker` and `UITextChecker`. Their ranges count UTF-16 units.
extension SpellChecker {
  /// The first misspelled word in `range` that starts at or after `startingOffset`; with `wrap`,
  /// the first in `range` if there is none.
  public func rangeOfMisspelledWord(
    in text: String, range: Range<Int>? = nil, startingAt startingOffset: Int = 0,
    wrap: Bool = false,
    language: String? = nil, inSpellDocumentWithTag tag: DocumentTag? = nil
  ) throws(SpellCheckerError) -> Range<Int>? {
    let searched = try text.utf8Range(range)
    let start = try text.utf8Range(startingOffset..<startingOffset).lowerBound
    let document = try lookUp(text, language: language, tag: tag)
    func first(from offset: Int) -> Range<Int>? {
      let found = document.misspelling(
        from: max(offset, searched.lowerBound), backward: false, wraps: false)
      return found.flatMap { searched.encloses($0.range) ? $0.range : nil }
    }
    return (first(from: start) ?? (wrap ? first(from: 0) : nil)).map(text.utf16Range(ofBytes:))
  }

  /// Corrections for the word in `range`, best first, in its own case.
  public func guesses(
    forWordRange range: Range<Int>, in text: String, language: String? = nil
  ) throws(SpellCheckerError) -> [String] {
    let range = try text.utf8Range(range)
    return try lookUp(text, language: language, tag: nil).guesses(at: range)
  }

  /// Words that start with the text in `range`, the likeliest after the word before it first.
  public func completions(
    forPartialWordRange range: Range<Int>, in text: String, language: String? = nil, limit: Int = 20
  ) throws(SpellCheckerError) -> [String] {
    let end = try text.utf8Range(range).upperBound
    return try lookUp(text, language: language, tag: nil)
      .rankedCompletions(at: end, limit: min(max(limit, 0), 10_000)).map(\.fix.word)
  }

  /// What to put before and after `string` so that its spacing is right in place of `range`.
  public func smartInsert(
    _ string: String, replacing range: Range<Int>, in text: String
  ) throws(SpellCheckerError) -> (before: String, after: String) {
    let range = try text.indexRange(range)
    let before = SmartSpacing.needsSpace(between: text[..<range.lowerBound].last, and: string.first)
    let after = SmartSpacing.needsSpace(between: string.last, and: text[range.upperBound...].first)
    return (before ? " " : "", after ? " " : "")
  }

  /// `range`, with the space that deleting it would leave over.
  public func smartDeleteRange(
    forProposedRange range: Range<Int>, in text: String
  ) throws(SpellCheckerError) -> Range<Int> {
    let deleted = try text.indexRange(range)
    let before = text[..<deleted.lowerBound].suffix(2)
    let seam = LinedText(String(before + text[deleted.upperBound...].prefix(2)))
    guard !range.isEmpty, let surplus = SmartSpacing.surplusSpace(at: before.utf8.count, in: seam)
    else {
      return range
    }
    return surplus.lowerBound < before.utf8.count
      ? range.lowerBound - 1..<range.upperBound : range.lowerBound..<range.upperBound + 1
  }

  private func lookUp(_ text: String, language: String?, tag: DocumentTag?)
    throws(SpellCheckerError) -> CheckedDocument
  {
    var checker = takeChecker(.lookUp, for: text, language: language, tag: tag)
    checker.check()
    return try keep(checker, as: .lookUp, tag: tag)
  }
}
