import TextModel

/// The blocks of site generators, which may hold anything: Hugo's paired shortcodes, Liquid's and
/// Jinja's paired tags, and the colon fences of MyST and Pandoc.
enum TemplateBlocks {
  private static let proseBlocks: Keywords = """
    note notice warning tip hint important attention caution danger error admonition seealso info
    alert callout callout-note callout-tip callout-warning callout-important callout-caution
    details aside tabs if unless for block tab tabitem card cards steps step accordion
    """

  /// `text` is in lower case.
  static func ranges(in text: Bytes) -> [Range<Int>] {
    pairedTags(in: text) + colonFences(in: text)
  }

  /// The paired tags of JSX and Vue, which have a capital and then a small letter.
  static func components(in source: Bytes) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    var offset = 0
    var openers: [String: Int] = [:]
    while let start = source.find("<", from: offset) {
      let isCloser = source[start + 1] == "/"
      offset = start + (isCloser ? 2 : 1)
      let tag = name(in: source, from: offset)
      guard tag[0].isUpper, tag[1].isLower, !proseBlocks.contains(tag) else { continue }
      if !isCloser {
        openers[tag.string] = start
      } else if let opener = openers.removeValue(forKey: tag.string) {
        ranges.append(opener..<offset)
      }
    }
    return ranges
  }

  private static func name(in text: Bytes, from offset: Int) -> Bytes {
    text.run(from: offset) { $0.isNameByte || $0 == "-" }
  }

  private static func pairedTags(in text: Bytes) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    var offset = 0
    var openers: [String: Int] = [:]
    while let start = text.find("{", from: offset) {
      offset = start + 1
      guard text.has("{{<", at: start) || text.has("{%", at: start) else { continue }
      offset = text.skipping(from: start) { $0.isOne(of: "{<%- ") }
      let closerLength = text[offset] == "/" ? 1 : text.has("end", at: offset) ? 3 : 0
      let tag = name(in: text, from: text.skippingBlanks(from: offset + closerLength))
      if closerLength == 0 {
        if !proseBlocks.contains(tag) { openers[tag.string] = openers[tag.string] ?? start }
      } else if let opener = openers.removeValue(forKey: tag.string) {
        ranges.append(opener..<offset)
      }
    }
    return ranges
  }

  private static func colonFences(in text: Bytes) -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    var offset = 0
    var open: [(start: Int, isProse: Bool)] = []
    while let start = text.find(":::", from: offset) {
      offset = text.skipping(from: start) { $0 == ":" }
      guard text[text.skippingBack(from: start, to: 0) { $0.isBlank } - 1].isSpaceOrEdge else {
        continue
      }
      let nameStart = text.skipping(from: offset) { $0.isOne(of: " {.") }
      if !text[nameStart].isSpaceOrEdge {
        open.append((start, proseBlocks.contains(name(in: text, from: nameStart))))
      } else if let fence = open.popLast(), !fence.isProse {
        ranges.append(fence.start..<offset)
      }
    }
    return ranges + open.filter { !$0.isProse }.map { $0.start..<text.count }
  }
}
