/// How the written text differs from what was meant. `training/mistakes.py` has the same list.
enum MistakeKind: UInt8, CaseIterable {
  case missing, extra
  /// Words that sound alike, or that people are known to mix up.
  case confusion
  case droppedLetter, addedLetter, changedLetter, swappedLetters
  /// One preposition or pronoun for another.
  case smallWord
  case droppedS, addedS, droppedEd, addedEd
  /// Any other two forms of a verb.
  case verbForm
  /// "is" and "are", "this" and "these".
  case agreement
  case adverb, apostrophe, capital
  /// Two words are written as one, and one as two.
  case joined, split
}
