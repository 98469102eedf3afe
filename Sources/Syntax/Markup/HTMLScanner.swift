import TextModel

/// Reads HTML and XML, and the templates of Vue and Svelte. It reads the masked text, in which
/// Markdown has already masked what only looks like a tag.
struct HTMLScanner: LineScanner {
  enum Dialect: Equatable, Sendable {
    case html
    /// Most XML is data, in which a lone word is a value.
    case xml
    /// Svelte and MDX, where one brace opens an expression.
    case component
    /// The tags inside a Markdown paragraph, which is a passage already.
    case inline
  }

  private enum Mode: Equatable, Sendable {
    case text, tag, comment, characterData, instruction
    case value(quote: UInt8, isProse: Bool)
    case expression(depth: Int, isInTag: Bool)
    /// Up to the closing tag of `element`.
    case code
  }

  private struct LanguageScope: Equatable, Sendable {
    var element: UInt32
    /// The elements of that name that are open inside it.
    var depth = 0
    var code: String
  }

  private static let voidElements: Keywords = "img br hr input meta link"
  /// Real documents nest a few; a limit keeps checkpoints small.
  private static let mostLanguageScopes = 16

  private let dialect: Dialect
  private var mode = Mode.text
  private var modeAfterTag = Mode.text
  private var element: UInt32 = 0
  private var script: CodeScanner?
  private var scopes: [LanguageScope] = []

  init(_ dialect: Dialect) { self.dialect = dialect }

  /// Whether it is in something that a blank line does not end.
  var isInRawText: Bool { [.comment, .code, .characterData, .instruction].contains(mode) }
  var isInText: Bool { mode == .text }

  mutating func leaveTag() { (mode, script) = (.text, nil) }

  mutating func scan(_ source: Line, on output: inout ScanOutput) {
    var line = source
    line.text = output.masked.bytes.prefix(source.end)
    if line.isBlank, dialect != .inline { output.endPassage() }
    var offset = line.start
    repeat {
      switch mode {
      case .text: offset = scanText(line, from: offset, on: &output)
      case .tag: offset = scanTag(line.text, from: offset, on: &output)
      case .code: offset = scanCode(line.from(offset), on: &output)
      case .characterData: offset = skip(through: "]]>", in: line.text, from: offset, on: output)
      case .instruction: offset = skip(through: "?>", in: line.text, from: offset, on: output)
      case .comment:
        let start = offset
        offset = skip(through: "-->", in: line.text, from: offset, on: output)
        output.addDirectiveRange(start, offset)
      case .value(let quote, let isProse):
        offset = scanValue(line.text, from: offset, quote: quote, isProse: isProse, on: &output)
      case .expression(let depth, let isInTag):
        let brace = line.text.firstOffset(
          of: UInt8(ascii: "{"), or: UInt8(ascii: "}"), from: offset)
        offset = output.masked.mask(MaskByte.code, offset, min(line.end, brace + 1))
        let newDepth = depth + (line.text.count == brace ? 0 : source.text[brace] == "{" ? 1 : -1)
        mode =
          newDepth > 0 ? .expression(depth: newDepth, isInTag: isInTag) : isInTag ? .tag : .text
        if mode == .text { keep(offset - 1, offset, on: &output) }
      }
    } while offset < line.end
  }

  /// Adds masked markup to the passage. Left out, it would be overwritten with spaces.
  private func keep(_ start: Int, _ end: Int, on output: inout ScanOutput) {
    guard dialect != .inline else { return }
    output.add(.prose(dialect == .component ? .component : .entities, escaping: .html), start, end)
  }

  private func endPassage(on output: inout ScanOutput) {
    if dialect != .inline { output.endPassage() }
  }

  private mutating func skip(
    through closer: StaticString, in text: Bytes, from start: Int, on output: ScanOutput
  )
    -> Int
  {
    let end = text.find(closer, from: start).map { $0 + closer.count }
    if end != nil { mode = .text }
    return output.masked.mask(MaskByte.gap, start, end ?? text.count)
  }

