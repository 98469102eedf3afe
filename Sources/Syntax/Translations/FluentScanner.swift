import TextModel

/// Mozilla's Fluent: messages, their attributes and their variants.
struct FluentScanner: LineScanner {
  private enum Entry: Equatable, Sendable { case none, comment, text }

  private static let dataAttributes: Keywords = "accesskey key keycode style href commandkey gender"

  private var entry = Entry.none

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    let start = line.startsLine && !line.isBlank ? textStart(of: line, on: &output) : line.start
    guard entry != .none else { return }
    // What stands before `{ $count ->` is text, and the variants follow on lines of their own.
    let selector =
      line.text.has("->", at: line.contentEnd - 2)
      ? line.text.skippingBack(from: line.end, to: start + 1) { $0 != "{" } - 1 : line.end
    output.lists.embedded.append(line.text, start, selector)
    output.lists.embedded.appendLineBreak(after: line)
  }

  private mutating func textStart(of line: Line, on output: inout ScanOutput) -> Int {
    let (text, start) = (line.text, line.contentStart)
    if text[line.start] == "#" {
      output.addDirectiveRange(start, line.end)
      if entry != .comment {
        enter(.comment, .comment(in: output.pathLanguage), on: &output)
      }
      return text.skipping(from: start) { $0 == "#" }
    }
    let message = Embedding.message(in: output.pathLanguage)
    if text[start] == "[" || text.has("*[", at: start), entry == .text {
      enter(.text, message, on: &output)
      return text.firstOffset(of: UInt8(ascii: "]"), from: start) + 1
    }
    if text[start] == "}" { return start + 1 }
    guard start == line.start || text[start] == "." else { return start }
    let nameEnd = text.skipping(from: start + 1) { $0.isNameByte || $0 == "-" }
    let equals = text.skippingBlanks(from: nameEnd)
    let isData = text[start] == "." && Self.dataAttributes.contains(text.slice(start + 1, nameEnd))
    enter(text[equals] == "=" && !isData ? .text : .none, message, on: &output)
    return equals + 1
  }

  private mutating func enter(_ new: Entry, _ embedding: Embedding, on output: inout ScanOutput) {
    if entry != .none { output.lists.embedded.close() }
    if new != .none { output.lists.embedded.open(embedding) }
    entry = new
  }
}
