import Lexicon
import TextModel

/// A word as the search sees it: lower-case letters, and which of them were capitals.
package struct TypedWord: Sendable {
  package enum Casing: UInt8, Sendable { case lower, capitalized, upper, mixed }

  package let letters: [Letter]
  /// A bit for each of the first 32 letters.
  let capitals: UInt32
  package let casing: Casing
  let classes: UInt64

  package init(_ word: String) {
    var letters: [Letter] = []
    letters.reserveCapacity(FormList.longestForm)
    var capitals: UInt32 = 0
    var hasSmallLetter = false
    for letter in word.plainSpelling.utf16 {
      let small = letter.lowercased
      if small != letter { capitals |= 1 << letters.count }
      if small == letter, !hasSmallLetter { hasSmallLetter = letter.uppercased != letter }
      letters.append(small)
    }
    (self.letters, self.capitals, classes) = (letters, capitals, Self.classes(in: letters))
    casing =
      capitals == 0 ? .lower : capitals == 1 ? .capitalized : hasSmallLetter ? .mixed : .upper
  }

  /// A bit for each class among the letters.
  static func classes(in letters: [Letter]) -> UInt64 {
    letters.reduce(0) { $0 | 1 << LetterClass.of($1) }
  }

  /// The capitals of a dictionary form that stands in for this word.
  func capitals(replacing listed: UInt32, roles: FormList.Roles) -> UInt32 {
    if roles.contains(.keepsCase) { return listed }
    if casing == .upper { return .max }
    // "iPhone" keeps its small first letter.
    return listed == 0 ? capitals & 1 : listed
  }
}

extension String {
  init(_ letters: [Letter], capitals: UInt32) {
    let cased =
      capitals == 0
      ? letters
      : letters.enumerated().map { capitals >> Swift.min($0, 31) & 1 == 1 ? $1.uppercased : $1 }
    let text = String(decoding: cased, as: UTF16.self)
    self = capitals == .max ? text.uppercased() : text
  }
}