  private mutating func scanText(_ line: Line, from start: Int, on output: inout ScanOutput) -> Int
  {
    let text = line.text
    let (angle, brace) = (UInt8(ascii: "<"), UInt8(ascii: "{"))
    let end = text.firstOffset(of: angle, or: dialect == .inline ? angle : brace, from: start)
    let isValue =
      dialect == .xml && !output.isInPassage && text.has("</", at: end)
      && StringContent.isKey(text.slice(start, end))
    if !isValue {
      keep(output.isInPassage ? start : text.skippingBlanks(from: start), end, on: &output)
    }
    guard end < text.count else { return end }
    let next = text[end + 1]
    if text[end] == "{", dialect == .component || next.isOne(of: "{%#") {
      mode = .expression(depth: 1, isInTag: false)
      keep(end, end + 1, on: &output)
      return output.masked.mask(MaskByte.code, end, end + 1)
    }
    // Phoenix writes `<.link>` and `<:slot>`.
    let startsName =
      next.isLetter || dialect == .component && next.isOne(of: ".:") && text[end + 2].isLetter
    guard text[end] == "<", startsName || next.isOne(of: "/!?%") else {
      keep(end, end + 1, on: &output)
      return end + 1
    }
    guard startsName || next == "/" else { return openDeclaration(text, at: end, on: &output) }
    return openTag(text, at: end, on: &output)
  }

  private mutating func openDeclaration(_ text: Bytes, at start: Int, on output: inout ScanOutput)
    -> Int
  {
    mode =
      text.has("<!--", at: start) ? .comment : text.has("<![", at: start) ? .characterData : .tag
    if text[start + 1] == "?" { mode = .instruction }
    element = 0
    modeAfterTag = .text
    endPassage(on: &output)
    return output.masked.mask(MaskByte.gap, start, start + 2)
  }

  private mutating func openTag(_ text: Bytes, at start: Int, on output: inout ScanOutput) -> Int {
    let isClosing = text[start + 1] == "/"
    let nameStart = start + (isClosing ? 2 : 1)
    let nameEnd = text.skipping(from: nameStart) { $0.isNameByte || $0.isOne(of: "-:.") }
    let name = text.slice(nameStart, nameEnd)
    let isScript = name.count == 6 && name.hasIgnoringCase("script", at: 0)
    let isStyle = name.count == 5 && name.hasIgnoringCase("style", at: 0)
    let isCode = HTMLTags.codeElements.contains(name)
    mode = .tag
    element = FoldedHash.of(name)
    modeAfterTag = !isClosing && (isScript || isStyle || isCode) ? .code : .text
    script =
      isClosing || dialect == .inline
      ? nil : isScript ? CodeScanner(.typeScript) : isStyle ? CodeScanner(.css) : nil
    trackLanguage(isClosing: isClosing, at: start, on: &output)
    let isInline = HTMLTags.inlineElements.contains(name)
    if !isInline, !HTMLTags.breakingElements.contains(name), !isCode || name.equals("pre") {
      endPassage(on: &output)
    }
    if output.isInPassage { keep(start, nameEnd, on: &output) }
    // Elements that touch, as links in a menu do, hold separate words.
    let touchesElement = !isClosing && text[start - 1] == MaskByte.invisible
    return output.masked.mask(touchesElement ? MaskByte.gap : tagMaskByte, start, nameEnd)
  }

  private var tagMaskByte: UInt8 {
    if HTMLTags.inlineElements.contains(hash: element) { return MaskByte.invisible }
    return HTMLTags.codeElements.contains(hash: element) ? MaskByte.code : MaskByte.gap
  }

