import TextModel

// What the sentence says: quotations and mentions.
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
    for mark in quotationMarks(passage.range.lowerBound, word.lowerBound) {
      if mark.isDouble { isInDouble = mark.opens } else { isInSingle = mark.opens }
    }
    if isInDouble || isInSingle { return true }
    // The next one may close a quotation that began in an earlier paragraph.
    let next = quotationMarks(word.lowerBound, passage.range.upperBound).first { $0.isDouble }
    return next.map { !$0.opens && !text[$0.offset - 1].isDigit } ?? false
  }

  private func quotationMarks(_ start: Int, _ end: Int)
    -> some Sequence<(offset: Int, isDouble: Bool, opens: Bool)>
  {
    func candidate(from offset: Int) -> Int {
      // 0xE2 leads the curly marks, and 0xC2 the guillemets.
      text.prefix(end).firstOffset(from: offset) {
        $0.isOne(of: "\"'`&") .| $0.equals(0xE2) .| $0.equals(0xC2)
      }
    }
    return sequence(first: candidate(from: start)) { candidate(from: $0 + 1) }.lazy
      .prefix { $0 < min(end, text.count) }
      .compactMap { offset in quotationMark(at: offset).map { (offset, $0.isDouble, $0.opens) } }
  }

  private func quotationMark(at offset: Int) -> (isDouble: Bool, opens: Bool)? {
    func isAny(_ marks: StaticString...) -> Bool { marks.contains { text.has($0, at: offset) } }
    let previous = text[offset - 1]
    let followsSpace =
      offset == passage.range.lowerBound || previous.isSpaceOrEdge || previous.isOne(of: "([{=-*_/")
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
      let rest = text.run(from: offset + 1) { $0.isAlphanumeric }
      let isElision = Self.elided.contains(rest) || rest[0].isDigit && rest[2] == "s"
      return isElision ? nil : (false, true)
    }
    // The apostrophe of a plural possessive closes nothing.
    return next.isAlphanumeric || previous == "s" && next == " " ? nil : (false, false)
  }

  // spellwright:disable-next-line
  private static let elided: Keywords = "em tis twas til till cause bout"

  private static let talkOfSpelling: Keywords = """
    typo typos misspelled misspelt misspelling misspellings misspell mistyped spelled spelt spelling
    spellings misprint erratum rename renamed renames
    """
  private static let introducesMention: Keywords = """
    word term named called spell write writes wrote fixed
    """
  private static let counterexampleLabels: [StaticString] = ["wrong:", "incorrect:", "bad:"]
  private static let contrasts: Keywords = """
    not to instead of should be vs for rather than is now
    """

  func isMentioned(beside correction: String) -> Bool {
    let near = nearWord
    let sentence = near.clamped(to: passage.range.union(line.start..<line.end))
    let before = words(sentence.lowerBound, word.lowerBound)
    let after = words(word.upperBound, sentence.upperBound)
    let isSought =
      before.last?.string.lowercased() == "for"
      && before.suffix(2).first?.hasIgnoringCase("search", at: 0) == true
    if isSought || before.last.map(Self.introducesMention.contains) == true
      || after.prefix(4).contains(where: { $0.string.lowercased() == "sic" })
      || (before + after).contains(where: Self.talkOfSpelling.contains)
      || line.content.find("codespell:", from: 0) != nil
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
      side.firstIndex { $0.string.lowercased() == right }
        .map { side[..<$0].allSatisfy(Self.contrasts.contains) } == true
    }
    return isContrasted || isInShortEmphasis
  }

  /// In bytes: room for three words and their markup.
  private static let emphasisReach = 60
  private static let emphasisMarks = [
    ("*", "*"), ("_", "_"), ("~~", "~~"), ("<em>", "</"), ("<i>", "</"), ("<b>", "</"),
    ("<strong>", "</"), ("I<", ">"), ("B<", ">"), ("{", "}"),
  ]

  /// Up to three words in italics or the like: a word as a word, a new term, a foreign phrase.
  private var isInShortEmphasis: Bool {
    func tokens(_ start: Int, _ end: Int) -> [String] {
      text[(start..<end).clamped(to: passage.range.union(line.start..<line.end))].buffer
        .split(omittingEmptySubsequences: false, whereSeparator: \.isSpace)
        .map { String(decoding: $0, as: UTF8.self) }
    }
    let lead = text.slice(word.lowerBound - Self.emphasisReach, word.lowerBound)
    let marks = Self.emphasisMarks + (fileType.name == "org" ? [("/", "/")] : [])
    return marks.contains { opener, closer in
      guard opener.withBytes(lead.contains) else { return false }
      let before = tokens(word.lowerBound - Self.emphasisReach, word.lowerBound).suffix(3)
        .reversed()
      let after = tokens(word.upperBound, word.upperBound + Self.emphasisReach).prefix(3)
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
}
