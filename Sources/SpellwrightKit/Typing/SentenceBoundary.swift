/// Whether a sentence has surely ended. A wrong capital annoys more than a missing one.
enum SentenceBoundary {
  /// Those that dictionaries list without their dot.
  private static let abbreviations: Set<String> = [
    "al", "approx", "apr", "aug", "ave", "ca", "cf", "ch", "co", "corp", "dec", "dept", "dr", "ed",
    "eg", "eq", "esp", "est", "etc", "feb", "fig", "figs", "ft", "hr", "hrs", "ie", "inc", "incl",
    "jan", "jr", "jul", "jun", "lb", "lbs", "ltd", "max", "min", "misc", "mr", "mrs", "ms", "mt",
    "nov", "oct", "oz", "pp", "prof", "resp", "sec", "sep", "sept", "sr", "st", "viz", "vol", "vs",
  ]

  /// `before` is the passage's text up to a word. `needsDot` knows the dictionary's abbreviations.
  static func follows(_ before: String, needsDot: (String) -> Bool) -> Bool {
    let tokens = before.split(whereSeparator: \.isWhitespace)
    guard
      let token = tokens.last(where: {
        $0.contains { $0.isLetter || $0.isNumber || ".!?…".contains($0) }
      })
    else { return true }
    let core = String(token.reversed().drop { "\"'”’»“)]*_".contains($0) }.reversed())
    // Speech goes on after its own mark: "Why?" she asked.
    if core.hasSuffix("!") || core.hasSuffix("?") { return core.last == token.last }
    guard core.hasSuffix(".") else { return false }
    let stem = String(core.dropLast().drop { !$0.isLetter && !$0.isNumber })
    let parts = stem.split(separator: ".", omittingEmptySubsequences: false)
    // An initial, "e.g." or an ellipsis; but "file.txt." and "3." end sentences.
    let isShort = parts.allSatisfy {
      $0.count <= (parts.count > 1 ? 2 : 1) && $0.allSatisfy(\.isLetter)
    }
    return !core.hasSuffix("..") && !isShort && !abbreviations.contains(stem.lowercased())
      && !needsDot(stem)
  }
}
