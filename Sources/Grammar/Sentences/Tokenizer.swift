import Syntax
import TextModel

/// Cuts a passage into the tokens that the network was trained on; see `training/tokens.py`.
///
/// A word is one that the file's reader found. Markup is passed over, and all else is code.
struct Tokenizer {
  private static let abbreviations: Keywords = "e.g i.e mr mrs ms dr st vs cf"

  private let markup: Markup
  private let text: Bytes
  private let chunk: ChunkView
  private let table: WordTable
  /// Those that have not been passed.
  private var words: Slice<UnsafeBufferPointer<Word>>
  private var suspects: ArraySlice<Int>
  /// Until then no word is cited, which spares most passages a look round each.
  private var hasQuoted = false
  private var tokens: [Sentence.Token] = []

  /// Their ranges are in `text`. `suspects` are indices into the chunk's words, ascending.
  static func tokens(in passage: LabelledPassage, table: WordTable, suspects: [Int])
    -> [Sentence.Token]
  {
    let text = passage.chunk.text[0..<passage.range.upperBound]
    var tokenizer = Tokenizer(
      markup: Markup(text: text), text: text, chunk: passage.chunk, table: table,
      words: passage.chunk.words[passage.words], suspects: suspects[...])
    var offset = passage.range.lowerBound
    while offset < text.count { offset = max(offset + 1, tokenizer.read(from: offset)) }
    return tokenizer.tokens
  }

  private mutating func read(from start: Int) -> Int {
    while let word = words.first, word.range.lowerBound < start { words.removeFirst() }
    let nextWord = words.first?.range.lowerBound ?? text.count
    if let end = markup.endOfNothing(at: start, nextWord: nextWord) { return end }
    if let end = markup.endOfDash(at: start) {
      add(.dash)
      return end
    }
    if let (number, length) = markup.opener(at: start) {
      if let number { add(number) }
      return start + length
    }
    let end = markup.endOfRun(from: start, nextWord: nextWord)
    var (coreEnd, closers) = (end, [TokenNumber]())
    while coreEnd > start, let (number, length) = markup.closer(before: coreEnd) {
      if let number { closers.append(number) }
      coreEnd -= length
    }
    closers.reverse()
    if coreEnd > start { addCore(start..<coreEnd, closers: &closers) }
    for number in closers { add(number) }
    return end
  }

  /// A run of marks or of code is one token.
  private mutating func add(_ number: TokenNumber) {
    hasQuoted = hasQuoted || number == .quote
    if tokens.last?.symbol.number != number { tokens.append(.init(symbol: Symbol(number))) }
  }

  /// `range` has no marks at its ends. It may claim some of the `closers` that follow it.
  private mutating func addCore(_ range: Range<Int>, closers: inout [TokenNumber]) {
    if range.count <= 3, Self.abbreviations.contains(hash: FoldedHash.of(text[range])) {
      tokens.append(.init(symbol: symbol(of: text[range]), range: range))
      if closers.first == .period { closers.removeFirst() }
      return
    }
    let count = tokens.count
    if addCompound(range) {
      let isPlural = text[range.upperBound - 1] == UInt8(ascii: "s")
      if isPlural, markup.isApostrophe(at: range.upperBound), closers.first == .quote,
        count == 0 || tokens[count - 1].symbol.number != .quote
      {
        closers[0] = .apostrophe
      }
      return
    }
    tokens.removeLast(tokens.count - count)
    add(.code)
    var unclosed = text[range].buffer.reduce(0) {
      $0 + ($1 == UInt8(ascii: "(") ? 1 : $1 == UInt8(ascii: ")") ? -1 : 0)
    }
    closers.removeAll {
      guard $0 == .closingParenthesis else { return false }
      unclosed -= 1
      return unclosed >= 0
    }
  }

  /// False unless it is words and numbers, joined by hyphens or slashes.
  private mutating func addCompound(_ range: Range<Int>) -> Bool {
    var start = range.lowerBound
    for offset in range where "-/".utf8.contains(text[offset]) {
      guard addPart(start..<offset) else { return false }
      add(text[offset] == UInt8(ascii: "-") ? .hyphen : .slash)
      start = offset + 1
    }
    return addPart(start..<range.upperBound)
  }

  private mutating func addPart(_ range: Range<Int>) -> Bool {
    while let word = words.first, word.range.lowerBound < range.lowerBound { words.removeFirst() }
    let letters = text[range].buffer
    let isAcronym = letters.count > 1 && letters.dropLast().allSatisfy(\.isUpper)
    if let word = words.first, word.range == range,
      isAcronym || !letters.dropFirst().contains(where: { $0.isUpper || $0.isDigit })
    {
      let spelling = chunk.bytes(ofWordAt: words.startIndex)
      let entry = table.entry(for: spelling)
      // A fix repeats a neighbor as it is written, and would escape it twice.
      let isEscaped = letters.contains { $0 == UInt8(ascii: "\\") || $0 == UInt8(ascii: "&") }
      suspects = suspects.drop { $0 < words.startIndex }
      tokens.append(
        .init(
          symbol: Symbol(entry.number, LetterCase(of: spelling)), range: range,
          entry: isEscaped ? nil : entry,
          isMentioned: !word.traits.isDisjoint(with: [.isQuoted, .needsCertainty])
            || markup.emphasizes(range)
            || (hasQuoted && markup.cites(range)),
          isSuspect: suspects.first == words.startIndex))
    } else if isAcronym, letters.last.map({ $0.isUpper || $0 == UInt8(ascii: "s") }) == true {
      tokens.append(.init(symbol: symbol(of: text[range]), range: range))
    } else if Self.isNumber(letters) {
      tokens.append(.init(symbol: Symbol(.numeral)))
    } else {
      return false
    }
    return true
  }

  private func symbol(of word: Bytes) -> Symbol {
    Symbol(table.entry(for: word).number, LetterCase(of: word))
  }

  private static let numberEndings = ["", "%", "s", "st", "nd", "rd", "th"]

  private static func isNumber(_ bytes: UnsafeBufferPointer<UInt8>) -> Bool {
    let digits = bytes.dropFirst(
      ["$", "£", "€"].first { bytes.starts(with: $0.utf8) }?.utf8.count ?? 0)
    guard digits.first?.isDigit == true else { return false }
    let ending = digits.drop { $0.isDigit || ".,:".utf8.contains($0) }
    return numberEndings.contains { ending.elementsEqual($0.utf8) }
  }
}
