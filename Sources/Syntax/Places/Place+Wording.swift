import TextModel

// What the sentence says: quotations, mentions and licenses.
extension Place {
  var isQuoted: Bool {
    let first = firstLineOfPassage
    let lead = ListMarker.end(in: text, at: first.contentStart) ?? first.contentStart
    if text[lead] == ">" || line.content[0] == ">" { return !isInAlert }
    // A dash opens speech in many books.
    if text.has("— ", at: first.contentStart) { return true }
    if first.indent > 0, let opener = linesAbove.first(where: { !$0.isBlank && $0.indent == 0 }),
      opener.content.has("!!! quote", at: 0)
    {
      return true
    }
    return isBetweenQuotationMarks
  }

  /// GitHub's `> [!NOTE]`, which is the writer's own text.
  private var isInAlert: Bool {
    let top = linesAbove.prefix { $0.content[0] == ">" }.reversed().first
    return top?.content.has("> [!", at: 0) == true && !isBetweenQuotationMarks
  }

  private var isBetweenQuotationMarks: Bool {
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
    // 0xE2 leads the curly marks, and 0xC2 the guillemets.
    guard text[offset].isOne(of: "\"'`&") || text[offset] == 0xE2 || text[offset] == 0xC2 else {
      return nil
    }
    let previous = text[offset - 1]
    let followsSpace =
      offset == passageStart || previous.isSpaceOrEdge || previous.isOne(of: "([{=-*_/")
      || text.has("—", at: offset - 3)
    let isTeX = fileType.name == "latex" || fileType.name == "sweave"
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
      let rest = text.slice(offset + 1, text.skipping(from: offset + 1) { $0.isAlphanumeric })
      let isElision = Self.elided.contains(rest) || rest[0].isDigit && rest[2] == "s"
      return isElision ? nil : (false, true)
    }
    // The apostrophe of a plural possessive closes nothing.
    return next.isAlphanumeric || previous == "s" && next == " " ? nil : (false, false)
  }

  // spellwright:disable-next-line
  private static let elided: Keywords = "em tis twas til till cause bout"

  private static let talkOfSpelling: Set<String> = [
    "typo", "typos", "misspelled", "misspelt", "misspelling", "misspellings", "misspell",
    "mistyped", "spelled", "spelt", "spelling", "spellings", "misprint", "erratum", "rename",
    "renamed", "renames",
  ]
  private static let introducesMention: Set<String> = [
    "word", "term", "named", "called", "spell", "write", "writes", "wrote", "fixed",
  ]
  private static let counterexampleLabels: [StaticString] = ["wrong:", "incorrect:", "bad:"]
  private static let contrasts: Set<String> = [
    "not", "to", "instead", "of", "should", "be", "vs", "for", "rather", "than", "is", "now",
  ]

  func isMentioned(beside correction: String) -> Bool {
    let near = nearWord
    let sentence = near.clamped(to: passage.range.union(line.start..<line.end))
    let before = words(sentence.lowerBound, word.lowerBound)
    let after = words(word.upperBound, sentence.upperBound)
    if before.last.map(Self.introducesMention.contains) == true || after.prefix(4).contains("sic")
      || !Self.talkOfSpelling.isDisjoint(with: before + after)
      || line.content.find("codespell:", from: 0) != nil
      || before.suffix(2).first?.hasPrefix("search") == true && before.last == "for"
      || Self.counterexampleLabels.contains(where: { line.content.hasIgnoringCase($0, at: 0) })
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

  /// In bytes: room for three words and their markup.
  private static let emphasisReach = 60

  /// Up to three words in italics or the like: a word as a word, a new term, a foreign phrase.
  private var isInShortEmphasis: Bool {
    func tokens(_ start: Int, _ end: Int) -> [String] {
      text[(start..<end).clamped(to: passage.range.union(line.start..<line.end))].buffer
        .split(omittingEmptySubsequences: false, whereSeparator: \.isSpace)
        .map { String(decoding: $0, as: UTF8.self) }
    }
    let before = tokens(word.lowerBound - Self.emphasisReach, word.lowerBound).suffix(3).reversed()
    let after = tokens(word.upperBound, word.upperBound + Self.emphasisReach).prefix(3)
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
    "this licen", "under the licen", "with the licen", "of the licen", "free software",
  ].map { " " + $0 }
  private static let legalWords = [
    "licen", "permi", "distribut", "granted", "notice", "rights", "terms", "software", "author",
    "a copy", "consent", "provided that", "you may",
  ]

  /// In bytes: how far legal wording is sought in the passage, and a copyright notice before it.
  private static let clauseReach = 600
  private static let noticeReach = 1000

  var isInLicense: Bool {
    func wording(_ start: Int, _ end: Int) -> String {
      words(start, end).map { " " + $0 }.joined()
    }
    let own = wording(
      max(passage.range.lowerBound, word.lowerBound - Self.clauseReach),
      min(passage.range.upperBound, word.upperBound + Self.clauseReach))
    if Self.legalPhrases.contains(where: own.contains) { return true }
    let earlier = wording(passage.range.lowerBound - Self.noticeReach, passage.range.lowerBound)
    let followsNotice = earlier.contains("copyright") || earlier.contains("free software")
    guard followsNotice || earlier.contains("licen") else { return false }
    let title = linesAbove.first(where: isHeading).map { wording($0.start, $0.end) }
    return Self.legalWords.contains(where: own.contains) && followsNotice
      || title.map { $0.contains("licen") || $0.contains("copyright") } == true
  }
}
