import TextModel

/// A stretch between two markers in which nothing is free prose. Markers are in lower case.
struct ProtectedRegion {
  var open: StaticString
  /// Empty for the end of the file.
  var close: StaticString
  var obstacle: Obstacle
  var startsLine = false
  var nests = false

  private static let signatures: [StaticString] = [
    "\n# sig # begin signature block", "\n-----begin pgp signature-----",
  ]

  static func ranges(in source: Bytes, of type: FileType)
    -> [(obstacle: Obstacle, ranges: RangeList)]
  {
    var found: [Obstacle: [Range<Int>]] = [:]
    source.buffer.map { $0.isUpper ? $0 | 0x20 : $0 }.withBytes { text in
      for region in byType[type.name] ?? [] {
        found[region.obstacle, default: []] += region.ranges(in: text, isProse: type.isProse)
      }
      if type.isProse { found[.data, default: []] += frontMatter(in: text) }
      if type.isMarkdown || type.name == "html" {
        found[.unsure, default: []] += TemplateBlocks.ranges(in: text)
      }
      if type.name == "sql" { found[.data, default: []] += dollarQuotes(in: text) }
      if type.isMarkdown { found[.unsure, default: []] += TemplateBlocks.components(in: source) }
      if type == .mdx { found[.data, default: []] += exports(in: text) }
      if type.name == "haskell" { found[.data, default: []] += quasiQuotes(in: text) }
      if signatures.contains(where: { text.findAcrossLineEnds($0, from: 0) != nil }) {
        found[.signed] = [0..<text.count]
      }
      if type.name == "go" { found[.data, default: []] += cgoPreambles(in: text) }
    }
    return Obstacle.allCases.compactMap { obstacle in
      found[obstacle].map { (obstacle, RangeList($0)) }
    }
  }

  private func ranges(in text: Bytes, isProse: Bool) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    var offset = 0
    var hasCloser = close.count > 0
    while let found = text.findAcrossLineEnds(open, from: offset) {
      offset = found.upperBound
      let start = text.skippingBack(from: found.lowerBound, to: 0) { $0.isBlank }
      guard !startsLine || text[start - 1].isSpaceOrEdge else { continue }
      let closer = hasCloser ? closer(in: text, from: offset) : nil
      hasCloser = closer != nil
      // In a document, a tag that is never closed is talked about, or ends with its paragraph.
      let paragraphEnd = { text.findAcrossLineEnds("\n\n", from: offset) }
      offset = (closer ?? (isProse && !startsLine ? paragraphEnd() : nil))?.upperBound ?? text.count
      ranges.append(found.lowerBound..<offset)
    }
    return ranges
  }

  private func closer(in text: Bytes, from start: Int) -> Range<Int>? {
    var closer = text.findAcrossLineEnds(close, from: start)
    var offset = start
    while nests, let outer = closer,
      let inner = text.prefix(outer.lowerBound).findAcrossLineEnds(open, from: offset)
    {
      offset = inner.upperBound
      closer = text.findAcrossLineEnds(close, from: outer.upperBound) ?? text.count..<text.count
    }
    return closer
  }

  /// MDX's `export`, which runs on over blank lines until its brackets and templates close.
  private static func exports(in text: Bytes) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    var offset = 0
    while let start = text.find("export ", from: offset) {
      offset = start + 1
      guard start == 0 || text[start - 1].isLineBreak else { continue }
      var depth = 0
      var isInTemplate = false
      while offset < text.count, depth > 0 || isInTemplate || !text[offset].isLineBreak {
        if text[offset] == "`" { isInTemplate.toggle() }
        depth += text[offset].isOne(of: "([{") ? 1 : text[offset].isOne(of: ")]}") ? -1 : 0
        offset += 1
      }
      ranges.append(start..<offset)
    }
    return ranges
  }

  /// Haskell's `[name| … |]`.
  private static func quasiQuotes(in text: Bytes) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    var offset = 0
    while let start = text.find("[", from: offset) {
      offset = text.skipping(from: start + 1) { $0.isNameByte || $0 == "." }
      guard text[offset] == "|" else { continue }
      guard let end = text.find("|]", from: offset) else { break }
      ranges.append(start..<end)
      offset = end
    }
    return ranges
  }

  /// Site generators take it in any kind of document.
  private static func frontMatter(in text: Bytes) -> [Range<Int>] {
    guard text[3].isLineBreak, text.has("---", at: 0) || text.has("+++", at: 0) else { return [] }
    let closer = text.findAcrossLineEnds(text[0] == "-" ? "\n---" : "\n+++", from: 0)
    return closer.map { [0..<$0.upperBound] } ?? []
  }

  /// PostgreSQL's `$tag$ … $tag$`.
  private static func dollarQuotes(in text: Bytes) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    var offset = 0
    var opener: Range<Int>?
    while let start = text.find("$", from: offset) {
      offset = text.skipping(from: start + 1) { $0.isNameByte }
      guard text[offset] == "$", !text[start + 1].isDigit else { continue }
      offset += 1
      if let open = opener, text[open].buffer.elementsEqual(text.slice(start, offset).buffer) {
        ranges.append(open.lowerBound..<offset)
        opener = nil
      } else if opener == nil {
        opener = start..<offset
      }
    }
    return ranges + (opener.map { [$0.lowerBound..<text.count] } ?? [])
  }

  /// The comment before `import "C"` is C.
  private static func cgoPreambles(in text: Bytes) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    var offset = 0
    let clause = text.find("\npackage ", from: 0) ?? 0
    while let start = text.find("\"c\"", from: offset) {
      offset = start + 3
      let lead = text.slice(
        text.skippingBack(from: start, to: max(0, start - 16)) { !$0.isLineBreak }, start)
      if lead.equals("import ") || lead.equals("\t") && text[offset].isLineBreak {
        ranges = [min(clause, start)..<start]
      }
    }
    return ranges
  }
}

extension Bytes {
  /// `find`, where a line feed in `marker` stands for any line end.
  func findAcrossLineEnds(_ marker: StaticString, from start: Int) -> Range<Int>? {
    let wanted = marker.bytes
    var first = start - 1
    while true {
      first =
        wanted[0] == "\n" ? lineEnd(from: first + 1) : firstOffset(of: wanted[0], from: first + 1)
      guard first < count else { return nil }
      var end = first
      let matches = wanted.buffer.allSatisfy { byte in
        defer { end += byte == "\n" && has("\r\n", at: end) ? 2 : 1 }
        return byte == "\n" ? self[end].isLineBreak : self[end] == byte
      }
      if matches { return first..<end }
    }
  }
}
