import TextModel

/// Reads the texts that a scanner embedded, each with the reader of its own type, and maps what that
/// finds back to the file. So a format inside another needs no code of its own.
struct EmbeddedReader: Equatable, Sendable {
  /// A text that goes on in the next step.
  private struct Unfinished: Equatable, Sendable {
    var embedding: Embedding
    var reader: Reader
  }

  /// At most one. An array, since a `Reader` holds this in turn.
  private var unfinished: [Unfinished] = []

  /// Adds to `chunk` what `text` holds, less the words that the file's own directives have masked.
  mutating func read(
    _ text: EmbeddedText, options: Reader.Options, source: Bytes, masked: Bytes,
    into chunk: inout ProseChunk
  ) {
    guard !text.pieces.isEmpty else { return }
    var inner = chunk.innerChunks.popLast() ?? ProseChunk()
    var options = options
    options.findsRewritableRanges = false
    for (index, piece) in text.pieces.enumerated() {
      let fresh = piece.embedding.map {
        Unfinished(embedding: $0, reader: Reader($0.type, options: options))
      }
      guard var current = fresh ?? unfinished.first else { continue }
      let range = text.range(ofPieceAt: index)
      if let language = current.embedding.language, !range.isEmpty,
        !chunk.translatedLanguages.contains(language)
      {
        chunk.translatedLanguages.append(language)
      }
      text.bytes.withBytes { all in
        let decoded = all.prefix(range.upperBound)
        var offset = range.lowerBound
        while offset < decoded.count {
          offset =
            current.reader.read(decoded, from: offset, goesOn: !piece.isClosed, into: &inner).end
          Mapping(
            text: text, decoded: decoded, embedding: current.embedding, source: source,
            masked: masked
          )
          .add(inner, to: &chunk)
        }
      }
      unfinished = piece.isClosed ? [] : [current]
    }
    chunk.innerChunks.append(inner)
  }
}

/// From offsets in decoded text to those in the file.
private struct Mapping {
  let text: EmbeddedText
  let decoded: Bytes
  let embedding: Embedding
  let source: Bytes
  let masked: Bytes

  func add(_ inner: ProseChunk, to chunk: inout ProseChunk) {
    let origin = chunk.origin
    func inFile(_ range: Range<Int>) -> Range<Int> { text.source(of: range).shifted(by: origin) }
    inner.withView(in: decoded) { view in
      for var passage in inner.passages {
        let first = chunk.words.count
        for index in passage.words { addWord(at: index, of: view, to: &chunk) }
        guard chunk.words.count > first else { continue }
        (passage.range, passage.words) = (inFile(passage.range), first..<chunk.words.count)
        passage.escaping.encodings = embedding.encodings
        if passage.languages.isEmpty, let language = embedding.language {
          (passage.languages, passage.isTranslation) = ([language], true)
        }
        chunk.passages.append(passage)
      }
    }
    chunk.embeddedIdentifierParts?.append(
      contentsOf: inner.identifierParts(in: decoded).map(inFile))
    chunk.detections += inner.detections.map {
      Detection(kind: $0.kind, range: inFile($0.range), target: $0.target)
    }
    chunk.ignoredWords += inner.ignoredWords
    chunk.flaggedWords += inner.flaggedWords
    chunk.ignoredPatterns += inner.ignoredPatterns
  }

  private func addWord(at index: Int, of view: ChunkView, to chunk: inout ProseChunk) {
    let range = text.source(of: view.words[index].range)
    guard masked[range.lowerBound] != MaskByte.gap else { return }
    var word = Word(range: range.shifted(by: chunk.origin), traits: view.words[index].traits)
    let spelling = view.bytes(ofWordAt: index).buffer
    if !spelling.elementsEqual(source[range].buffer) {
      word.decoded = chunk.decodedBytes.count..<chunk.decodedBytes.count + spelling.count
      chunk.decodedBytes += spelling
    }
    chunk.words.append(word)
  }
}

extension ProseChunk {
  /// Puts the findings of asides among those of the text around them. A passage that holds another
  /// becomes two.
  mutating func interleave() {
    let placed = passages.indices.flatMap { index in
      passages[index].words.map {
        (word: words[$0], passage: index, isLast: $0 + 1 == passages[index].words.upperBound)
      }
    }.sorted { $0.word.range.lowerBound < $1.word.range.lowerBound }
    let whole = exchange(&passages, with: [])
    words = placed.map(\.word)
    var first = 0
    for (index, (word, number, isLast)) in placed.enumerated()
    where isLast || placed[index + 1].passage != number {
      var passage = whole[number]
      let floor = passages.last?.range.upperBound ?? 0
      let ceiling = index + 1 < placed.count ? placed[index + 1].word.range.lowerBound : .max
      let end = isLast ? min(passage.range.upperBound, ceiling) : word.range.upperBound
      passage.range =
        min(max(passage.range.lowerBound, floor), placed[first].word.range.lowerBound)..<end
      passage.words = first..<index + 1
      passages.append(passage)
      first = index + 1
    }
    var end = 0
    detections = detections.sorted { $0.range.lowerBound < $1.range.lowerBound }.filter { found in
      defer { end = max(end, found.range.upperBound) }
      return found.range.lowerBound >= end
    }
  }
}
