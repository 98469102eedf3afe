import TextModel

/// `.po` and `.pot`: the translations, in the language of the header, or else the originals.
struct GettextScanner: LineScanner {
  private enum Field: Equatable, Sendable {
    case none, skipped, original, header, translation, note
  }

  /// The originals whose translation is a list of people. It is passed over, as the header is.
  private static let credits: [StaticString] = [
    "translator-credits", "translator_credits", "Your names\"",
  ]

  private var field = Field.none
  private var language: String?
  /// The entry with an empty original is the header.
  private var hasOriginal = false
  private var isPastHeader = false
  /// A long line was cut inside its string.
  private var isInString = false

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    let text = line.text
    var start = line.contentStart
    if !line.startsLine {
      if isInString { scanString(text, from: line.start, on: &output) }
      return
    }
    if text[start] == "#" { return scanComment(line, on: &output) }
    if text[start] != "\"" {
      let keyword = text.run(from: start) { !$0.isBlank && $0 != "\"" }
      enter(field(named: keyword), on: &output)
      start = text.skippingBlanks(from: start + keyword.count)
    }
    if text[start] == "\"" { scanString(text, from: start + 1, on: &output) }
  }

  private mutating func field(named keyword: Bytes) -> Field {
    if keyword.equals("msgid") { hasOriginal = false }
    if keyword.has("msgid", at: 0) { return .original }
    guard keyword.has("msgstr", at: 0) else { return keyword.count == 0 ? .none : .skipped }
    isPastHeader = true
    return hasOriginal ? .translation : .header
  }

  private mutating func enter(_ new: Field, on output: inout ScanOutput) {
    if [.original, .translation, .note].contains(field) { output.lists.embedded.close() }
    field = new
    let language = language ?? output.pathLanguage
    let embedding: Embedding? =
      switch new {
      case .original: LocaleName.isSource(language) ? .message(in: "en", .backslashes) : .original
      case .translation: .message(in: language, .backslashes)
      case .note: .note()
      default: nil
      }
    if let embedding { output.lists.embedded.open(embedding) }
    output.isInPassage = embedding != nil
  }

  /// Only the comments that programmers wrote for translators are prose of this file's project.
  private mutating func scanComment(_ line: Line, on output: inout ScanOutput) {
    let start = line.contentStart
    if !line.text[start + 1].isOne(of: "~|:,") { output.addDirectiveRange(start, line.end) }
    let isRead =
      line.text[start + 1] == "." && isPastHeader
      && LocaleName.isSource(language ?? output.pathLanguage)
    if !isRead || field != .note { enter(isRead ? .note : .none, on: &output) }
    guard isRead else { return }
    output.lists.embedded.append(line.text, start + 2, line.end)
    output.lists.embedded.appendLineBreak(after: line)
  }

  private mutating func scanString(_ text: Bytes, from start: Int, on output: inout ScanOutput) {
    let quote = UInt8(ascii: "\"")
    let isEmbedded = field == .original || field == .translation
    let end =
      isEmbedded
      ? output.lists.embedded.appendUnescaped(text, from: start, until: quote)
      : text.unescapedOffset(of: quote, from: start)
    isInString = end >= text.count
    if field == .original, end > start {
      hasOriginal = !Self.credits.contains { text.has($0, at: start) }
    }
    if field == .header { readLanguage(in: text.prefix(end), from: start) }
  }

  private mutating func readLanguage(in header: Bytes, from start: Int) {
    guard let name = header.find("Language:", from: start),
      name == start || header.has("\\n", at: name - 2)
    else { return }
    let first = header.skippingBlanks(from: name + "Language:".utf8.count)
    let code = header.run(from: first) { $0.isNameByte || $0.isOne(of: "-@") }
    language = LocaleName.code(code.string, isSure: true)
  }
}
