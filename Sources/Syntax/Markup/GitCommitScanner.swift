import TextModel

/// A commit message: plain text without Git's comments, the diff, trailers and quoted output.
struct GitCommitScanner: LineScanner {
  private static let trailers: Keywords = "cc change-id fixes closes link see-also bug refs"

  /// They repeat a branch's name or an older subject, which the writer cannot mend.
  private static let gitsOwnSubjects: [StaticString] = [
    "Merge branch '", "Merge remote-tracking branch '", "Merge tag '", "Merge pull request #",
    "Revert \"", "Reapply \"", "fixup! ", "squash! ", "amend! ",
  ]

  private var isPastMessage = false
  private var isInFence = false
  private var skipsLine = false
  private var body = PlainTextScanner()

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    if line.startsLine { skipsLine = skips(line, on: &output) }
    if skipsLine { output.endPassage() } else { body.scan(line, on: &output) }
  }

  private mutating func skips(_ line: Line, on output: inout ScanOutput) -> Bool {
    let (text, start) = (line.text, line.start)
    // The scissors follow whichever comment character the user has set.
    if text.has(" ------------------------ >8 -", at: start + 1)
      || text.has("diff --git ", at: start)
    {
      isPastMessage = true
    }
    if isPastMessage { return true }
    if text.has("```", at: start) {
      isInFence.toggle()
      return true
    }
    if text[start] == "#" || text.has("JJ:", at: start) {
      output.addDirectiveRange(start, line.end)
      return true
    }
    if Self.gitsOwnSubjects.contains(where: { text.has($0, at: start) }) { return true }
    let key = text.run(from: start) { $0.isLetter || $0 == "-" }
    let isTrailer =
      text.has(": ", at: start + key.count)
      && (key.hasIgnoringCase("-by", at: key.count - 3) || Self.trailers.contains(key))
    let isIndented = text[start] == "\t" || text.has("    ", at: start)
    return isInFence || isTrailer || (isIndented && !LineShape.hasSentence(line.content))
  }
}
