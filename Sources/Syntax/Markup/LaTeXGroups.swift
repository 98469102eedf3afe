import TextModel

/// LaTeX's open groups and environments, and the language, which a group restores when it closes.
struct LaTeXGroups: Equatable, Sendable {
  /// A group or environment that does something when it closes.
  private struct Scope: Equatable, Sendable {
    var depth: Int
    var endsPassage = false
    var outerLanguage: [String]?
  }

  /// Real documents nest a few; a limit keeps checkpoints small.
  private static let mostScopes = 16

  /// Counted only within a scope, so that one stray brace does not alter every later state.
  private var depth = 0
  private var scopes: [Scope] = []
  private var language: [String] = []
  /// The groups opened in this paragraph, whose end would end a language selected in them.
  private var openGroups = 0

  mutating func open() {
    openGroups += 1
    if !scopes.isEmpty { depth += 1 }
  }

  mutating func close(at offset: Int, on output: inout ScanOutput) {
    openGroups = max(0, openGroups - 1)
    while let scope = scopes.last, scope.depth >= depth {
      scopes.removeLast()
      if scope.endsPassage { output.endPassage() }
      if let outer = scope.outerLanguage {
        language = outer
        output.setLanguages(outer, at: offset)
      }
    }
    depth = scopes.isEmpty ? 0 : depth - 1
  }

  mutating func endParagraph() { if scopes.isEmpty { openGroups = 0 } }

  mutating func endPassageWithNextGroup() { addScope(Scope(depth: depth + 1, endsPassage: true)) }

  /// The comment by which editors for TeX choose a dictionary: `% !TeX spellcheck = de_DE`.
  mutating func readMagicComment(_ text: Bytes, from start: Int, on output: inout ScanOutput) {
    let bang = text.skippingBlanks(from: start + 1)
    guard text[bang] == "!", text.hasIgnoringCase("tex spellcheck", at: bang + 1) else { return }
    let first = text.skipping(from: bang + "!tex spellcheck".utf8.count) { $0.isBlank || $0 == "=" }
    let name = text.run(from: first) { !$0.isBlank }.string
    // TeXstudio's dictionaries have longer names, such as `de_DE_frami`.
    let locale = name.split { $0 == "_" || $0 == "-" }.prefix(2).joined(separator: "-")
    let code =
      LaTeXTables.languages[name.lowercased()] ?? LocaleName.code(locale, isSure: locale != "off")
    if let code { setLanguage([code], closingAt: nil, offset: start, on: &output) }
  }

  /// Reads the start of a language's environment. Returns the end of its argument, if it has one.
  mutating func readEnvironment(
    _ name: Bytes, in text: Bytes, brace: Int, end: Int, on output: inout ScanOutput
  ) -> Int? {
    if name.equals("otherlanguage"), let (codes, next) = languageArgument(in: text, at: end) {
      setLanguage(codes, closingAt: depth, offset: brace, on: &output)
      return next
    }
    if let code = LaTeXTables.languages[name.string] {
      setLanguage([code], closingAt: depth, offset: brace, on: &output)
    }
    return nil
  }

  /// Reads a command of babel or polyglossia, and returns where the text goes on.
  mutating func readCommand(
    _ name: Bytes, in text: Bytes, _ end: Int, on output: inout ScanOutput
  ) -> Int? {
    if name.equals("usepackage"), text[end] == "[", let optionsEnd = text.bracketEnd(from: end),
      text.has("{babel}", at: optionsEnd)
    {
      // The main language is the one so named, or else the last.
      let options = text.slice(end + 1, optionsEnd - 1)
      let main = options.find("main=", from: 0).map { options.slice($0 + 5, options.count) }
      let codes = (main ?? options).buffer.split { !$0.isLetter }
        .compactMap { LaTeXTables.languages[String(decoding: $0, as: UTF8.self)] }
      if let code = main == nil ? codes.last : codes.first {
        setLanguage([code], closingAt: nil, offset: end, on: &output)
      }
      return optionsEnd + 7
    }
    if name.has("text", at: 0), let code = LaTeXTables.languages[name.slice(4, name.count).string] {
      setLanguage([code], closingAt: depth + 1, offset: end, on: &output)
      return end
    }
    let isScoped = name.equals("foreignlanguage")
    guard
      isScoped || name.equals("selectlanguage") || name.equals("setmainlanguage")
        || name.equals("setdefaultlanguage"),
      let (codes, next) = languageArgument(in: text, at: end)
    else { return nil }
    setLanguage(
      codes, closingAt: isScoped ? depth + 1 : openGroups > 0 ? depth : nil, offset: end,
      on: &output)
    return next
  }

  /// A name that we do not know stands as written, and the user hears that it has no dictionary.
  private func languageArgument(in text: Bytes, at start: Int) -> (codes: [String], end: Int)? {
    let brace = text[start] == "[" ? text.bracketEnd(from: start) ?? start : start
    let end = text.skipping(from: brace + 1) { $0.isLetter }
    guard text[brace] == "{", text[end] == "}", end > brace + 1 else { return nil }
    let name = text.slice(brace + 1, end).string
    return ([LaTeXTables.languages[name] ?? name], end + 1)
  }

  private mutating func setLanguage(
    _ codes: [String], closingAt depth: Int?, offset: Int, on output: inout ScanOutput
  ) {
    if let depth { addScope(Scope(depth: depth, outerLanguage: language)) }
    language = codes
    output.setLanguages(codes, at: offset)
  }

  private mutating func addScope(_ scope: Scope) {
    if scopes.count < Self.mostScopes { scopes.append(scope) }
  }
}
