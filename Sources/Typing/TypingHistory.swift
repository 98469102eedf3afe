import Lexicon
import TextModel

/// What the last edits say about typing, as against pasting, undoing or reloading.
struct TypingHistory: Sendable {
  /// A substitution that was sent to the editor, which may apply it, drop it or later undo it.
  private struct Offer {
    var start: Int
    var original: String
    var replacement: String
    var isExpansion: Bool
    var wasApplied = false
    /// Whether the text has the replacement now.
    var stands = false

    var range: Range<Int> { start..<start + replacement.utf8.count }
  }

  /// How far back a trigger catches up, in bytes: a line or two.
  private static let reach = 160
  /// An older offer is forgotten, so that a keystroke's work stays bounded.
  private static let offerLimit = 64
  /// In bytes: a few closers of nested pairs.
  private static let longestGap = 8
  /// What an editor inserts for one key when it closes pairs.
  private static let pairs = ["\"\"", "''", "()", "[]", "{}"]

  /// Where the last edit ended, if it was one character typed or deleted.
  private(set) var keystrokeEnd: Int?
  /// What that keystroke typed; empty for a deletion.
  private(set) var lastKey = ""
  /// The text typed without a break up to the last keystroke.
  private(set) var run: Range<Int>?
  private var offers: [Offer] = []
  /// Words whose substitution the user took back.
  private(set) var refusedWords = WordSet()

  /// `removed` is nil if it was long. `text` has the edit made.
  mutating func record(_ edit: TextEdit, replacing removed: String?, in text: LinedText) {
    let inserted = edit.text.unicodeScalars
    // Enter may bring CRLF, indentation and a list's marker with it.
    let isLineBreak =
      edit.text.first?.isNewline == true
      && edit.text.dropFirst().allSatisfy(" \t-*+>[].0123456789".contains)
    let isTyped =
      edit.range.isEmpty && !inserted.isEmpty && (inserted.dropFirst().isEmpty || isLineBreak)
    let isDeleted = inserted.isEmpty && removed?.count == 1
    keystrokeEnd = isTyped || isDeleted ? edit.insertedRange.upperBound : nil
    lastKey = isLineBreak ? "\n" : isTyped ? edit.text : ""
    let isOurs = followOffers(through: edit, in: text)
    let isInRun =
      run.map { edit.range.lowerBound < $0.upperBound && $0.lowerBound <= edit.range.upperBound }
      ?? false
    run = run.map(edit.map)
    if isTyped || (edit.range.isEmpty && Self.pairs.contains(edit.text)) {
      // Of a pair, only the opener was typed.
      let end = isTyped ? edit.insertedRange.upperBound : edit.range.lowerBound + 1
      extendRun(to: startOfTyping(at: edit.range.lowerBound, in: text)..<end)
    } else if isInRun && !isDeleted && !isOurs {
      // What was pasted, or brought back by undo, was not typed.
      run = run.map { min(edit.insertedRange.upperBound, $0.upperBound)..<$0.upperBound }
    }
  }

  /// Typing over the closer of a pair sends no edit, so closers after the run count as typed.
  private func startOfTyping(at offset: Int, in text: LinedText) -> Int {
    guard let run else { return offset }
    let gap = min(run.upperBound, offset)..<offset
    let isTypedOver = gap.count <= Self.longestGap && text[gap].allSatisfy("\"')]}”’".contains)
    return isTypedOver ? gap.lowerBound : offset
  }

  /// Counts `range` as typed. It joins the run if it meets it, and else starts a new one.
  mutating func extendRun(to range: Range<Int>) {
    let start = run.flatMap { $0.touches(range) ? min($0.lowerBound, range.lowerBound) : nil }
    run = max(start ?? range.lowerBound, range.upperBound - Self.reach)..<range.upperBound
  }

  /// Ends the keystroke, so that its word is no longer taken for unfinished.
  mutating func settle() { keystrokeEnd = nil }

  mutating func offer(_ substitution: Substitution, replacing original: String) {
    let edit = substitution.edit
    offers.removeAll { $0.start == edit.range.lowerBound }
    offers.append(
      Offer(
        start: edit.range.lowerBound, original: original, replacement: edit.text,
        isExpansion: substitution.kind == .replacement))
    if offers.count > Self.offerLimit { offers.removeFirst() }
  }

  /// Whether a substitution was made here before. If its original is back, the user undid it.
  func wasSubstituted(_ original: String, at start: Int) -> Bool {
    offers.contains { $0.start == start && $0.original == original && $0.wasApplied }
  }

  /// Whether a substitution wrote the text there, which then was not typed.
  func wasWritten(_ range: Range<Int>) -> Bool {
    offers.contains {
      $0.stands && ($0.isExpansion ? $0.range.overlaps(range) : $0.range.encloses(range))
    }
  }

  /// Goes by the text, not by the edit: editors trim, split and merge the edits that they report.
  /// True if the edit made one of the offers.
  private mutating func followOffers(through edit: TextEdit, in text: LinedText) -> Bool {
    var isOurs = false
    // One whose surroundings were replaced too is gone.
    offers.removeAll { edit.range.lowerBound < $0.start && $0.start < edit.range.upperBound }
    for index in offers.indices {
      var offer = offers[index]
      if edit.range.lowerBound < offer.start { offer.start += edit.growth }
      func stands(_ word: String) -> Bool {
        let end = offer.start + word.utf8.count
        return text[offer.start..<end].utf8.elementsEqual(word.utf8)
          && !(word.last?.isLetter == true && text[end..<end + 4].first?.isLetter != false)
      }
      offer.stands = stands(offer.replacement)
      if offer.stands {
        isOurs = isOurs || !offer.wasApplied
        offer.wasApplied = true
      } else if offer.wasApplied, stands(offer.original),
        // An undone capital is refused only in its place.
        offer.original.lowercased() != offer.replacement.lowercased()
      {
        refusedWords.insert(offer.original)
      }
      offers[index] = offer
    }
    return isOurs
  }
}
