/// Why a call of `SpellChecker` failed.
public enum SpellCheckerError: Error, Hashable, CustomStringConvertible {
  /// A range or offset is outside the text, or splits a Unicode scalar.
  case invalidRange
  /// A dictionary is missing, the settings are wrong, or the text is too large. The text says how
  /// to mend it.
  case cannotCheck(String)
  /// The word list cannot be written, or cannot hold the word. The text says which.
  case cannotStoreWord(String)

  /// A sentence to show to the user.
  public var description: String {
    switch self {
    case .invalidRange: "The range is outside the text, or splits a character"
    case .cannotCheck(let reason), .cannotStoreWord(let reason): reason
    }
  }
}
