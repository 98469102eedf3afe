import TextModel

// What the sentence says: quotations, mentions and licenses.
extension Place {
  var isQuoted: Bool {
    let first = firstLineOfPassage
    let lead = ListMarker.end(in: text, at: first.contentStart) ?? first.contentStart
    if text[lead] == ">" || line.content[0] == ">" { return true }
    var (isInDouble, isInSingle) = (false, false)
    let start = passage.range.lowerBound
    for offset in start..<passage.range.upperBound {
      if offset == word.lowerBound, isInDouble || isInSingle { return true }
      guard let (isDouble, opens) = quotationMark(at: offset, passageStart: start) else { continue }
      if offset > word.lowerBound, isDouble {
        // It closes a quotation that began in an earlier paragraph.
        return !opens && !text[offset - 1].isDigit
      }
      if isDouble { isInDouble = opens } else { isInSingle = opens }
    }
    return false
  }

  private func quotationMark(at offset: Int, passageStart: Int) -> (isDouble: Bool, opens: Bool)? {
    func isAny(_ marks: StaticString...) -> Bool { marks.contains { text.has($0, at: offset) } }
    guard text[offset].isOne(of: "\"'`&") || text[offset] == 0xE2 || text[offset] == 0xC2 else {
      return nil
    }
    let previous = text[offset - 1]
    let followsSpace =
      offset == passageStart || previous.isSpaceOrEdge || previous.isOne(of: "([{=-*_/")
      || text.has("—", at: offset - 3)
    let isTeX = fileType.name == "latex"
    if isAny("“", "„", "«", "&ldquo;", "&#8220;") || isTeX && isAny("``") { return (true, true) }
    if isAny("”", "»", "&rdquo;", "&#8221;") || isTeX && isAny("''") { return (true, false) }
    if isAny("&quot;") { return (true, followsSpace || previous == ">") }
    if isAny("\"") {
      let precedesWord = text[offset + 1].mayBeLetter
      return (true, (followsSpace || precedesWord) && !text[offset + 1].isSpaceOrEdge)
    }
    if isAny("‘", "&lsquo;") || isTeX && isAny("`") && previous != "`" { return (false, true) }
    guard isAny("'", "’", "&rsquo;") else { return nil }
    let next = text[offset + (text[offset] == "'" ? 1 : text[offset] == "&" ? 7 : 3)]
    if followsSpace || previous == "\"", text[offset] == "'", !next.isSpaceOrEdge {
      return (false, true)
    }
    // That of a plural's possessive closes nothing.
    return next.isAlphanumeric || previous == "s" && next == " " ? nil : (false, false)
  }

  private static let talkOfSpelling: Set<String> = [
    "typo", "typos", "misspelled", "misspelt", "misspelling", "misspellings", "misspell",
    "mistyped", "spelled", "spelt", "spelling", "spellings", "misprint", "erratum",
  ]
  private static let introducesMention: Set<String> = ["word", "term", "named", "called", "spell"]
  private static let contrasts: Set<String> = [
    "not", "to", "instead", "of", "should", "be", "vs", "for", "rather", "than", "is", "now",
  ]

  func isMentioned(beside correction: String) -> Bool {
    // About a sentence to either side.
    let near = (word.lowerBound - 120..<word.upperBound + 120)
    let sentence = near.clamped(to: passage.range.union(line.start..<line.end))
    let before = words(sentence.lowerBound, word.lowerBound)
    let after = words(word.upperBound, sentence.upperBound)
    if before.last.map(Self.introducesMention.contains) == true || after.prefix(4).contains("sic")
      || !Self.talkOfSpelling.isDisjoint(with: before + after)
      || line.content.find("codespell:", from: 0) != nil
    {
      return true
    }
    // The wrong and the right form side by side. Short words also meet by chance.
    let right = correction.lowercased()
    let sides = [
      Array(words(near.lowerBound, word.lowerBound).suffix(4).reversed()),
      Array(words(word.upperBound, near.upperBound).prefix(4)),
    ]
    let isContrasted = sides.contains { side in
      side.firstIndex(of: right).map { side[..<$0].allSatisfy(Self.contrasts.contains) } == true
    }
    return isContrasted || isInShortEmphasis
  }

  /// Up to three words in italics or the like: a word as a word, a new term, a foreign phrase.
  private var isInShortEmphasis: Bool {
    func tokens(_ start: Int, _ end: Int) -> [String] {
      text[(start..<end).clamped(to: passage.range.union(line.start..<line.end))].buffer
        .split(omittingEmptySubsequences: false, whereSeparator: \.isSpace)
        .map { String(decoding: $0, as: UTF8.self) }
    }
    let before = tokens(word.lowerBound - 60, word.lowerBound).suffix(3).reversed()
    let after = tokens(word.upperBound, word.upperBound + 60).prefix(3)
    let marks =
      [
        ("*", "*"), ("_", "_"), ("~~", "~~"), ("<em>", "</"), ("<i>", "</"), ("<b>", "</"),
        ("<strong>", "</"), ("I<", ">"), ("B<", ">"), ("{", "}"),
      ] + (fileType.name == "org" ? [("/", "/")] : [])
    return marks.contains { opener, closer in
      // A star that stands alone is a bullet, or the margin of a comment.
      let opening = before.enumerated().first { distance, token in
        token.contains(opener)
          && (distance == 0 || token.last?.isLetter == true && !token.hasSuffix(closer))
      }
      guard let opening, let closing = after.firstIndex(where: { $0.contains(closer) }) else {
        return false
      }
      return opening.offset + closing < 3
    }
  }

  private static let legalPhrases = [
    "permission is", "permission to", "hereby", "warrant", "liable", "liabilit", "redistribution",
    "licensed under", "public licen", "rights reserved", "provided that the", "copyright",
    "this licen", "the licen", "free software",
  ]
  private static let legalWords = [
    "licen", "permi", "distribut", "granted", "notice", "rights", "terms", "software", "author",
  ]

  var isInLicense: Bool {
    func wording(_ start: Int, _ end: Int) -> String { words(start, end).joined(separator: " ") }
    let own = wording(
      max(passage.range.lowerBound, word.lowerBound - 600),
      min(passage.range.upperBound, word.upperBound + 600))
    if Self.legalPhrases.contains(where: own.contains) { return true }
    let earlier = wording(passage.range.lowerBound - 1000, passage.range.lowerBound)
    guard earlier.contains("licen") || earlier.contains("copyright") else { return false }
    let title = linesAbove.first(where: isHeading).map { wording($0.start, $0.end) }
    return Self.legalWords.contains(where: own.contains) && earlier.contains("copyright")
      || title.map { $0.contains("licen") || $0.contains("copyright") } == true
  }
}
