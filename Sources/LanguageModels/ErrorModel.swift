import Lexicon
import Platform

/// One step from the word that was meant to the word that was typed. Letters are `LetterClass`es.
@usableFromInline package struct Edit: Hashable, Sendable {
  @usableFromInline package enum Kind: UInt8, CaseIterable, Sendable {
    case substitution, omission, insertion, transposition, accent

    /// Unlike `rawValue`, it costs other modules no call.
    @inlinable package var index: Int { Int(unsafeBitCast(self, to: UInt8.self)) }
  }

  package enum AccentFault: UInt8 {
    case missing, needless, wrong
    /// "ss" for "ß" or "ue" for "ü", and "ß" for "ss".
    case spelledOut, contracted
  }

  @usableFromInline package var kind: Kind
  /// `boundary` for an insertion.
  @usableFromInline package var meant: UInt8
  /// `boundary` for an omission. For an accent, an `AccentFault`.
  @usableFromInline package var typed: UInt8
  /// The letter meant before it, and the letter typed after it.
  @usableFromInline package var before: UInt8
  @usableFromInline package var after: UInt8

  @inlinable package init(_ kind: Kind, meant: UInt8, typed: UInt8, before: UInt8, after: UInt8) {
    (self.kind, self.meant, self.typed) = (kind, meant, typed)
    (self.before, self.after) = (before, after)
  }

  /// Whether it doubles a letter, or types a double letter once.
  package var isDoubling: Bool {
    let letter = kind == .insertion ? typed : meant
    return (kind == .insertion || kind == .omission) && (letter == before || letter == after)
  }

  /// Its places in an `ErrorModel`: for the letters, for what comes before and for what follows.
  @inlinable @inline(__always) package var cells: (Int, Int, Int) {
    let focus = Int(kind.index == Kind.insertion.index ? typed : meant)
    let base = kind.index &* 3 &* ErrorModel.planeSize
    return (
      base &+ Int(meant) &* LetterClass.count &+ Int(typed),
      base &+ ErrorModel.planeSize &+ Int(before) &* LetterClass.count &+ focus,
      base &+ 2 &* ErrorModel.planeSize &+ Int(after) &* LetterClass.count &+ focus
    )
  }
}

/// The channel model of a noisy-channel corrector: what each edit costs in one language, as the sum
/// of three learned cells.
@usableFromInline package struct ErrorModel: Sendable {
  @inlinable package static var planeSize: Int { LetterClass.count * LetterClass.count }
  package static let cellCount = Edit.Kind.allCases.count * 3 * planeSize
  /// No edit is cheaper, which lets the search give up on a branch early.
  @inlinable package static var cheapestEdit: Cost { 2 * .perNat }
  package static let features = [
    "substitution", "omission", "insertion", "transposition", "accent",
  ]

  @usableFromInline let cells: ByteTable

  package init(_ pack: LanguagePack) throws(Failure) {
    cells = try pack.weights(.edits, features: Self.features, size: Self.cellCount)
  }

  @inlinable @inline(__always) package func cost(of edit: Edit) -> Cost {
    let (letters, before, after) = edit.cells
    let sum = cells.signed(at: letters) &+ cells.signed(at: before) &+ cells.signed(at: after)
    return max(sum, Self.cheapestEdit)
  }
}
