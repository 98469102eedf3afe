import TextModel

/// Splits names at underscores, digits and changes of case.
enum Identifiers {
  /// Shorter parts are never reported, so they need no excuse.
  private static let shortestPart = 3

  /// Hashes every run of letters that is not a checked word, and the parts of each.
  static func hashParts(outsideWordsOf reading: inout Reading, source: Bytes) {
    var hashes: [UInt32] = []
    swap(&hashes, &reading.identifierParts)
    var offset = 0
    for index in reading.passages.indices where reading.passages[index].kind != .identifier {
      for word in reading.words[reading.passages[index].words] {
        let start = word.range.lowerBound &- reading.origin
        if start &- offset >= shortestPart {
          hashRuns(in: source.slice(offset, start), into: &hashes)
        }
        offset = word.range.upperBound &- reading.origin
      }
    }
    hashRuns(in: source.slice(offset, source.count), into: &hashes)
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

  @inline(__always) private static func hashRuns(in text: Bytes, into hashes: inout [UInt32]) {
    var offset = text.skipping(from: 0) { !$0.isLetter }
    while offset < text.count {
      let runStart = offset
      var partStart: Int
      repeat {
        partStart = offset
        var hash = FoldedHash()
        offset = partEnd(in: text, from: offset, hash: &hash)
        if offset &- partStart >= shortestPart { hashes.append(hash.value) }
      } while text[offset].isLetter
      if partStart > runStart { hashes.append(FoldedHash.of(text.slice(runStart, offset))) }
      offset = text.skipping(from: offset) { !$0.isLetter }
    }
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
