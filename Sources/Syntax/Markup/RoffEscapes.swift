import TextModel

/// Masks roff's backslash escapes, and follows the font that they set.
struct RoffEscapes: Equatable, Sendable {
  private enum Font: Equatable, Sendable { case roman, emphasis, constantWidth }

  private static let accents: [UInt8: String] = [
    UInt8(ascii: "'"): "\u{301}", UInt8(ascii: "`"): "\u{300}", UInt8(ascii: "^"): "\u{302}",
    UInt8(ascii: "~"): "\u{303}", UInt8(ascii: ":"): "\u{308}", UInt8(ascii: ","): "\u{327}",
  ]
  private static let apostrophes: Keywords = "aq cq"
  private static let quotes: Keywords = "lq rq dq oq l\" r\""
  private static let separators: Keywords = "em en bu -- co rg tm"

  private var font = Font.roman

  /// Returns where the line's text ends, before any comment.
  mutating func mask(_ text: Bytes, from start: Int, on output: inout ScanOutput) -> Int {
    var (offset, fontStart) = (start, start)
    while true {
      offset = text.firstOffset(of: UInt8(ascii: "\\"), from: offset)
      let isLast = offset >= text.count || text[offset + 1].isOne(of: "\"#")
      if isLast || text[offset + 1] == "f" { endFont(text, fontStart, offset, on: &output) }
      if isLast {
        if offset < text.count { output.addDirectiveRange(offset + 2, text.count) }
        return offset
      }
      let changesFont = text[offset + 1] == "f"
      offset = min(text.count, maskEscape(at: offset, in: text, on: output.masked))
      if changesFont { fontStart = offset }
    }
  }

  private func endFont(_ text: Bytes, _ start: Int, _ end: Int, on output: inout ScanOutput) {
    if font == .constantWidth { output.masked.mask(MaskByte.code, start, end) }
    if font == .emphasis, !LineShape.hasSentence(text.slice(start, end), words: 3) {
      output.markUncertain(start, end)
    }
  }

  /// A name is one byte, two after `(`, or any number in brackets.
  private func name(at start: Int, in text: Bytes) -> (name: Bytes, end: Int) {
    if text[start] == "(" { return (text.slice(start + 1, start + 3), start + 3) }
    guard text[start] == "[" else { return (text.slice(start, start + 1), start + 1) }
    let end = text.prefix(start + Bytes.reach).firstOffset(of: UInt8(ascii: "]"), from: start)
    return (text.slice(start + 1, end), end + 1)
  }

  private mutating func maskEscape(at start: Int, in text: Bytes, on masked: MaskedText) -> Int {
    switch text[start + 1] {
    case "f":
      let (name, end) = name(at: start + 2, in: text)
      font =
        name[0].isOne(of: "CV") ? .constantWidth : name[0].isOne(of: "BI23") ? .emphasis : .roman
      return masked.mask(MaskByte.invisible, start, end)
    case "(", "[", "*":
      let (name, end) = name(at: start + (text[start + 1] == "*" ? 2 : 1), in: text)
      return maskCharacter(named: name, start, end, on: masked)
    case "-":
      masked.set(UInt8(ascii: "-"), at: start)
      return masked.mask(MaskByte.invisible, start + 1, start + 2)
    case "s":
      let sign = text.skipping(from: start + 2) { $0.isOne(of: "+-") }
      let end =
        text[sign].isDigit
        ? text.prefix(sign + 2).skipping(from: sign, while: \.isDigit)
        : name(at: sign, in: text).end
      return masked.mask(
        MaskByte.invisible, start, sign > start + 2 && text[sign].isDigit ? sign + 1 : end)
    case "m", "M", "F", "k":
      return masked.mask(MaskByte.invisible, start, name(at: start + 2, in: text).end)
    case "n", "$": return masked.mask(MaskByte.code, start, name(at: start + 2, in: text).end)
    case "h", "v", "w", "l", "L", "D", "X", "o", "N", "Z", "b", "x":
      return masked.mask(
        MaskByte.gap, start, text.firstOffset(of: text[start + 2], from: start + 3) + 1)
    case "%", ":", "&":
      let isInWord =
        text[start - 1].mayBeLetter && text[start + 2].mayBeLetter
        && masked.bytes[start - 1] != MaskByte.invisible
      return masked.mask(isInWord ? MaskByte.padding : MaskByte.invisible, start, start + 2)
    case "|", "^", ",", "/", "c", ")", "{", "}", 0:
      return masked.mask(MaskByte.invisible, start, start + 2)
    case " ", "~", "0", "t", "u", "d": return masked.blank(start, start + 2)
    default: return masked.mask(MaskByte.code, start, start + 2)
    }
  }

  private func maskCharacter(named name: Bytes, _ start: Int, _ end: Int, on masked: MaskedText)
    -> Int
  {
    if Self.apostrophes.contains(name) { return masked.decode("'", start, end) }
    if Self.separators.contains(name) { return masked.mask(MaskByte.gap, start, end) }
    if Self.quotes.contains(name) || name.equals("hy") {
      masked.set(UInt8(ascii: name.equals("hy") ? "-" : "\""), at: start)
      return masked.mask(MaskByte.invisible, start + 1, end)
    }
    let letter: String? =
      if name.equals("ss") {
        "ß"
      } else if name[0] == "u", name.count > 4 {
        name.scalar(numbered: 1, name.count, radix: 16).map(String.init)
      } else {
        Self.accents[name[0]].flatMap {
          Entity.composed(name.slice(1, name.count).string, accent: $0)
        }
      }
    return masked.decode(letter ?? "", start, end)
  }
}
