import TextModel

/// Curly quotation marks and dashes.
struct SmartPunctuation {
  let typed: TypedText

  private var text: LinedText { typed.text }

  /// `context` gives the language at an offset, and the start of its passage.
  func substitutions(
    _ traits: TypingTraits, context: (Int) -> (language: String, passageStart: Int)
  ) -> [Substitution] {
    typed.region.compactMap { offset in
      switch Unicode.Scalar(text.bytes[offset]) {
      case "\"" where traits.curlsQuotes, "'" where traits.curlsQuotes:
        let (language, start) = context(offset)
        return quote(at: offset, language: language, passageStart: start).map {
          Substitution(kind: .quote, edit: $0)
        }
      case "-" where traits.joinsDashes:
        return dash(at: offset, language: context(offset).language).map {
          Substitution(kind: .dash, edit: $0)
        }
      default: return nil
      }
    }
  }

  /// Opening and closing double marks, then single ones, as Unicode's CLDR gives them.
  private static func marks(for language: String) -> [String] {
    if language.hasSuffix("_CH") { return ["«", "»", "‹", "›"] }
    return switch language.prefix(while: \.isLowercase) {
    case "de", "cs", "sk", "sl", "is", "lt", "et", "bg": ["„", "“", "‚", "‘"]
    case "fr": ["«\u{a0}", "\u{a0}»", "‘", "’"]
    case "es", "it", "ca", "el", "nb", "nn": ["«", "»", "‘", "’"]
    case "ru", "uk", "be": ["«", "»", "„", "“"]
    case "pl", "hu", "ro": ["„", "”", "‘", "’"]
    case "sv", "fi": ["”", "”", "’", "’"]
    default: ["“", "”", "‘", "’"]
    }
  }

  /// The curly form of the straight mark at `offset`. `passageStart` bounds the look back.
  private func quote(at offset: Int, language: String, passageStart: Int) -> TextEdit? {
    let isDouble = text.bytes[offset] == UInt8(ascii: "\"")
    let marks = Array(Self.marks(for: language).dropFirst(isDouble ? 0 : 2).prefix(2))
    let earlier = text[max(passageStart, offset - 1000)..<offset]
    // Emphasis marks are seen through: `*"a` opens and `a*"` closes.
    let previous = earlier.last { $0 != "*" && $0 != "_" } ?? " "
    guard previous != "\\", previous != "=" else { return nil }
    func opening() -> TextEdit? {
      (isDouble ? marks[0] : leadingSingleMark(at: offset, opener: marks[0], language: language))
        .map { TextEdit(offset..<offset + 1, $0) }
    }
    if previous.isWhitespace { return opening() }
    let openers = "([{—–/\"'" + Self.marks(for: language)[0] + (isDouble ? "‘‚" : "")
    let isOpen = Self.isQuoteOpen(in: earlier, marks: marks, straight: isDouble ? "\"" : "'")
    if (openers.contains(previous) || earlier.hasSuffix("--")) && !isOpen { return opening() }
    // After a digit, with nothing to close, it means feet or inches.
    if previous.isNumber && !isOpen && text.character(at: offset + 1)?.isLetter != true {
      return nil
    }
    let closes = isDouble || (isOpen && text.character(at: offset + 1)?.isLetter != true)
    return TextEdit(offset..<offset + 1, closes ? marks[1] : "’")
  }

  /// What is left of words whose first letters were dropped, by language.
  private static let elisions: [Substring: Set<String>] = [
    "en": [
      "em", "tis", "twas", "twere", "twould", "tisn", "twasn", "til", "n", "neath", "nuff", "cept",
      "cos", "cuz", "im", "ere", "er", "fraid", "scuse", "spose", "tain", "twixt", "tween", "ello",
    ],
    "de": ["n", "ne", "nem", "nen", "ner", "s"], "nl": ["s", "t", "n", "k", "m", "ns"],
  ]
  /// These are whole words too, so the mark before them may be either.
  private static let doubtfulElisions: Set<String> = ["cause", "round", "bout", "till", "twill"]

  /// A single mark before a word opens a quotation, or is the apostrophe of `'em` or `'90s`. Nil
  /// until the word is finished, and where it could be either.
  private func leadingSingleMark(at offset: Int, opener: String, language: String) -> String? {
    let rest = text[offset + 1..<max(offset + 1, min(offset + 40, typed.end))]
    let word = rest.prefix { $0.isLetter || $0.isNumber }.lowercased()
    let after = rest.drop { $0.isLetter || $0.isNumber }
    if after.isEmpty, typed.isUnfinished { return nil }
    let base = language.prefix(while: \.isLowercase)
    let isYear = word.prefix(while: \.isNumber).count == 2 && ["", "s"].contains(word.dropFirst(2))
    let isElision = isYear || Self.elisions[base]?.contains(word) == true
    if isElision, word == "n" { return "’" }
    // A closing mark shows the word to be quoted, unless a letter follows, as in `'tisn't`.
    if after.first == "'" || after.first == "’" {
      if after.count == 1, typed.isUnfinished, isElision { return nil }
      if after.dropFirst().first?.isLetter != true { return opener }
    }
    if isElision { return "’" }
    return base == "en" && Self.doubtfulElisions.contains(word) ? nil : opener
  }

  private static func isQuoteOpen(in earlier: String, marks: [String], straight: Character) -> Bool
  {
    var (isOpen, previous) = (false, Character(" "))
    for (character, next) in zip(earlier, earlier.dropFirst() + " ") {
      let isInsideWord = previous.isLetter && next.isLetter
      if !isInsideWord,
        character == straight || character == marks[0].first || character == marks[1].last
      {
        isOpen =
          marks[0] == marks[1] || character == straight
          ? !previous.isLetter && !isOpen : character == marks[0].first
      }
      previous = character
    }
    return isOpen
  }

  /// The dash for the hyphens that start at `offset`, once what follows shows them to be one.
  private func dash(at offset: Int, language: String) -> TextEdit? {
    let hyphen = UInt8(ascii: "-")
    let count = text.bytes[offset...].prefix(4).prefix { $0 == hyphen }.count
    guard count == 2 || count == 3, offset > 0, text.bytes[offset - 1] != hyphen else { return nil }
    let range = offset..<offset + count
    let line = text.range(ofLine: text.line(containing: offset))
    let before = text[max(line.lowerBound, offset - 200)..<offset]
    guard range.upperBound < typed.end, let previous = before.last,
      let next = text.character(at: range.upperBound),
      before.contains(where: { $0.isLetter || $0.isNumber }), !before.contains("|")
    else { return nil }
    if previous == " " {
      // With a letter after it, it is a flag.
      let dash = count == 3 || language.hasPrefix("en_US") ? "—" : "–"
      return next == " " ? TextEdit(range, dash) : nil
    }
    guard [previous, next].allSatisfy({ $0.isLetter || $0.isNumber || "\"“”".contains($0) }),
      typed.isFinished(at: text.token(around: range).upperBound)
    else { return nil }
    return TextEdit(range, previous.isNumber && next.isNumber ? "–" : "—")
  }
}
