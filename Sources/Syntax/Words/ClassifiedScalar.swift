import CUTF8Proc
import TextModel

/// A Unicode scalar of masked text, classified by its role in a word.
struct ClassifiedScalar {
  enum Role: UInt8 {
    /// Letters without case count as lower.
    case lower, upper
    /// A combining mark, soft hyphen, joiner or padding: it belongs to the letter before.
    case attachment
    case apostrophe, hyphen
    /// A digit, masked code or invalid UTF-8.
    case code
    /// ASCII punctuation, and invisible markup.
    case punctuation
    case space
    /// It ends a token: other punctuation, symbols, and scripts that are written without spaces.
    case separator
  }

  /// A token ends where its letters pass from one of these to another.
  enum ScriptGroup: UInt8 {
    case latin, greek, cyrillic, hangul, other

    init(_ script: Script) {
      self =
        switch script {
        case .latin: .latin
        case .greek: .greek
        case .cyrillic: .cyrillic
        case .hangul: .hangul
        default: .other
        }
    }
  }

  var role: Role
  var length = 1
  var script = ScriptGroup.latin

  @inline(__always) var isLetter: Bool { role == .lower || role == .upper }

  @inline(__always) init(in text: Bytes, at offset: Int) {
    let byte = text[offset]
    if byte >= 0x80 {
      self.init(nonASCIIIn: text, at: offset)
    } else {
      self.init(role: Self.role(ofASCII: byte))
    }
  }

  private init(role: Role) { self.role = role }

  private init(nonASCIIIn text: Bytes, at offset: Int) {
    guard let (scalar, length) = text.scalar(at: offset) else {
      self.init(role: .code)
      return
    }
    self.init(role: Self.role(of: scalar))
    self.length = length
    script = ScriptGroup(Script(ofBlock: scalar))
  }

  @inline(__always) private static func role(ofASCII byte: UInt8) -> Role {
    if byte.isLower { return .lower }
    if byte.isUpper { return .upper }
    if byte.isSpace { return .space }
    if byte.isDigit { return .code }
    switch byte {
    case "'": return .apostrophe
    case "-": return .hyphen
    case MaskByte.padding: return .attachment
    case MaskByte.code, MaskByte.unclosed: return .code
    case MaskByte.gap, 0: return .separator
    default: return .punctuation
    }
  }

  private static func role(of scalar: Unicode.Scalar) -> Role {
    switch scalar.value {
    case 0x2019: return .apostrophe  // ’
    case 0x2010, 0x2011: return .hyphen
    // The soft hyphen, the zero-width non-joiner and joiner, and the word joiner.
    case 0xAD, 0x200C, 0x200D, 0x2060: return .attachment
    case 0xFFFD: return .code  // The replacement character.
    // Letter-like symbols, variation selectors, full-width forms, mathematical letters and all
    // beyond them, and the ordinal signs.
    case 0x2100...0x214F, 0xFE00...0xFE0F, 0xFF00...0xFFEF, 0x1D400..., 0xAA, 0xBA:
      return .separator
    case 0xB5: return .code  // The micro sign, as in units.
    case _ where Script.isUnspaced(scalar): return .separator
    default: break
    }
    switch utf8proc_category(Int32(scalar.value)) {
    case UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LT: return .upper
    case UTF8PROC_CATEGORY_LL, UTF8PROC_CATEGORY_LO: return .lower
    case UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_MC, UTF8PROC_CATEGORY_LM: return .attachment
    case UTF8PROC_CATEGORY_ND: return .code
    case UTF8PROC_CATEGORY_ZS: return .space
    default: return .separator
    }
  }
}

enum Spelling {
  /// An acute accent there marks the stress, and is no part of the spelling.
  private static func followsCyrillicVowel(_ word: Bytes, at offset: Int) -> Bool {
    word.scalar(at: offset - 2).map { "аеиоуыэюяіїєАЕИОУЫЭЮЯІЇЄ".unicodeScalars.contains($0.value) }
      == true
  }

  /// Appends a masked word as a dictionary knows it.
  static func append(_ word: Bytes, to bytes: inout [UInt8]) {
    let start = bytes.count
    var mayCompose = false
    var offset = 0
    while let (scalar, length) = word.scalar(at: offset) {
      switch scalar.value {
      case UInt32(MaskByte.padding), 0xAD, 0x2060: break
      case 0x2019: bytes.append(UInt8(ascii: "'"))
      case 0x301 where followsCyrillicVowel(word, at: offset): break
      default:
        // No scalar below the combining marks changes in NFC, nor does Cyrillic.
        mayCompose =
          mayCompose || (scalar.value >= 0x300 && !(0x400...0x482).contains(scalar.value))
        bytes.append(contentsOf: word.slice(offset, offset + length).buffer)
      }
      offset += length
    }
    guard mayCompose else { return }
    bytes.replaceSubrange(start..., with: Normalization.composed.applied(to: bytes[start...]))
  }
}
