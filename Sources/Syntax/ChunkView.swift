import TextModel

/// A chunk's words with their text. It only borrows them, so passing it on costs no reference
/// counting, and it is valid only inside the `withView` call that made it.
@usableFromInline package struct ChunkView {
  @usableFromInline package let words: UnsafeBufferPointer<Word>
  @usableFromInline package let text: Bytes
  @usableFromInline let decodedBytes: Bytes

  /// The bytes that hold the word's spelling, and its range in them.
  @inlinable @inline(__always)
  package func placeOfSpelling(ofWordAt index: Int) -> (bytes: Bytes, range: Range<Int>) {
    let word = words[index]
    return word.decoded.isEmpty ? (text, word.range) : (decodedBytes, word.decoded)
  }

  /// The word as a dictionary knows it: decoded, NFC, with `'` as apostrophe.
  @inlinable package func bytes(ofWordAt index: Int) -> Bytes {
    let (bytes, range) = placeOfSpelling(ofWordAt: index)
    return bytes[range]
  }

  @inlinable package func spelling(ofWordAt index: Int) -> String { bytes(ofWordAt: index).string }
}

extension ProseChunk {
  /// `text` is the whole text.
  @inline(__always)
  package func withView<Result>(in text: Bytes, _ body: (ChunkView) -> Result) -> Result {
    words.withUnsafeBufferPointer { words in
      decodedBytes.withBytes { body(ChunkView(words: words, text: text, decodedBytes: $0)) }
    }
  }

  package func spelling(ofWordAt index: Int, in text: Bytes) -> String {
    withView(in: text) { $0.spelling(ofWordAt: index) }
  }
}
