import TextModel

/// A patch, in the unified, context or normal format: its message and the lines that it adds.
/// Nobody can mend the other lines.
struct PatchScanner: LineScanner {
  private enum Part: Equatable, Sendable { case headers, message, changes }
  private enum Role: Equatable, Sendable { case skipped, message, added, unchanged }

  private static let messageType = FileType("patch-message", .prose) { _ in
    .gitCommit(GitCommitScanner())
  }
  private static let proseFields: Keywords = "subject description"
  private static let openersOfChanges: [StaticString] = [
    "diff -", "--- ", "*** ", "@@ -", "Index: ",
  ]
  /// In hexadecimal digits.
  private static let hashLength = 40

  private var part = Part.headers
  private var role = Role.skipped
  /// After `--- old`, a line of `+++` names the new file.
  private var followsOldName = false
  /// The context format marks a changed line with `!`, in both the old and the new half of a hunk.
  private var isInNewHalf = false

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    var start = line.start
    if line.startsLine {
      let old = role
      (role, start) = read(line)
      if role != old, old != .skipped { output.lists.embedded.close() }
      if role != old, let embedding { output.lists.embedded.open(embedding) }
    }
    output.isInPassage = role == .message && !line.isBlank
    guard role != .skipped else { return }
    output.lists.embedded.append(line.text, start, line.end)
    output.lists.embedded.appendLineBreak(after: line)
  }

  private var embedding: Embedding? {
    switch role {
    case .skipped: nil
    case .message: Embedding(type: Self.messageType)
    // A hunk may begin inside a string or a comment, so its file's own reader would go astray.
    case .added: Embedding(type: .unknown)
    case .unchanged: .original
    }
  }

  /// Returns the line's role, and where its text begins.
  private mutating func read(_ line: Line) -> (Role, Int) {
    if opensCommit(line) {
      part = .headers
      return (.skipped, line.end)
    }
    if part != .changes, opensChanges(line) { part = .changes }
    return part == .changes ? (roleOfChange(line), line.start + 1) : readMessage(line)
  }

  /// As `git format-patch` and `git log` begin one.
  private func opensCommit(_ line: Line) -> Bool {
    let hash = line.text.run(from: line.start + "commit ".utf8.count) { $0.isHexDigit }
    return MailScanner.opensMessage(line)
      || line.text.has("commit ", at: line.start) && hash.count >= Self.hashLength
  }

  private func opensChanges(_ line: Line) -> Bool {
    let (text, start) = (line.text, line.start)
    // The normal format has no names, and begins with a command such as `3,4c3`.
    let command = text.skipping(from: start) { $0.isDigit || $0 == "," }
    return command > start && text[command].isOne(of: "acd") && text[command + 1].isDigit
      || line.content.equals("---") || Self.openersOfChanges.contains { text.has($0, at: start) }
  }

  private mutating func readMessage(_ line: Line) -> (Role, Int) {
    let (text, start) = (line.text, line.start)
    // A folded line goes on with its field.
    if part == .headers, !line.isBlank, text[start].isBlank { return (role, line.contentStart) }
    let key = text.run(from: start) { $0.isAlphanumeric || $0 == "-" }
    let colon = start + key.count
    guard key[0].isUpper, text[colon] == ":" else {
      part = .message
      return (.message, start)
    }
    if Self.proseFields.contains(key), text.find("=?", from: colon) == nil {
      return (.message, text.skippingBlanks(from: colon + 1))
    }
    let namesPerson = text.find("@", from: colon) != nil
    return (part == .headers || namesPerson ? .skipped : .message, start)
  }

  private mutating func roleOfChange(_ line: Line) -> Role {
    let (text, start) = (line.text, line.start)
    let namesNewFile = followsOldName && text.has("+++ ", at: start)
    followsOldName = text.has("--- ", at: start)
    if followsOldName || text[start] == "*" { isInNewHalf = followsOldName }
    return switch text[start] {
    case "+" where !namesNewFile, ">",
      "!" where isInNewHalf:
      .added
    case " ": .unchanged
    default: .skipped
    }
  }
}
