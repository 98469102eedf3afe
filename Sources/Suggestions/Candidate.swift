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

extension Candidate {
  /// A word that was typed rightly, but for the script of some letters. That counts as one accent.
  init(_ letters: [Letter], as ending: WordIndex.Edge, for typed: TypedWord) {
    let edit = Edit(.accent, meant: 0, typed: Edit.AccentFault.wrong.rawValue, before: 0, after: 0)
    self.init(
      letters: letters, capitals: typed.capitals(replacing: ending.capitals, roles: ending.roles),
      isName: ending.capitals != 0, origin: .dictionary, edits: [edit], editCost: 0,
      wordCost: Cost(ending.cost), cost: Cost(ending.cost))
  }
}
