import TextModel

/// The blocks of reStructuredText, in documents and in docstrings.
struct RestructuredBlocks: Equatable, Sendable {
  /// Their bodies are not prose.
  private static let codeDirectives: Keywords = """
    code code-block sourcecode literalinclude parsed-literal math raw toctree highlight doctest
    testcode testsetup testcleanup testoutput graphviz digraph graph autosummary ipython plot
    mermaid uml productionlist index csv-table console prompt jupyter-execute code-tab tabularcolumns
    """
  /// Their arguments are prose, as well as their bodies.
  private static let proseDirectives: Keywords = """
    note warning tip hint important attention caution danger error admonition seealso todo rubric
    topic sidebar versionadded versionchanged versionremoved deprecated table list-table contents
    """
  /// Fields whose bodies are types, names or values.
  private static let dataFields: Keywords = """
    type rtype vartype ytype author authors copyright license meta contact organization version
    """
  private static let proseOptions: Keywords = "alt caption synopsis"

  /// A line that is indented more than this is code or a comment.
  private var literalIndent: Int?
  private var isInComment = false
  /// In the list of sphinxcontrib-spelling.
  private var isInWordList = false
  /// The indentation of a paragraph that ends in `::`.
  private var introducerIndent: Int?
  private var isInDoctest = false
  private var isInOptions = false
  /// The last line was a directive whose indented body is prose.
  private(set) var expectsIndentedProse = false

  static func holdsProse(_ directive: Bytes) -> Bool { proseDirectives.contains(directive) }

  static func holdsCode(_ directive: Bytes) -> Bool { codeDirectives.contains(directive) }

  var isInLiteralBlock: Bool { literalIndent != nil }

  mutating func noteBlankLine() {
    if let introducerIndent { (literalIndent, isInComment) = (introducerIndent, false) }
    introducerIndent = nil
    isInDoctest = false
    isInOptions = false
  }

  /// Where the prose begins in a line that starts at its content; nil if it has none.
  mutating func proseStart(of line: Line, indent: Int, on output: inout ScanOutput) -> Int? {
    let (text, start) = (line.text, line.start)
    if let literalIndent, indent > literalIndent {
      if isInComment { output.addDirectiveRange(start, line.end) }
      if isInWordList { output.lists.acceptedRanges.append(start..<line.end) }
      return nil
    }
    isInWordList = false
    literalIndent = nil
    introducerIndent = nil
    isInComment = false
    expectsIndentedProse = isInOptions
    if text.has(">>>", at: start) { isInDoctest = true }
    if isInDoctest { return nil }
    if text.has("..", at: start), text[start + 2].isSpaceOrEdge {
      output.endPassage()
      return explicitMarkup(line, indent: indent, on: &output)
    }
    if text.has("::", at: line.contentEnd - 2) {
      introducerIndent = indent + (ListMarker.end(in: text, at: start) ?? start) - start
    }
    guard text[start].isPunctuation else { return start }
    if text[start] == ":", let end = fieldEnd(in: text, from: start) {
      output.endPassage()
      let name = text.run(from: start + 1) { $0.isLetter }
      let isProse = isInOptions ? Self.proseOptions.contains(name) : !Self.dataFields.contains(name)
      return isProse ? end : nil
    }
    // A heading's underline, or a table's border.
    let isRule = text.skipping(from: start) { $0.isPunctuation || $0.isBlank } == line.end
    return isRule && line.end - start >= 3 && text[start].isOne(of: "=-~^+*#") ? nil : start
  }

  /// The end of `:name:` or `:param name:`; a role has a backtick there.
  private func fieldEnd(in text: Bytes, from start: Int) -> Int? {
    guard text[start + 1].isLetter, let colon = text.find(":", from: start + 1) else { return nil }
    return text[colon + 1].isSpaceOrEdge ? text.skippingBlanks(from: colon + 1) : nil
  }

  private mutating func explicitMarkup(_ line: Line, indent: Int, on output: inout ScanOutput)
    -> Int?
  {
    let text = line.text
    let start = text.skippingBlanks(from: line.start + 2)
    if text[start] == "[", let footnote = text.bracketEnd(from: start) { return footnote }
    let nameEnd = text.skipping(from: start) { !$0.isBlank }
    let name = text.slice(start, nameEnd - 2)
    guard text.has("::", at: nameEnd - 2), !name.equals("cspell") else {
      // A comment, a link's target or a substitution. A target's neighbors may be indented prose.
      if text[start] != "_" { (literalIndent, isInComment) = (indent, true) }
      output.addDirectiveRange(start, line.end)
      return nil
    }
    isInWordList = name.equals("spelling") || name.equals("spelling:word-list")
    if isInWordList || Self.codeDirectives.contains(name) {
      literalIndent = indent
      return nil
    }
    (isInOptions, expectsIndentedProse) = (true, true)
    return Self.proseDirectives.contains(name) ? text.skippingBlanks(from: nameEnd) : nil
  }
}
