import TextModel

/// A message or a mailbox: the subject and the writer's own lines.
struct MailScanner: LineScanner {
  private enum Part: Equatable, Sendable {
    case start
    case headers(isSubject: Bool, hasPlainBody: Bool)
    case body
    /// A signature, a forwarded message, a patch or an encoded part.
    case skipped
  }

  /// A draft may have no headers, so the first line must have a known one.
  private static let firstHeaders: Keywords = """
    from to cc bcc subject date reply-to sender return-path received delivered-to message-id
    mime-version content-type in-reply-to references user-agent newsgroups path dkim-signature
    replied forwarded resent-from delivery-date envelope-to status authentication-results
    """
  private static let attributionVerbs: Keywords =
    "wrote writes schrieb schreef scrisse escreveu skrev"
  /// In bytes, by RFC 2046.
  private static let longestBoundary = 70
  /// Real messages nest a few multiparts.
  private static let mostBoundaries = 8

  private var part = Part.start
  private var boundaries: [[UInt8]] = []
  private var skipsLine = false
  private var followsBlank = true
  private var body = PlainTextScanner()

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    if line.startsLine {
      skipsLine = skips(line, on: &output)
      followsBlank = line.isBlank
    }
    if skipsLine { output.endPassage() } else { body.scan(line, on: &output) }
  }

  /// A mailbox starts each message with its sender and a time.
  static func opensMessage(_ line: Line) -> Bool {
    line.text.has("From ", at: line.start) && line.content.buffer.count { $0 == ":" } == 2
  }

  private mutating func skips(_ line: Line, on output: inout ScanOutput) -> Bool {
    let content = line.content
    let key = content.prefix(content.skipping(from: 0) { $0.isAlphanumeric || $0 == "-" })
    if followsBlank, Self.opensMessage(line) {
      (part, boundaries) = (.headers(isSubject: false, hasPlainBody: true), [])
      return true
    }
    if part == .start {
      let isHeader =
        content[key.count] == ":" && (Self.firstHeaders.contains(key) || key.has("X-", at: 0))
      part = isHeader ? .headers(isSubject: false, hasPlainBody: true) : .body
    }
    if case .headers(let isSubject, let hasPlainBody) = part {
      scanHeader(line, key: key, wasSubject: isSubject, hasPlainBody: hasPlainBody, on: &output)
      return true
    }
    if content.has("--", at: 0),
      let boundary = boundaries.first(where: content.buffer.dropFirst(2).starts)
    {
      part =
        content.has("--", at: boundary.count + 2)
        ? .skipped : .headers(isSubject: false, hasPlainBody: true)
      return true
    }
    if endsOwnText(line) { part = .skipped }
    return part == .skipped || isQuoted(content, key: key) || isAttribution(content)
      || content.has("-----BEGIN PGP SIGNED", at: 0) || content.has("Hash: SHA", at: 0)
      || isTrailer(content, key: key)
  }

  private mutating func scanHeader(
    _ line: Line, key: Bytes, wasSubject: Bool, hasPlainBody: Bool, on output: inout ScanOutput
  ) {
    let text = line.text
    // Emacs parts the headers from the body with a line of its own.
    guard !line.isBlank, !line.content.equals("--text follows this line--") else {
      part = hasPlainBody ? .body : .skipped
      return
    }
    let isFolded = text[line.start].isBlank
    func isNamed(_ name: StaticString) -> Bool {
      !isFolded && key.count == name.count && key.hasIgnoringCase(name, at: 0)
    }
    let start = isFolded ? line.contentStart : text.skippingBlanks(from: line.start + key.count + 1)
    let isSubject = isFolded ? wasSubject : isNamed("subject")
    let isEncoded =
      isNamed("content-type") && !text.hasIgnoringCase("text/plain", at: start)
      || isNamed("content-transfer-encoding")
        && (text.hasIgnoringCase("quoted", at: start) || text.hasIgnoringCase("base64", at: start))
      || isNamed("content-disposition") && text.hasIgnoringCase("attachment", at: start)
    part = .headers(isSubject: isSubject, hasPlainBody: hasPlainBody && !isEncoded)
    if isSubject, text.find("=?", from: start) == nil {
      output.addAlone(.fixed(.plainText), start, line.end)
    }
    let offsets = line.start..<line.end
    if let name = offsets.first(where: { text.hasIgnoringCase("boundary=", at: $0) }),
      boundaries.count < Self.mostBoundaries
    {
      let first = text.skipping(from: name + 9) { $0 == "\"" }
      let boundary = text.run(from: first) { !$0.isOne(of: "\";") }
      if boundary.count > 0 {
        boundaries.append(Array(boundary.buffer.prefix(Self.longestBoundary)))
      }
    }
  }

  private func endsOwnText(_ line: Line) -> Bool {
    let content = line.content
    if content.equals("--") || content.has("diff -", at: 0)
      || content.has("-----BEGIN PGP SIGNATURE", at: 0)
      || content.has("-----BEGIN PGP MESSAGE", at: 0)
      || content.has("Begin forwarded message", at: 0)
      || content.has("begin 644 ", at: 0) || followsBlank && content.has("From: ", at: 0)
    {
      return true
    }
    let title = content.skipping(from: 0) { $0 == "-" || $0 == " " }
    return title > 2
      && (content.hasIgnoringCase("original message", at: title)
        || content.hasIgnoringCase("forwarded message", at: title))
  }

  /// Some programs put the writer's initials before the mark.
  private func isQuoted(_ content: Bytes, key: Bytes) -> Bool {
    content[0] == "|" || key.count <= 8 && content[key.count] == ">"
  }

  /// `On Monday, Ada wrote:`, which holds another's name and none of the writer's words.
  private func isAttribution(_ content: Bytes) -> Bool {
    guard content[content.count - 1] == ":" else {
      return content.has("On ", at: 0) && content.find("@", from: 0) != nil
    }
    return content.find("@", from: 0) != nil || content.find(" a écrit", from: 0) != nil
      || content.has("escribió:", at: content.count - 10)
      || content.buffer.split { !$0.isLetter }.contains {
        Self.attributionVerbs.contains(Bytes(UnsafeBufferPointer(rebasing: $0)))
      }
  }

  private func isTrailer(_ content: Bytes, key: Bytes) -> Bool {
    content[key.count] == ":" && key.hasIgnoringCase("-by", at: key.count - 3)
  }
}
