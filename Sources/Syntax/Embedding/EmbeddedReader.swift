import TextModel

/// Reads the texts that a scanner embedded, each with the reader of its own type, and maps what that
/// finds back to the file. So a format inside another needs no code of its own.
struct EmbeddedReader: Equatable, Sendable {
  /// Its reader knows its type, so it keeps no `FileType`, which is costly to copy.
  fileprivate struct OpenText: Equatable, Sendable {
    var reader: Reader
    let encodings: Escaping.Encodings
    let language: String?

    init(_ embedding: Embedding, options: Reader.Options) {
      reader = Reader(embedding.type, options: options)
      (encodings, language) = (embedding.encodings, embedding.language)
    }
  }

  /// At most one, which goes on in the next step. An array, since a `Reader` holds this in turn.
  private var unfinished: [OpenText] = []

  /// Adds to `chunk` what `text` holds, less the words that are masked in the file itself.
  mutating func read(
    _ text: EmbeddedText, options: Reader.Options, source: Bytes, masked: Bytes,
    into chunk: inout ProseChunk
  ) {
    guard !text.pieces.isEmpty else { return }
    var inner = chunk.innerChunks.popLast() ?? ProseChunk()
    var options = options
    options.findsRewritableRanges = false
    let mapping = Mapping(text: text, source: source, masked: masked)
    for index in text.pieces.indices {
      let resumed = unfinished.popLast()
      guard
        var current = text.pieces[index].embedding.map({ OpenText($0, options: options) })
          ?? resumed
      else { continue }
      let (range, goesOn) = (text.range(ofPieceAt: index), !text.pieces[index].isClosed)
      if let language = current.language, !range.isEmpty,
        !chunk.translatedLanguages.contains(language)
      {
        chunk.translatedLanguages.append(language)
      }
      text.bytes.withBytes { all in
        let decoded = all.prefix(range.upperBound)
        var offset = range.lowerBound
        while offset < decoded.count {
          offset = current.reader.read(decoded, from: offset, goesOn: goesOn, into: &inner).end
          mapping.add(inner, of: current, decoded: decoded, to: &chunk)
        }
      }
      if goesOn { unfinished.append(current) }
    }
    chunk.innerChunks.append(inner)
  }
}

/// From offsets in decoded text to those in the file.
private struct Mapping {
  let text: EmbeddedText
  let source: Bytes
  let masked: Bytes

  func add(
    _ inner: ProseChunk, of open: EmbeddedReader.OpenText, decoded: Bytes,
    to chunk: inout ProseChunk
  ) {
    let origin = chunk.origin
    func inFile(_ range: Range<Int>) -> Range<Int> { text.source(of: range).shifted(by: origin) }
    inner.withView(in: decoded) { view in
      for var passage in inner.passages {
        let first = chunk.words.count
        for index in passage.words { addWord(at: index, of: view, to: &chunk) }
        guard chunk.words.count > first else { continue }
        (passage.range, passage.words) = (inFile(passage.range), first..<chunk.words.count)
        passage.escaping.encodings = open.encodings
        if passage.languages.isEmpty, let language = open.language {
          (passage.languages, passage.isTranslation) = ([language], true)
        }
        chunk.passages.append(passage)
      }
    }
    for part in inner.identifierParts(in: decoded) {
      chunk.embeddedIdentifierParts?.append(inFile(part))
    }
    for found in inner.detections {
      chunk.detections.append(
        Detection(kind: found.kind, range: inFile(found.range), target: found.target))
    }
    chunk.ignoredWords += inner.ignoredWords
    chunk.flaggedWords += inner.flaggedWords
    chunk.ignoredPatterns += inner.ignoredPatterns
  }

  private func addWord(at index: Int, of view: ChunkView, to chunk: inout ProseChunk) {
    let range = text.source(of: view.words[index].range)
    // A directive leaves a gap, and a token that is too long for one step has code where it was cut.
    guard masked[range.lowerBound] != MaskByte.gap, masked[range.lowerBound] != MaskByte.code,
      masked[range.upperBound - 1] != MaskByte.code
    else { return }
    var word = Word(range: range.shifted(by: chunk.origin), traits: view.words[index].traits)
    let spelling = view.bytes(ofWordAt: index).buffer
    if !spelling.elementsEqual(source[range].buffer) {
      word.decoded = chunk.decodedBytes.count..<chunk.decodedBytes.count + spelling.count
      chunk.decodedBytes += spelling
    }
    chunk.words.append(word)
  }
}
