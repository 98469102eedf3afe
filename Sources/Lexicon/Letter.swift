import CUTF8Proc
import TextModel

/// A UTF-16 code unit. Dictionaries hold precomposed text, so one is nearly always a whole letter.
@usableFromInline package typealias Letter = UInt16

/// One of 64 groups of letters that the error model tells apart. Accents share their base's class.
@usableFromInline package enum LetterClass {
  @inlinable package static var count: Int { 64 }
  /// Before a word's first letter and after its last.
  @inlinable package static var boundary: UInt8 { 0 }
  package static let apostrophe: UInt8 = 27
  package static let separator: UInt8 = 28
  private static let other: UInt8 = 30
  /// Set beside the class where the letter bears an accent.
  @inlinable package static var accentBit: UInt8 { 0x40 }

  /// The class of a lower-case letter, with `accentBit`.
  @inlinable package static func marked(_ letter: Letter) -> UInt8 {
    // a to z are 1 to 26.
    letter &- 0x61 < 26 ? UInt8(truncatingIfNeeded: letter &- 0x60) : markedBeyondAToZ(letter)
  }

  @usableFromInline static func markedBeyondAToZ(_ letter: Letter) -> UInt8 {
    switch letter {
    case .apostrophe: return apostrophe
    case .space, .hyphen: return separator
    case 0..<0xC0: return other
    case .sharpS: return marked(Letter(ascii: "s")) | accentBit
    // Lower-case Cyrillic takes 32 to 63.
    case 0x430...0x44F: return UInt8(truncatingIfNeeded: letter - 0x410)
    default: break
    }
    let base = undecomposedBases[letter] ?? decomposedBase(of: letter)
    // Other scripts borrow the classes of Cyrillic, as no dictionary mixes them.
    return base == letter ? 32 + UInt8(letter & 31) : marked(base) | accentBit
  }

  @inlinable package static func of(_ letter: Letter) -> UInt8 { marked(letter) & ~accentBit }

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
  @inlinable package init(ascii scalar: Unicode.Scalar) { self.init(UInt8(ascii: scalar)) }

  @inlinable package static var apostrophe: Letter { Letter(ascii: "'") }
  @inlinable static var curlyApostrophe: Letter { 0x2019 }
  @inlinable package static var space: Letter { Letter(ascii: " ") }
  @inlinable package static var hyphen: Letter { Letter(ascii: "-") }
  @inlinable package static var sharpS: Letter { 0xDF }
  /// Turkish `İ`.
  @inlinable package static var dottedCapitalI: Letter { 0x130 }

  @inlinable package var lowercased: Letter {
    if self < 0x80 { return self &- 0x41 < 26 ? self | 0x20 : self }
    // It would come back as a plain I.
    return self == .dottedCapitalI ? self : lowercasedBeyondASCII
  }

  @usableFromInline var lowercasedBeyondASCII: Letter {
    Letter(truncatingIfNeeded: utf8proc_tolower(Int32(self)))
  }

  /// Sharp s stays: its capital is a rarity.
  package var uppercased: Letter {
    if self < 0x80 { return self &- 0x61 < 26 ? self & ~0x20 : self }
    return self == .sharpS ? self : Letter(truncatingIfNeeded: utf8proc_toupper(Int32(self)))
  }
}

extension [Letter] {
  /// In NFC, as typed words are. Korean dictionaries list the parts of syllables, and Bengali ones
  /// some letters that NFC takes apart.
  var composed: [Letter] {
    // Nothing changes in the alphabets of Europe, which have the most forms.
    guard contains(where: { $0 >= 0x900 || (0x300..<0x370).contains($0) }) else { return self }
    let bytes = Normalization.composed.applied(to: String(decoding: self, as: UTF16.self).utf8)
    return Array(String(decoding: bytes, as: UTF8.self).utf16)
  }
}

extension FoldedHash {
  /// Adds the letter as UTF-8, so that letters and bytes hash alike.
  @inlinable package mutating func add(letter: Letter) {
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
  @inlinable package static func of(letters: some Sequence<Letter>) -> UInt32 {
    var hash = FoldedHash()
    for letter in letters { hash.add(letter: letter.lowercased) }
    return hash.value
  }

  package static func of(_ word: String) -> UInt32 {
    word.utf8.allSatisfy { $0 < 0x80 } ? word.withBytes(of) : of(letters: word.plainSpelling.utf16)
  }
}
