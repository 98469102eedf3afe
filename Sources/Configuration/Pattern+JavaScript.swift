// What JavaScript's regular expressions have, and PCRE2 writes in another way.
extension Pattern {
  private static let propertyNames: [Substring: String] = [
    "Letter": "L", "Uppercase_Letter": "Lu", "Lowercase_Letter": "Ll", "Titlecase_Letter": "Lt",
    "Cased_Letter": "L&", "Modifier_Letter": "Lm", "Other_Letter": "Lo", "Mark": "M",
    "Nonspacing_Mark": "Mn", "Spacing_Mark": "Mc", "Enclosing_Mark": "Me", "Number": "N",
    "Decimal_Number": "Nd", "Letter_Number": "Nl", "Other_Number": "No", "Punctuation": "P",
    "Connector_Punctuation": "Pc", "Dash_Punctuation": "Pd", "Open_Punctuation": "Ps",
    "Close_Punctuation": "Pe", "Initial_Punctuation": "Pi", "Final_Punctuation": "Pf",
    "Other_Punctuation": "Po", "Symbol": "S", "Math_Symbol": "Sm", "Currency_Symbol": "Sc",
    "Modifier_Symbol": "Sk", "Other_Symbol": "So", "Separator": "Z", "Space_Separator": "Zs",
    "Line_Separator": "Zl", "Paragraph_Separator": "Zp", "Other": "C", "Control": "Cc",
    "Format": "Cf", "Private_Use": "Co", "Unassigned": "Cn",
  ]
  /// JavaScript reads any other letter after a backslash as itself, and PCRE2 refuses it.
  private static let escapeLetters = "aAbBcCdDeEfgGhHkKnNopPQrRsStvVwWxXzZ"

  /// With `resetsForLookbehind`, a lookbehind that starts an alternative is matched and then dropped
  /// with `\K`, since PCRE2 takes only those of a fixed length.
  static func translated(_ source: String, resetsForLookbehind: Bool) -> String {
    var (result, rest) = ("", source[...])
    var (isInClass, followsSet, depth, isInLookbehind) = (false, false, 0, false)
    while let character = rest.popFirst() {
      let wasAfterSet = exchange(&followsSet, with: false)
      if character == "\\" {
        followsSet = startsWithSet(rest)
        result += translatedEscape(from: &rest)
      } else if isInClass {
        // A hyphen beside `\w` makes no range.
        let isBesideSet = wasAfterSet || rest.first == "\\" && startsWithSet(rest.dropFirst())
        result += character == "-" && isBesideSet ? "\\-" : String(character)
        isInClass = character != "]"
      } else if resetsForLookbehind, character == "(", rest.hasPrefix("?<="), depth == 0,
        result.last.map({ $0 == "|" || $0.isWhitespace }) ?? true
      {
        (result, rest, depth, isInLookbehind) = (result + "(?:", rest.dropFirst(3), 1, true)
      } else {
        result.append(character)
        isInClass = character == "["
        depth += character == "(" ? 1 : character == ")" ? -1 : 0
        if depth == 0, exchange(&isInLookbehind, with: false) { result += "\\K" }
      }
    }
    return result
  }

  private static func startsWithSet(_ escape: Substring) -> Bool {
    escape.first.map("dDsSwWpP".contains) == true
  }

  /// `rest` starts after the backslash. PCRE2's own switch for `\u` would turn `\x{X}` off.
  private static func translatedEscape(from rest: inout Substring) -> String {
    guard let letter = rest.popFirst() else { return "\\\\" }
    func take(_ count: Int) -> Substring {
      defer { rest = rest.dropFirst(count) }
      return rest.prefix(count)
    }
    switch letter {
    case "Q":
      let end = rest.firstRange(of: "\\E")?.lowerBound ?? rest.endIndex
      return "\\Q" + take(rest[..<end].count)
    case "u" where rest.first == "{": return "\\x"
    case "u" where rest.prefix(4).count(where: \.isHexDigit) == 4: return "\\x{\(take(4))}"
    case "p" where rest.first == "{", "P" where rest.first == "{":
      let name = take(rest.prefix { $0 != "}" }.count + 1).dropFirst().dropLast()
        .trimmingPrefix("General_Category=").trimmingPrefix("gc=")
      return "\\\(letter){\(propertyNames[name] ?? String(name))}"
    default:
      return letter.isLetter && !escapeLetters.contains(letter) ? "\(letter)" : "\\\(letter)"
    }
  }
}
