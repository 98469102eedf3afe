import LanguageModels
import Lexicon

/// A word that the writer may have meant, and how the typed word came from it.
package struct Candidate: Sendable {
  package enum Origin: UInt8, Sendable {
    case dictionary, term, extraWord, hunspell, split
    /// Put together from pieces, so Hunspell has yet to confirm it.
    case compound, elided
  }

  /// In lower case.
  package var letters: [Letter]
  /// As it would be written in place of the typed word.
  var capitals: UInt32
  /// Whether the dictionary lists it with capitals.
  package var isName: Bool
  package var origin: Origin
  package var edits: [Edit]
  package var editCost: Cost
  package var wordCost: Cost
  /// What the search ranks by: edits, frequency and case.
  package var cost: Cost

  package var spelling: String { String(letters, capitals: capitals) }
}
