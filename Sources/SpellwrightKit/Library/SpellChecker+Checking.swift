import Lexicon
import Platform
import TextModel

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
    let document = try checked(makeDocument(text, language: language, tag: tag))
    let inRange = document.findings.filter {
      $0.code == .misspelling && searched.encloses($0.range)
    }
    let found = inRange.first { $0.range.lowerBound >= start } ?? (wrap ? inRange.first : nil)
    var converter = UTF16Converter(document.text.bytes)
    return found.map { converter.range($0.range) }
  }

  /// Corrections for the word in `range`, best first, in its own case.
  public func guesses(
    forWordRange range: Range<Int>, in text: String, language: String? = nil
  ) throws(SpellCheckerError) -> [String] {
    let range = try text.utf8Range(range)
    return try checked(makeDocument(text, language: language, tag: nil)).guesses(at: range)
  }

  /// Words that start with the text in `range`, the likeliest after the word before it first.
  public func completions(
    forPartialWordRange range: Range<Int>, in text: String, language: String? = nil, limit: Int = 20
  ) throws(SpellCheckerError) -> [String] {
    let end = try text.utf8Range(range).upperBound
    return try checked(makeDocument(text, language: language, tag: nil))
      .rankedCompletions(at: end, limit: min(max(limit, 0), 10_000)).map(\.fix.word)
  }

  /// What to put before and after `string` so that its spacing is right in place of `range`.
  public func smartInsert(
    _ string: String, replacing range: Range<Int>, in text: String
  ) throws(SpellCheckerError) -> (before: String, after: String) {
    let (range, text) = (try text.utf8Range(range), LinedText(text))
    let before = SmartSpacing.needsSpace(
      between: text.character(before: range.lowerBound), and: string.first)
    let after = SmartSpacing.needsSpace(
      between: string.last, and: text.character(at: range.upperBound))
    return (before ? " " : "", after ? " " : "")
  }

  /// `range`, with the space that deleting it would leave over.
  public func smartDeleteRange(
    forProposedRange range: Range<Int>, in text: String
  ) throws(SpellCheckerError) -> Range<Int> {
    let (deleted, original) = (try text.utf8Range(range), LinedText(text))
    var rest = original
    rest.apply(TextEdit(deleted, ""))
    guard !range.isEmpty, let surplus = SmartSpacing.surplusSpace(at: deleted.lowerBound, in: rest)
    else {
      return range
    }
    return surplus.lowerBound < deleted.lowerBound
      ? range.lowerBound - 1..<range.upperBound : range.lowerBound..<range.upperBound + 1
  }

  func makeDocument(_ text: String, language: String?, tag: DocumentTag?) -> Document {
    withSettings { $0.refresh() }
    let audience = Audience.library(isDictionaryOnly: mode == .dictionaryOnly)
    var document = makeDocument(
      Array(text.utf8), path: nil, languageID: "plaintext", audience: audience)
    if let language { document.setLanguages([language]) }
    if let tag, let ignored = ignoredWordsByTag.withLock({ $0[tag] }) {
      document.ignoredWords = ignored
    }
    return document
  }

  /// Finishes the check. A missing dictionary is an error, lest every word seem to be right.
  func checked(_ document: consuming Document) throws(SpellCheckerError) -> Document {
    document.check()
    if let problem = document.problems.first(where: \.isError) {
      throw .cannotCheck(problem.message)
    }
    return document
  }
}

/// Turns UTF-8 ranges into UTF-16 ones, in linear time in all while they ascend.
struct UTF16Converter {
  private let bytes: [UInt8]
  private var (utf8Offset, utf16Offset) = (0, 0)

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  mutating func range(_ range: Range<Int>) -> Range<Int> {
    if range.lowerBound < utf8Offset { (utf8Offset, utf16Offset) = (0, 0) }
    utf16Offset += length(of: utf8Offset..<range.lowerBound)
    utf8Offset = range.lowerBound
    return utf16Offset..<utf16Offset + length(of: range)
  }

  private func length(of range: Range<Int>) -> Int {
    bytes.withBytes { PositionEncoding.utf16.length(of: $0[range]) }
  }
}

extension String {
  /// Nil stands for the whole string.
  func utf8Range(_ utf16Range: Range<Int>?) throws(SpellCheckerError) -> Range<Int> {
    guard let utf16Range else { return 0..<utf8.count }
    func convert(_ units: Int) -> Int? {
      withBytes { bytes in
        let offset = PositionEncoding.utf16.utf8Offset(after: units, in: bytes)
        return PositionEncoding.utf16.length(of: bytes[0..<offset]) == units ? offset : nil
      }
    }
    guard let start = convert(utf16Range.lowerBound), let end = convert(utf16Range.upperBound)
    else {
      throw .invalidRange
    }
    return start..<end
  }
}
