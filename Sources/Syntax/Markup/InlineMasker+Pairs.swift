import TextModel

extension InlineMasker {
  /// The end of text between two of a marker that stand outside words, as in `+this+` or `=this=`.
  func pairEnd(from offset: Int) -> Int? {
    let marker = text[offset]
    let content = text.prefix(offset + 3).skipping(from: offset) { $0 == marker }
    guard opensPair(at: offset), text[content] != marker, !text[content].isSpaceOrEdge else {
      return nil
    }
    let window = text.prefix(offset + Bytes.reach)
    var closer = window.firstOffset(of: marker, from: content)
    while closer < window.count {
      let end = window.skipping(from: closer) { $0 == marker }
      if !text[closer - 1].isSpace, !text[end].isAlphanumeric { return end }
      closer = window.firstOffset(of: marker, from: end)
    }
    return nil
  }

  func opensPair(at offset: Int) -> Bool {
    offset == start || text[offset - 1].isSpace || text[offset - 1].isOne(of: "(\"'*[")
      || text[offset - 1] == MaskByte.gap || text[offset - 1] == MaskByte.invisible
  }

  func emphasis(at offset: Int) -> Int? {
    guard let end = pairEnd(from: offset) else { return nil }
    let marker = text[offset]
    invisible(text.skippingBack(from: end, to: offset) { $0 == marker }, end)
    return invisible(offset, text.skipping(from: offset) { $0 == marker })
  }
}
