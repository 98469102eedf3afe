import TextModel

/// A notebook's cell, decoded.
package struct Cell {
  /// From 1.
  package let number: Int
  let type: FileType
  private(set) var bytes: [UInt8] = []
  private var sources: [Range<Int>] = []

  /// Those that have any text, in order. None in other types of file.
  ///
  /// - Complexity: O(n) in the text's length.
  package static func all(in text: Bytes, of type: FileType) -> [Cell] {
    guard type.hasCells else { return [] }
    var (reader, chunk, start) = (Reader(type), ProseChunk(), 0)
    var cells: [Cell] = []
    while start < text.count {
      let end = reader.read(text, from: start, into: &chunk).end
      let embedded = chunk.outputLists.embedded
      for (index, piece) in embedded.pieces.enumerated() {
        if let embedding = piece.embedding {
          cells.append(Cell(number: embedding.cell ?? 0, type: embedding.type))
        }
        guard !cells.isEmpty else { continue }
        let range = embedded.range(ofPieceAt: index)
        cells[cells.count - 1].bytes += embedded.bytes[range]
        cells[cells.count - 1].sources += embedded.sources[range].map { $0.shifted(by: start) }
      }
      start = end
    }
    return cells.filter { !$0.bytes.isEmpty }
  }

  /// The range in `bytes` for one in the file.
  func decodedRange(for range: Range<Int>) -> Range<Int> {
    let start = sources.partitionPoint { $0.lowerBound >= range.lowerBound }
    return start..<max(start, sources.partitionPoint { $0.lowerBound >= range.upperBound })
  }

  fileprivate var end: Int { sources[sources.count - 1].upperBound }
}

extension [Cell] {
  /// The index of the cell that holds an offset of the file.
  package func index(holding offset: Int) -> Int? {
    let index = partitionPoint { $0.end > offset }
    return index < count ? index : nil
  }
}
