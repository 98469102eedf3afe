import TextModel

/// Splits names at underscores, digits and changes of case.
enum Identifiers {
  /// Shorter parts are never reported, so they need no excuse.
  private static let shortestPart = 3

  /// Hashes every run of letters before `end` that is not a checked word, and the parts of each.
  /// `text` goes on past `end` only so that whole blocks can be loaded.
  static func hashParts(outsideWordsOf reading: inout Reading, in text: Bytes, upTo end: Int) {
    var hashes: [UInt32] = []
    swap(&hashes, &reading.identifierParts)
    var offset = 0
    for index in reading.passages.indices where reading.passages[index].kind != .identifier {
      for wordIndex in reading.passages[index].words {
        let range = reading.words[wordIndex].range
        let start = range.lowerBound &- reading.origin
        if start &- offset >= shortestPart { hashRuns(in: text, offset, start, into: &hashes) }
        offset = range.upperBound &- reading.origin
      }
    }
    hashRuns(in: text, offset, end, into: &hashes)
    swap(&hashes, &reading.identifierParts)
  }

  static func addWords(of name: Span, painted: Bytes, to reading: inout Reading) {
    let text = painted.prefix(name.end)
    var offset = text.skipping(from: name.start) { !$0.isLetter }
    while offset < text.count {
      var hash = FoldedHash()
      let end = partEnd(in: text, from: offset, hash: &hash)
      reading.words.append(Word(range: reading.range(offset, end)))
      offset = text.skipping(from: end) { !$0.isLetter }
    }
  }

  /// Finds the runs in bit masks of 64 bytes, to spare a branch for each byte.
  private static func hashRuns(
    in text: Bytes, _ start: Int, _ end: Int, into hashes: inout [UInt32]
  ) {
    var window = start
    while window < end {
      var (lower, upper): (UInt64, UInt64) = (0, 0)
      let length = min(64, end &- window)
      var shift = 0
      while shift < length {
        let block = text.block(at: window &+ shift)
        lower |= block.isWithin(0x61, 0x7A).bits &<< shift
        upper |= block.isWithin(0x41, 0x5A).bits &<< shift
        shift &+= 16
      }
      let letters = (lower | upper) & (UInt64.max &>> (64 &- length))
      // A run that reaches the window's edge may go on, however short it looks.
      let isLong = (letters >> 1 | 1 << 63) & (letters >> 2 | 3 << 62)
      var starts = letters & ~(letters << 1) & isLong
      var next = window &+ length
      while starts != 0 {
        let first = starts.trailingZeroBitCount
        starts &= starts &- 1
        let count = (~(letters &>> first)).trailingZeroBitCount
        let isOnePart = (~(lower &>> first) >> 1).trailingZeroBitCount &+ 1 >= count
        if isOnePart, count <= 8, count >= shortestPart, first &+ count < 64 {
          hashes.append(hash(shortRun: text.block(at: window &+ first), count: count))
        } else {
          next = max(next, hashParts(ofRunAt: window &+ first, in: text.prefix(end), into: &hashes))
        }
      }
      window = next
    }
  }

  /// Hashes eight bytes and keeps the right prefix, which is quicker than to mispredict its length.
  @inline(__always) private static func hash(shortRun block: Block, count: Int) -> UInt32 {
    var hash = FoldedHash()
    var prefixes = SIMD8<UInt32>.zero
    for index in 0..<8 {
      hash.add(block[index])
      prefixes[index] = hash.value
    }
    return prefixes[(count &- 1) & 7]
  }

  private static func hashParts(ofRunAt start: Int, in text: Bytes, into hashes: inout [UInt32])
    -> Int
  {
    var (offset, partStart) = (start, start)
    repeat {
      partStart = offset
      var hash = FoldedHash()
      offset = partEnd(in: text, from: offset, hash: &hash)
      if offset &- partStart >= shortestPart { hashes.append(hash.value) }
    } while text[offset].isLetter
    if partStart > start, offset &- start >= shortestPart {
      hashes.append(FoldedHash.of(text.slice(start, offset)))
    }
    return offset
  }

  /// The end of the part that begins with the letter at `start`: "HTTP" in "HTTPServer".
  @inline(__always)
  private static func partEnd(in text: Bytes, from start: Int, hash: inout FoldedHash) -> Int {
    var offset = start &+ 1
    hash.add(text[start])
    if text[offset].isLower {
      repeat {
        hash.add(text[offset])
        offset &+= 1
      } while text[offset].isLower
    } else if text[start].isUpper {
      while text[offset].isUpper, !text[offset &+ 1].isLower {
        hash.add(text[offset])
        offset &+= 1
      }
    }
    return offset
  }
}
