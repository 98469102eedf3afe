import TextModel

/// Perl's Plain Old Documentation.
struct PodScanner: LineScanner {
  private enum Paragraph: Equatable, Sendable { case none, text, label, skipped }

  private var paragraph = Paragraph.none
  /// After `=cut` or `=begin`.
  private var isOutside = false

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    if line.isBlank {
      paragraph = .none
      return output.endPassage()
    }
    var start = line.start
    if line.startsLine, paragraph == .none || line.text.has("=cut", at: start) {
      start = open(line, on: &output)
    }
    if paragraph == .skipped { return output.addDirectiveRange(start, line.end) }
    if paragraph == .label, !LineShape.hasSentence(line.text.slice(start, line.end), words: 3) {
      output.markUncertain(start, line.end)
    }
    output.add(
      paragraph == .text ? .prose(.pod, escaping: .pod) : .fixed(.pod, escaping: .pod), start,
      line.end)
  }

  /// Returns where the paragraph's text begins.
  private mutating func open(_ line: Line, on output: inout ScanOutput) -> Int {
    let (text, start) = (line.text, line.start)
    guard text[start] == "=", text[start + 1].isLetter else {
      paragraph = isOutside || text[start].isBlank ? .skipped : .text
      // What is indented is code, in which a directive is only shown.
      return paragraph == .skipped ? line.end : start
    }
    let command = text.run(from: start + 1) { $0.isLetter }
    let rest = text.skippingBlanks(from: text.skipping(from: start) { !$0.isBlank })
    isOutside = command.equals("cut") || command.equals("begin") && text[rest] != ":"
    paragraph = command.equals("head") || command.equals("item") ? .label : .skipped
    if command.equals("for"), text.has("stopwords", at: rest) || text.has(":stopwords", at: rest) {
      output.lists.acceptedRanges.append(text.skipping(from: rest) { !$0.isBlank }..<line.end)
    }
    return rest
  }
}

extension InlineMasker {
  /// Real codes nest a few deep, so a run of openers is given up at once.
  private static let deepestPodCodes = 8

  /// A formatting code, at its first angle bracket: `C<code>`, `B<< bold >>`, `L<text|address>`.
  func podMarkup(at offset: Int, uncertain: inout [Range<Int>]) -> Int? {
    let letter = text[offset - 1]
    guard letter.isOne(of: "BCEFILSXZ") else { return nil }
    let run = text.skipping(from: offset) { $0 == "<" }
    let count = run > offset + 1 && text[run].isSpace ? run - offset : 1
    let (first, content) = (offset - 1, offset + count)
    guard let closer = podCloser(from: content, count: count) else { return unclosed(first) }
    let end = closer + count
    switch letter {
    case "E":
      let name = text.slice(content, closer)
      let number =
        name.has("0x", at: 0)
        ? name.scalar(numbered: 2, name.count, radix: 16)
        : name.scalar(numbered: 0, name.count, radix: 10)
      let decoded = number.map(String.init) ?? Entity.letter(named: name)
      return decoded?.first?.isLetter == true || decoded == "'"
        ? masked.decode(decoded ?? "", first, end) : code(first, end)
    case "X", "Z": return invisible(first, end)
    case "L":
      guard let bar = text.prefix(closer).find("|", from: content) else { return code(first, end) }
      invisible(bar, end)
      uncertain.append(content..<bar)
    case "C", "F": return code(first, end)
    default:
      invisible(closer, end)
      if !LineShape.hasSentence(text.slice(content, closer), words: 3) {
        uncertain.append(content..<closer)
      }
    }
    return invisible(first, content)
  }

  private func podCloser(from start: Int, count: Int) -> Int? {
    let window = text.prefix(start + Bytes.reach)
    var (offset, depth) = (start, 0)
    while case let bracket = window.firstOffset(
      of: UInt8(ascii: "<"), or: UInt8(ascii: ">"), from: offset), bracket < window.count
    {
      offset = bracket + 1
      if count > 1 {
        if text[bracket - 1].isSpace,
          text.skipping(from: bracket, while: { $0 == ">" }) - bracket >= count
        {
          return bracket
        }
      } else if text[bracket] == "<" {
        depth += text[bracket - 1].isUpper ? 1 : 0
        if depth > Self.deepestPodCodes { return nil }
      } else if depth == 0 {
        return bracket
      } else {
        depth -= 1
      }
    }
    return nil
  }
}
