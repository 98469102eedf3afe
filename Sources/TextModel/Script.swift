/// A writing system, told by the Unicode blocks that hold its letters.
package struct Script: Hashable, Sendable {
  /// The first code point of its first block.
  private let start: UInt32

  package static let latin = Script(start: 0)
  package static let greek = Script(start: 0x370)
  package static let cyrillic = Script(start: 0x400)
  package static let hangul = Script(start: 0x1100)

  private init(start: UInt32) { self.start = start }

  /// That of the block that holds `scalar`, whether or not it is a letter.
  package init(ofBlock scalar: Unicode.Scalar) {
    switch scalar.value {
    case 0..<0x370, 0x1E00..<0x1F00, 0x2C60..<0x2C80, 0xA720..<0xA800, 0xFB00..<0xFB07: start = 0
    case 0x370..<0x400, 0x1F00..<0x2000: start = 0x370  // Greek
    case 0x400..<0x530: start = 0x400  // Cyrillic
    case 0x530..<0x590: start = 0x530  // Armenian
    case 0x590..<0x600: start = 0x590  // Hebrew
    case 0x600..<0x780, 0xFB50..<0xFF00: start = 0x600  // Arabic
    case 0xF00..<0x1000: start = 0xF00  // Tibetan
    case 0x1100..<0x1200, 0x3130..<0x3190, 0xAC00..<0xD800: start = 0x1100  // Hangul
    case 0x1200..<0x13A0: start = 0x1200  // Ethiopic
    case 0x3400..<0xA000: start = 0x3400  // Han
    default: start = scalar.value & ~0x7F  // The scripts of South Asia fill one such block each.
    }
  }

  /// Nil for all but letters, and for modifier letters, which every script borrows.
  package init?(ofLetter scalar: Unicode.Scalar) {
    guard scalar.properties.isAlphabetic, !(0x2B0..<0x370).contains(scalar.value) else {
      return nil
    }
    self.init(ofBlock: scalar)
  }

  /// Thai to Myanmar, Khmer, and Chinese, Japanese and Yi: no space shows where their words end.
  package static func isUnspaced(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case 0xE00...0x109F, 0x1780...0x17FF, 0x2E80...0xA4CF, 0xF900...0xFAFF, 0x20000...: true
    default: false
    }
  }
}
