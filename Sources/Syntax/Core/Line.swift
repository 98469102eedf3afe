import TextModel

/// A line without its terminator, or a piece of a very long one.
struct Line {
  /// The step's text up to this line's end, so that a scanner cannot look ahead unnoticed.
  var text: Bytes
  var start: Int
  /// False for the later pieces of a line.
  var startsLine = true
  /// False for the earlier pieces of a line.
  var endsLine = true

  @inline(__always) var end: Int { text.count }
  @inline(__always) var contentStart: Int { text.skippingBlanks(from: start) }
  @inline(__always) var contentEnd: Int { text.skippingBack(from: end, to: start) { $0.isBlank } }
  @inline(__always) var isBlank: Bool { startsLine && contentEnd <= start }
  var content: Bytes { text.slice(contentStart, contentEnd) }

  /// The rest of the line, from `offset`.
  func from(_ offset: Int) -> Line {
    Line(text: text, start: offset, startsLine: startsLine && offset == start, endsLine: endsLine)
  }

  func upTo(_ offset: Int) -> Line {
    Line(
      text: text.prefix(offset), start: start, startsLine: startsLine,
      endsLine: endsLine && offset >= end)
  }
}

/// Cuts a long line into pieces by content-defined chunking: the nearby bytes decide each cut, not
/// its offset. So the cuts after an edit soon fall where they fell before.
enum LineCutter {
  /// Longer than all but the longest paragraphs that people write on one line.
  static let longestPiece = 3072
  private static let shortestPiece = 1024
  private static let fingerprintLength = 16

  /// Where the piece that begins at `start` ends, in a line that is longer than `longestPiece`.
  static func cut(_ text: Bytes, from start: Int) -> (offset: Int, isInsideToken: Bool) {
    var best = (offset: start + longestPiece, rank: 0, hash: UInt32.zero)
    for offset in start + shortestPiece..<start + longestPiece {
      let rank = rank(ofCutAt: offset, in: text)
      guard rank > 0, rank >= best.rank else { continue }
      let hash = fingerprint(text, before: offset)
      if rank > best.rank || hash > best.hash { best = (offset, rank, hash) }
    }
    return (best.offset, best.rank <= 1)
  }

  /// A hash of the few bytes before a possible boundary.
  static func fingerprint(_ text: Bytes, before offset: Int) -> UInt32 {
    FoldedHash.of(text.slice(offset - fingerprintLength, offset))
  }

  /// Higher is better: 4 after a sentence, 3 after a space, 2 after a comma or before an ideograph,
  /// 1 inside a word, and 0 for no cut.
  private static func rank(ofCutAt offset: Int, in text: Bytes) -> Int {
    let previous = text[offset - 1]
    if previous.isBlank { return text[offset - 2].isOne(of: ".!?") ? 4 : 3 }
    // The lead bytes of U+3000 to U+9FFF.
    let startsIdeograph = (0xE3...0xE9).contains(text[offset])
    if previous.isOne(of: ",;") || startsIdeograph { return 2 }
    return previous.isAlphanumeric && text[offset].isAlphanumeric ? 1 : 0
  }
}