  private mutating func scanTag(_ text: Bytes, from start: Int, on output: inout ScanOutput) -> Int
  {
    let stop = text.skipping(from: start) { !$0.isOne(of: "\"'>{") }
    switch text[stop] {
    case ">":
      let isEmpty = text[stop - 1] == "/" || Self.voidElements.contains(hash: element)
      if isEmpty { trackLanguage(isClosing: true, at: stop, on: &output) }
      mode = isEmpty ? .text : modeAfterTag
    case "{": mode = .expression(depth: 1, isInTag: true)
    case "\"", "'":
      let name = text.key(before: stop, to: start) { !$0.isSpace }
      // A paragraph has one way of escaping, which does not suit single quotes.
      let isProse =
        HTMLTags.proseAttributes.contains(name) && (dialect != .inline || text[stop] == "\"")
      mode = .value(quote: text[stop], isProse: isProse)
      if name.equals("lang") || name.equals("xml:lang"), script == nil {
        let end = text.skipping(from: stop + 1) { $0.isAlphanumeric || $0.isOne(of: "-_") }
        openLanguage(text.slice(stop + 1, end), at: start, on: &output)
      }
      if isProse {
        endPassage(on: &output)
        return output.masked.mask(MaskByte.gap, start, stop + 1)
      }
    default: break
    }
    return maskTag(start, min(text.count, stop + 1), on: &output)
  }

  private func maskTag(_ start: Int, _ end: Int, on output: inout ScanOutput) -> Int {
    if output.isInPassage { keep(start, end, on: &output) }
    return output.masked.mask(tagMaskByte, start, end)
  }

  private mutating func scanValue(
    _ text: Bytes, from start: Int, quote: UInt8, isProse: Bool, on output: inout ScanOutput
  ) -> Int {
    let end = text.firstOffset(of: quote, from: start)
    if end < text.count { mode = .tag }
    guard isProse else { return maskTag(start, min(text.count, end + 1), on: &output) }
    if dialect != .inline, text.prefix(end).find("{", from: start) == nil {
      output.addAlone(
        .fixed(.entities, escaping: quote == "'" ? .htmlSingleQuoted : .html), start, end)
    }
    return output.masked.mask(MaskByte.gap, end, min(text.count, end + 1))
  }

  private mutating func scanCode(_ line: Line, on output: inout ScanOutput) -> Int {
    let text = line.text
    var end = text.find("</", from: line.start)
    while let closer = end {
      let nameEnd = text.skipping(from: closer + 2) { $0.isAlphanumeric }
      if FoldedHash.of(text.slice(closer + 2, nameEnd)) == element { break }
      end = text.find("</", from: nameEnd)
    }
    if script != nil {
      script?.scan(line.upTo(end ?? line.end), on: &output)
    } else {
      _ = maskTag(line.start, end ?? line.end, on: &output)
    }
    guard let end else { return line.end }
    return openTag(text, at: end, on: &output)
  }

  private mutating func openLanguage(_ code: Bytes, at offset: Int, on output: inout ScanOutput) {
    let isLanguage = (2...3).contains(code.skipping(from: 0) { $0.isLetter })
    // Vue's `<template lang="pug">` names no human language.
    guard isLanguage, !code.equals("pug"), scopes.count < Self.mostLanguageScopes else { return }
    if let outer = scopes.last, outer.element == element {
      // At depth 0 it is this very tag, which has both `lang` and `xml:lang`.
      guard outer.depth > 0 else { return }
      scopes[scopes.count - 1].depth -= 1
    }
    scopes.append(LanguageScope(element: element, code: code.string))
    output.setLanguages([code.string], at: offset)
  }

  private mutating func trackLanguage(isClosing: Bool, at offset: Int, on output: inout ScanOutput)
  {
    guard let scope = scopes.last, scope.element == element else { return }
    guard isClosing, scope.depth <= 0 else {
      scopes[scopes.count - 1].depth += isClosing ? -1 : 1
      return
    }
    scopes.removeLast()
    output.setLanguages(scopes.last.map { [$0.code] } ?? [], at: offset)
  }
}
