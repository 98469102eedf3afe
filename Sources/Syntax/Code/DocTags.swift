import TextModel

/// The starts of comment lines that are not prose: tags, parameter names, pragmas and credits.
enum DocTags {
  private static let exampleOpeners: Keywords = "code verbatim dot msc startuml"
  private static let exampleClosers: Keywords = "endcode endverbatim enddot endmsc enduml"
  private static let texinfoMarkup: Keywords = "code var file ref"
  /// A name follows them, and then its description.
  private static let namingTags: Keywords = """
    param tparam arg argument property prop throws throw exception raise raises retval typedef
    callback template member field var see link ref class struct enum defgroup addtogroup
    section subsection page typeparam option attr alias event fires emits string int number bool tab func
    """
  /// Nothing after them is prose.
  private static let dataTags: Keywords = """
    author authors copyright license file fn def sa type name module namespace memberof ingroup
    package extends implements augments import include version date spec default function
    method constructor requires category group tags jsx flow ts eslint
    """
  private static let pragmas: Keywords = """
    go nolint lint noqa pylint pyright mypy flake8 ruff fmt isort pragma nosec eslint jshint jslint
    tslint prettier istanbul c8 biome deno swiftlint swiftformat swift rubocop shellcheck clang
    nolintnextline nolintbegin nolintend cppcheck luacheck stylua yamllint hadolint vim vi ex
    coding type frozen noinspection spdx checkstyle nosonar markdownlint stylelint
    """
  private static let credits: Keywords = "author authors maintainer maintainers contributors"

  static func opensExample(_ line: Line) -> Bool {
    let (text, start) = (line.text, line.start)
    switch text[start] {
    case "`": return text.has("```", at: start) && text.find("```", from: start + 3) == nil
    // A longer run underlines a heading.
    case "~": return text.has("~~~", at: start) && text[start + 3] != "~"
    case "@", "\\":
      return exampleOpeners.contains(name(in: text, at: start + 1)) && !closesExample(line)
        && !startsWithTexinfoMarkup(line)
    case "<":
      let isOpener = text.has("<pre", at: start) || line.content.equals("<code>")
      return isOpener && !closesExample(line)
    case "{": return line.content.equals("{{{")
    default: return false
    }
  }

  static func closesExample(_ line: Line) -> Bool {
    let (text, start) = (line.text, line.start)
    let nameStart = text.skippingBack(from: line.contentEnd, to: start) { $0.isLetter }
    return text.has("```", at: start) || text.has("~~~", at: start) || line.content.equals("}}}")
      || exampleClosers.contains(name(in: text, at: nameStart))
      || text.find("</pre>", from: start) != nil || text.has("</code>", at: line.contentEnd - 7)
  }

  /// Where the prose of a line begins; nil if it has none.
  static func descriptionStart(of line: Line, on output: inout ScanOutput) -> Int? {
    let (text, start) = (line.text, line.start)
    if text[start].isOne(of: "@\\"), text[start + 1].isLetter, text[start + 2].isLetter,
      !startsWithTexinfoMarkup(line)
    {
      output.endPassage()
      return descriptionStart(afterTagAt: start + 1, in: text)
    }
    if let item = ListMarker.end(in: text, at: start) {
      output.endPassage()
      if text.hasIgnoringCase("parameter ", at: item) { return labelEnd(text, item + 10) ?? item }
      return labelEnd(text, item) ?? item
    }
    let first = name(in: text, at: start)
    let next = text[start + first.count]
    if first.count == 0 { return isPragmaOrCredit(symbolAt: start, in: text) ? nil : start }
    // A fast path: before a space, no pragma or credit is shorter than `eslint`.
    if next != " " || first.count >= 6, isPragmaOrCredit(first, in: line) { return nil }
    guard let description = labelEnd(text, start) else { return start }
    output.endPassage()
    return description
  }

