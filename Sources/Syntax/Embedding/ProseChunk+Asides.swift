import TextModel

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
