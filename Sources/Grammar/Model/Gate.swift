import LanguageModels
import Platform
import Syntax
import TextModel

/// A tiny network that sees four tokens, and says where the big one should look. It reads a
/// passage's words as they are, so a passage that it finds plain costs nothing more.
struct Gate: Sendable {
  /// The rows for what lies between two words, if not white space alone.
  private enum Break: UInt16 { case sentence, punctuation, hyphen, other }
  private static let unknownRow: UInt16 = 4
  /// The 50 commonest words, which follow the 400 endings. They make up two fifths of running text.
  private static let smallWordRows: Range<UInt16> = 405..<455
  private static let wordsForEachSmallOne = 12
  /// Shorter passages are labels, names and cells.
  private static let fewestWords = 3
  private static let slotCount = 1 << 13
  /// Two tokens before a word, the word, and one after.
  private static let window = 4
  /// For one token in all places: two cache lines.
  private static let bytesInRow = 128

  /// Open addressing with linear probing. Each has the top 20 bits of a hash, and a row in the rest.
  private let slots: Column<UInt32>
  /// For each token in each place. A low byte feeds a unit that raises the score, and a high byte
  /// one that lowers it.
  private let rows: Column<SIMD16<Int16>>
  private let biases: Column<SIMD16<Int16>>
  /// For prose, then for comments.
  private let thresholds: Column<Int32>

  init(_ table: ByteTable) throws(Failure) {
    var sections = Sections(table, named: "sentence-gate")
    slots = try sections.next(count: Self.slotCount)
    rows = try sections.next()
    biases = try sections.next(count: 2)
    thresholds = try sections.next(count: 2)
    try sections.finish()
  }

  /// The indices of the words that may be wrong, or have a word missing beside them. Ascending.
  /// Nil for a list of words or the like, which the network was not trained on and would only blame.
  func suspects(in passage: LabelledPassage) -> [Int]? {
    guard passage.words.count >= Self.fewestWords else { return nil }
    let chunk = passage.chunk
    for index in passage.words {
      let first = rows.start + Int(passage.label(ofWordAt: index).gateRow) &* Self.bytesInRow
      prefetch(first)
      prefetch(first + Self.bytesInRow / 2)
    }
    let threshold = thresholds[passage.kind == .prose ? 0 : 1]
    var suspects: [Int] = []
    var window = SIMD4<UInt16>(repeating: Break.sentence.rawValue)
    var lastWord: Int?
    var smallWords = 0
    @inline(__always) func push(_ row: UInt16, word: Int?) {
      window = SIMD4(window[1], window[2], window[3], row)
      if let lastWord, score(window) >= threshold { suspects.append(lastWord) }
      lastWord = word
      smallWords &+= Self.smallWordRows.contains(row) ? 1 : 0
    }
    for index in passage.words {
      let word = chunk.words[index]
      if !word.traits.contains(.followsWord), index > passage.words.lowerBound {
        let previousEnd = chunk.words[index - 1].range.upperBound
        let between = Self.break(before: word, startingWith: chunk.text[previousEnd])
        push(between.rawValue, word: nil)
        if between == .sentence { window = SIMD4(repeating: between.rawValue) }
      }
      push(passage.label(ofWordAt: index).gateRow, word: index)
    }
    push(Break.sentence.rawValue, word: nil)
    return smallWords >= passage.words.count / Self.wordsForEachSmallOne ? suspects : nil
  }

  /// Common words have a row each. The others share the row of their ending.
  func row(of word: Bytes) -> UInt16 {
    listed(FoldedHash.of(word)) ?? FoldedHash.firstListed(endingOf: word, listed) ?? Self.unknownRow
  }

  @inline(__always) private func listed(_ hash: UInt32) -> UInt16? {
    var slot = Int(hash) & (Self.slotCount - 1)
    while slots[slot] != 0 {
      if (slots[slot] ^ hash) >> 12 == 0 { return UInt16(slots[slot] & 0xfff) }
      slot = (slot &+ 1) & (Self.slotCount - 1)
    }
    return nil
  }

  private static func `break`(before word: Word, startingWith byte: UInt8) -> Break {
    if word.traits.contains(.followsHyphen) { return .hyphen }
    switch Unicode.Scalar(byte) {
    case ".", "?", "!": return word.traits.contains(.startsSentence) ? .sentence : .punctuation
    case ",", ";", ":", ")": return .punctuation
    default: return .other
    }
  }

  @inline(__always) private func score(_ window: SIMD4<UInt16>) -> Int32 {
    var (raising, lowering) = (biases[0], biases[1])
    for place in 0..<Self.window {
      let row = rows[Int(window[place]) &* Self.window &+ place]
      raising &+= (row &<< 8) &>> 8
      lowering &+= row &>> 8
    }
    let rectified = (raising & ~(raising &>> 15)) &- (lowering & ~(lowering &>> 15))
    // `wrappedSum` is a call and a loop.
    let eight = rectified.lowHalf &+ rectified.highHalf
    let four = eight.lowHalf &+ eight.highHalf
    return Int32(four[0] &+ four[1] &+ four[2] &+ four[3])
  }
}
