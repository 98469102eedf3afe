import CUTF8Proc
import TextModel

/// A scalar of painted text, by its part in a word.
struct Glyph {
  enum Role: UInt8 {
    /// Letters without case count as lower.
    case lower, upper
    /// A combining mark, soft hyphen, joiner or padding: it belongs to the letter before.
    case attachment
    case apostrophe, hyphen
    /// A digit, painted code or invalid UTF-8.
    case code
    /// ASCII punctuation, and invisible markup.
    case punctuation
    case space
    /// It ends a token: other punctuation, symbols, and scripts that are written without spaces.
    case separator
  }

  enum Script: UInt8 { case latin, greek, cyrillic, hangul, other }

  var role: Role
  var length = 1
  var script = Script.latin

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
    script = Self.script(of: scalar)
  }

  @inline(__always) private static func role(ofASCII byte: UInt8) -> Role {
    if byte.isLower { return .lower }
    if byte.isUpper { return .upper }
    if byte.isSpace { return .space }
    if byte.isDigit { return .code }
    switch byte {
    case "'": return .apostrophe
    case "-": return .hyphen
    case Mark.padding: return .attachment
    case Mark.code, Mark.unclosed: return .code
    case Mark.gap, 0: return .separator
    default: return .punctuation
    }
  }

  private static func role(of scalar: Unicode.Scalar) -> Role {
    switch scalar.value {
    case 0x2019: return .apostrophe
    case 0x2010, 0x2011: return .hyphen
    case 0xAD, 0x200C, 0x200D, 0x2060: return .attachment
    case 0xFFFD: return .code
    // Thai to Myanmar, Khmer, letter-like symbols, CJK, variation selectors, full-width forms,
    // mathematical letters and the later CJK planes; and the ordinal and micro signs.
    case 0xE00...0x109F, 0x1780...0x17FF, 0x2100...0x214F, 0x2E80...0xA4CF, 0xF900...0xFAFF,
      0xFE00...0xFE0F, 0xFF00...0xFFEF, 0x1D400..., 0xAA, 0xBA:
      return .separator
    case 0xB5: return .code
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

  private static func script(of scalar: Unicode.Scalar) -> Script {
    switch scalar.value {
    case ..<0x370, 0x1E00...0x1EFF, 0x2C60...0x2C7F, 0xA720...0xA7FF, 0xFB00...0xFB06: .latin
    case 0x370...0x3FF, 0x1F00...0x1FFF: .greek
    case 0x400...0x52F: .cyrillic
    case 0x1100...0x11FF, 0xAC00...0xD7FF: .hangul
    default: .other
    }
  }
}

enum Spelling {
  /// Appends a painted word as a dictionary knows it.
  static func append(_ word: Bytes, to bytes: inout [UInt8]) {
    let start = bytes.count
    var mayCompose = false
    var offset = 0
    while let (scalar, length) = word.scalar(at: offset) {
      switch scalar.value {
      case UInt32(Mark.padding), 0xAD, 0x2060: break
      case 0x2019: bytes.append(0x27)
      default:
        // No scalar below the combining marks changes in NFC, nor does Cyrillic.
        mayCompose =
          mayCompose || (scalar.value >= 0x300 && !(0x400...0x482).contains(scalar.value))
        bytes.append(contentsOf: word.slice(offset, offset + length).buffer)
      }
      offset += length
    }
    guard mayCompose else { return }
    let composed = normalized(bytes[start...], UTF8PROC_COMPOSE)
    bytes.replaceSubrange(start..., with: composed)
  }

  static func normalized(_ bytes: some Sequence<UInt8>, _ form: utf8proc_option_t) -> [UInt8] {
    let input = Array(bytes)
    var output: UnsafeMutablePointer<UInt8>?
    let count = utf8proc_map(input, input.count, &output, form)
    defer { free(output) }
    return count < 0 ? input : Array(UnsafeBufferPointer(start: output, count: count))
  }
}