  /// `@code{x}` is part of a sentence, while Doxygen's `@code{.py}` opens an example.
  private static func startsWithTexinfoMarkup(_ line: Line) -> Bool {
    let tag = name(in: line.text, at: line.start + 1)
    let brace = line.start + 1 + tag.count
    return texinfoMarkup.contains(tag) && line.text[brace] == "{" && line.text[brace + 1] != "."
  }

  private static func name(in text: Bytes, at start: Int) -> Bytes {
    text.slice(start, text.skipping(from: start) { $0.isAlphanumeric })
  }

  private static func descriptionStart(afterTagAt start: Int, in text: Bytes) -> Int? {
    let tag = name(in: text, at: start)
    if dataTags.contains(tag) { return nil }
    var offset = text.skippingBlanks(from: text.skipping(from: start) { !$0.isBlank && $0 != "{" })
    // A type, as JSDoc and YARD write it.
    if text[offset].isOne(of: "{[") {
      let isType = text[offset] == "{"
      offset = text.skippingBlanks(from: text.bracketEnd(from: offset) ?? text.count)
      if !isType, text[offset].isUpper { return offset }
    }
    guard namingTags.contains(tag) else { return offset }
    let nameEnd = text[offset] == "[" ? text.bracketEnd(from: offset) : nil
    offset = text.skippingBlanks(from: nameEnd ?? text.skipping(from: offset) { !$0.isBlank })
    return text.has("- ", at: offset) ? offset + 2 : offset
  }

  /// The end of `name:`, `name (type):` or NumPy's whole `name : type`, which describe a parameter.
  private static func labelEnd(_ text: Bytes, _ start: Int) -> Int? {
    guard text[start].isLower else { return nil }
    var offset = text.skipping(from: start) { $0.isNameByte }
    if text.has(" : ", at: offset) {
      return LineShape.hasSentence(text.slice(offset, text.count)) ? offset + 3 : text.count
    }
    if text.has(" (", at: offset) { offset = text.bracketEnd(from: offset + 1) ?? offset }
    // With nothing after it, it is the last word of a wrapped sentence.
    return text.has(": ", at: offset) ? offset + 2 : nil
  }

  private static func isPragmaOrCredit(symbolAt start: Int, in text: Bytes) -> Bool {
    // The definition of a Markdown link.
    if text[start] == "[", let end = text.bracketEnd(from: start), text[end] == ":" {
      return text.find(" ", from: end + 2) == nil
    }
    return text.has("+build", at: start) || text.has("-*-", at: start) || text.has("©", at: start)
      || (text.hasIgnoringCase("(c) ", at: start) && text[start + 4].isDigit)
      || text.has("#cgo", at: start) || text.has("#define", at: start)
  }

  private static func isPragmaOrCredit(_ first: Bytes, in line: Line) -> Bool {
    let (text, end) = (line.text, line.start + first.count)
    if first.count == 9, first.hasIgnoringCase("copyright", at: 0) {
      return !text[text.skippingBlanks(from: end)].isLower || first[0].isUpper
    }
    if text[end] == ":", credits.contains(first) { return true }
    if text[end] == " " {
      return first.equals("shellcheck") || first.equals("eslint") || first.equals("istanbul")
    }
    guard text[end].isOne(of: ":-"), pragmas.contains(first) else { return false }
    // "type-safe" and "go-to" begin sentences, too.
    return text[end] == ":" || !LineShape.hasSentence(line.content)
  }
}

enum ListMarker {
  /// Where the item begins, if `- `, `* `, `+ `, `1. ` or `1) ` stands at `start`.
  @inline(__always) static func end(in text: Bytes, at start: Int) -> Int? {
    var offset = start
    if !text[start].isOne(of: "-*+") {
      // CommonMark allows nine digits.
      offset = text.prefix(start + 9).skipping(from: start) { $0.isDigit }
      guard offset > start, text[offset].isOne(of: ".)") else { return nil }
    }
    return text[offset + 1].isSpaceOrEdge ? text.skippingBlanks(from: offset + 1) : nil
  }
}
