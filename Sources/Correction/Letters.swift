import CUTF8Proc
import Lexicon
import TextModel

/// One of 64 groups of letters that the error model tells apart. Accents share their base's class.
package enum LetterClass {
  package static let count = 64
  /// Before a word's first letter and after its last.
  package static let boundary: UInt8 = 0
  package static let apostrophe: UInt8 = 27
  package static let separator: UInt8 = 28
  private static let other: UInt8 = 30
  /// Set beside the class where the letter bears an accent.
  static let accentBit: UInt8 = 0x40

  /// The class of a lower-case letter, with `accentBit`.
  static func marked(_ letter: Letter) -> UInt8 {
    switch letter {
    case 0x61...0x7A: return UInt8(truncatingIfNeeded: letter - 0x60)
    case 0x27: return apostrophe
    case 0x20, 0x2D: return separator
    case 0..<0xC0: return other
    case 0xDF: return marked(0x73) | accentBit
    case 0x430...0x44F: return UInt8(truncatingIfNeeded: letter - 0x410)
    default: break
    }
    let base = undecomposedBases[letter] ?? decomposedBase(of: letter)
    // Other scripts borrow the classes of Cyrillic, as no dictionary mixes them.
    return base == letter ? 32 + UInt8(letter & 31) : marked(base) | accentBit
  }

  package static func of(_ letter: Letter) -> UInt8 { marked(letter) & ~accentBit }

  package static func isVowel(_ letterClass: UInt8) -> Bool { vowels >> letterClass & 1 == 1 }

  private static let vowels = "aeiouyаеиоуыэюя".utf16.reduce(UInt64(0)) { $0 | 1 << of($1) }
  private static let undecomposedBases = Dictionary(
    uniqueKeysWithValues: zip("łøđœæı".utf16, "lodoai".utf16))

  private static func decomposedBase(of letter: Letter) -> Letter {
    withUnsafeTemporaryAllocation(of: Int32.self, capacity: 8) { parts in
      let count = utf8proc_decompose_char(
        Int32(letter), parts.baseAddress, parts.count, UTF8PROC_DECOMPOSE, nil)
      return count > 1 && count <= parts.count ? Letter(exactly: parts[0]) ?? letter : letter
    }
  }
}

extension Letter {
  package var lowercased: Letter {
    if self < 0x80 { return self &- 0x41 < 26 ? self | 0x20 : self }
    // Turkish İ would come back as I.
    return self == 0x130 ? self : Letter(truncatingIfNeeded: utf8proc_tolower(Int32(self)))
  }

  /// Sharp s stays: its capital is a rarity.
  var uppercased: Letter {
    if self < 0x80 { return self &- 0x61 < 26 ? self & ~0x20 : self }
    return self == 0xDF ? self : Letter(truncatingIfNeeded: utf8proc_toupper(Int32(self)))
  }
}

extension FoldedHash {
  /// Adds the letter as UTF-8, so that letters and bytes hash alike.
  mutating func add(letter: Letter) {
    if letter < 0x80 { return add(UInt8(truncatingIfNeeded: letter)) }
    if letter >= 0x800 {
      add(0xE0 | UInt8(truncatingIfNeeded: letter >> 12))
      add(0x80 | UInt8(truncatingIfNeeded: letter >> 6 & 0x3F))
    } else {
      add(0xC0 | UInt8(truncatingIfNeeded: letter >> 6))
    }
    add(0x80 | UInt8(truncatingIfNeeded: letter & 0x3F))
  }

  /// The key of a word in the model's tables, whatever its case.
  package static func of(letters: some Sequence<Letter>) -> UInt32 {
    var hash = FoldedHash()
    for letter in letters { hash.add(letter: letter.lowercased) }
    return hash.value
  }

  package static func of(_ word: String) -> UInt32 {
    word.utf8.allSatisfy { $0 < 0x80 } ? word.withBytes(of) : of(letters: word.plainSpelling.utf16)
  }
}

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
