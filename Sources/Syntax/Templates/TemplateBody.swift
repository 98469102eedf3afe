import TextModel

/// What a template prints, as one embedded text.
struct TemplateBody: Equatable, Sendable {
  private let type: FileType
  private var isOpen = false
  /// The last byte on this line that is not blank, or 0.
  private var lastByte: UInt8 = 0
  private var endsInLetter = false

  init(_ type: FileType) { self.type = type }

  private mutating func open(on output: inout ScanOutput) {
    if !isOpen { output.lists.embedded.open(Embedding(type: type)) }
    isOpen = true
  }

  mutating func append(_ text: Bytes, _ start: Int, _ end: Int, on output: inout ScanOutput) {
    guard start < end else { return }
    open(on: &output)
    output.lists.embedded.append(text, start, end)
    let contentEnd = text.skippingBack(from: end, to: start) { $0.isBlank }
    if contentEnd > start { lastByte = text[contentEnd - 1] }
    endsInLetter = text[end - 1].mayBeLetter
  }

  /// A tag inside a word chooses an ending, and neither part is a word then.
  mutating func replaceTag(
    endingAt end: Int, in text: Bytes, leavesValue: Bool, on output: inout ScanOutput
  ) {
    guard leavesValue || lastByte != 0 else { return }
    open(on: &output)
    let joins = leavesValue || endsInLetter && text[end].isLower
    lastByte = joins ? MaskByte.code : MaskByte.gap
    output.lists.embedded.append(mask: lastByte, end - 1, end)
  }

  mutating func endLine(_ line: Line, on output: inout ScanOutput) {
    open(on: &output)
    output.lists.embedded.appendLineBreak(after: line)
    if line.endsLine { (lastByte, endsInLetter) = (0, false) }
    // A blank line is the best place for a step to end.
    output.isInPassage = !line.isBlank
  }
}
