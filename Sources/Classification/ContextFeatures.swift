/// What the place and the file say about one occurrence of a word.
package struct ContextFeatures: Hashable, Sendable {
  /// What stands beside a capitalized word. A title's words are words in lower case too.
  package enum NameContext: Comparable, Sendable {
    case none
    /// Another capitalized string that no dictionary has: a name, or a second slip.
    case besideUnknownName
    /// An initial, or a word that is right only with its capital.
    case besideName
  }

  package var startsSentence = false
  package var isInString = false
  package var isInComment = false
  package var isIdentifier = false
  package var isQuoted = false
  package var isHyphenated = false
  /// Whether a word stands directly before it, and after it.
  package var followsWord = false
  package var precedesWord = false
  /// The `FoldedHash` of those words, or 0.
  package var previousWord: UInt32 = 0
  package var nextWord: UInt32 = 0
  /// How many of those two the dictionary rejects too, as in a phrase of another language.
  package var rejectedNeighbors = 0
  package var nameContext = NameContext.none
  /// The words in its passage, and how many of them the dictionary accepts.
  package var passageWordCount = 0
  package var passageAcceptedCount = 0
  /// How often the file uses it as a word, this time included.
  package var occurrences = 1
  /// How often the file has other rejected words that start alike, as the forms of a term do.
  package var relatives = 0
  /// Whether it is part of an identifier somewhere in the file.
  package var isPartOfIdentifier = false
  /// Whether the file has the likeliest word behind it, and the binary logarithm of its length in
  /// words. In English it is known only of a listed name.
  package var usesNearestWord = false
  package var doublingsOfLength = 0

  package init() {}

  var hasNeighbor: Bool { followsWord || precedesWord }
  /// An identifier is always part of itself, which says nothing.
  var isNamedElsewhere: Bool { isPartOfIdentifier && !isIdentifier }
}
