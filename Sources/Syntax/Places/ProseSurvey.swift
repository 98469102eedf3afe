import TextModel

/// Tells where in a text a word can change without changing anything else.
///
/// `Reader` favors recall: in doubt, text is prose. This favors precision: in doubt, it is not.
/// It runs only for words that are about to be fixed, so it can afford to look around.
package struct ProseSurvey {
  private let fileType: FileType
  private let regions: [(obstacle: Obstacle, ranges: RangeList)]
  private let docstringsAreData: Bool
  private let cells: [Cell]
  /// One for each cell.
  private let cellSurveys: [ProseSurvey]

  /// - Complexity: O(n) in the text's length.
  package init(_ text: Bytes, type: FileType) {
    fileType = type
    cells = Cell.all(in: text, of: type)
    cellSurveys = cells.map { cell in cell.bytes.withBytes { ProseSurvey($0, type: cell.type) } }
    regions = ProtectedRegion.ranges(
      in: text.slice(ByteOrderMark.length(in: text.buffer), text.count), of: type)
    docstringsAreData =
      type.name == "python"
      && (text.find("__doc__", from: 0) ?? text.find("docopt", from: 0)) != nil
  }

  /// Nil if `word`, which lies in `passage`, is free prose. `text` is the one surveyed.
  package func obstacle(
    to correction: String, at word: Range<Int>, in passage: Passage, text: Bytes
  ) -> Obstacle? {
    if let obstacle = askCell(
      holding: word, in: passage, { $0.obstacle(to: correction, at: $1, in: $2, text: $3) })
    {
      return obstacle
    }
    guard !fileType.traits.contains(.neverFixed) else {
      return fileType.isKnown ? .kindOfFile : .unsure
    }
    guard passage.kind == .comment || passage.kind == .prose && fileType.isProse else {
      return .data
    }
    let place = place(of: word, in: passage, text: text)
    if let region = regions.first(where: { $0.ranges.overlaps(place.word) }) {
      return region.obstacle
    }
    if place.isInHeading || place.isInLabel { return .linkTarget }
    if place.isAligned { return .layout }
    if passage.isRigid { return .data }
    if let obstacle = place.obstacleOfIndentation { return obstacle }
    if place.isQuoted { return .quotation }
    if place.isMentioned(beside: correction) { return .mention }
    if place.isInLicense { return .license }
    if passage.kind == .comment {
      if place.isInDoubtfulComment { return .unsure }
      if place.isReadByTools || docstringsAreData && !place.isInLineComment { return .data }
      if place.namesNextDeclaration { return .mention }
      if place.isInTerseComment { return .unsure }
    }
    return place.isInSentence ? nil : .data
  }

  /// Whether the word is in a wiki's `[[link]]`, even one that is not closed yet.
  package static func isInWikiLink(_ word: Range<Int>, text: Bytes) -> Bool {
    let start = text.skippingBack(from: word.lowerBound, to: max(0, word.lowerBound - Bytes.reach))
    {
      !$0.isLineBreak && !$0.isOne(of: "[]")
    }
    return text.has("[[", at: start - 2)
  }

  /// Whether the word's capital may be that of a title, and so no sign of a name.
  package func isInHeading(_ word: Range<Int>, in passage: Passage, text: Bytes) -> Bool {
    if let answer = askCell(holding: word, in: passage, { $0.isInHeading($1, in: $2, text: $3) }) {
      return answer
    }
    let place = place(of: word, in: passage, text: text)
    return place.isInHeading
      || regions.contains { $0.obstacle == .linkTarget && $0.ranges.overlaps(place.word) }
  }

  /// Nil outside a notebook. A cell is surveyed as the text that it stands for.
  private func askCell<Answer>(
    holding word: Range<Int>, in passage: Passage,
    _ ask: (ProseSurvey, Range<Int>, Passage, Bytes) -> Answer
  ) -> Answer? {
    cells.index(holding: word.lowerBound).map { index in
      var inner = passage
      inner.range = cells[index].decodedRange(for: passage.range)
      return cells[index].bytes.withBytes {
        ask(cellSurveys[index], cells[index].decodedRange(for: word), inner, $0)
      }
    }
  }

  /// Its offsets start past a byte order mark, as those of `regions` do.
  private func place(of word: Range<Int>, in passage: Passage, text: Bytes) -> Place {
    let start = ByteOrderMark.length(in: text.buffer)
    var passage = passage
    passage.range = passage.range.shifted(by: -start)
    return Place(
      text: text.slice(start, text.count), word: word.shifted(by: -start), passage: passage,
      fileType: fileType)
  }
}
