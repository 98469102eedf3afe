/// One step from the word that was meant to the word that was typed. Letters are `LetterClass`es.
package struct Edit: Hashable, Sendable {
  package enum Kind: UInt8, CaseIterable, Sendable {
    case substitution, omission, insertion, transposition, accent
  }

  enum AccentFault: UInt8 {
    case missing, needless, wrong
    /// "ss" for "ß" or "ue" for "ü", and "ß" for "ss".
    case spelledOut, contracted
  }

  package var kind: Kind
  /// `boundary` for an insertion.
  package var meant: UInt8
  /// `boundary` for an omission. For an accent, an `AccentFault`.
  package var typed: UInt8
  /// The letter meant before it, and the letter typed after it.
  package var before: UInt8
  package var after: UInt8

  package init(_ kind: Kind, meant: UInt8, typed: UInt8, before: UInt8, after: UInt8) {
    (self.kind, self.meant, self.typed) = (kind, meant, typed)
    (self.before, self.after) = (before, after)
  }

  /// Whether it doubles a letter, or types a double letter once.
  var isDoubling: Bool {
    let letter = kind == .insertion ? typed : meant
    return (kind == .insertion || kind == .omission) && (letter == before || letter == after)
  }

  /// Its places in an `ErrorModel`: for the letters, for what comes before and for what follows.
  @inline(__always) package var cells: (Int, Int, Int) {
    let focus = Int(kind == .insertion ? typed : meant)
    let base = Int(kind.rawValue) &* 3 &* ErrorModel.planeSize
    return (
      base &+ Int(meant) &* LetterClass.count &+ Int(typed),
      base &+ ErrorModel.planeSize &+ Int(before) &* LetterClass.count &+ focus,
      base &+ 2 &* ErrorModel.planeSize &+ Int(after) &* LetterClass.count &+ focus
    )
  }
}

/// What each edit costs in one language: the sum of three learned cells.
package struct ErrorModel: Sendable {
  package static let planeSize = 64 * 64
  package static let cellCount = Edit.Kind.allCases.count * 3 * planeSize
  /// No edit is cheaper, which lets the search give up on a branch early.
  package static let cheapestEdit: Cost = 2 * .perNat

  private let cells: ByteTable

  /// Languages without examples of their own share the model `any`.
  package init(language: String, tables: Tables) {
    let own = tables["edits-\(language)"]
    cells = own.isEmpty ? tables["edits-any"] : own
  }

  @inline(__always) package func cost(of edit: Edit) -> Cost {
    let (letters, before, after) = edit.cells
    let sum = cells.signed(at: letters) &+ cells.signed(at: before) &+ cells.signed(at: after)
    return max(sum, Self.cheapestEdit)
  }
}
