import LanguageModels
import Platform
import TextModel

/// A word that may have been meant, where another word or none was written.
struct Rival: BitwiseCopyable {
  let number: TokenNumber
  private let kindNumber: UInt8
  private let eighths: UInt8

  var kind: MistakeKind { MistakeKind(rawValue: kindNumber) ?? .confusion }
  /// The log probability of this mistake, each time that the word is meant.
  var logRate: Float { Float(eighths) / -8 }
}

/// The words that the network knows, and what each may be a mistake for.
struct WordTable: Sendable {
  struct Entry: BitwiseCopyable, Hashable {
    let hash: UInt32
    /// For a word that the network lacks, the token of all that end as it does.
    let number: TokenNumber
    private let rivalCount: UInt16
    private let firstRival: UInt32

    fileprivate var rivals: Range<Int> { Int(firstRival)..<Int(firstRival) + Int(rivalCount) }
  }

  /// Open addressing with linear probing. Each is an index into `entries`; 0 is a free slot.
  private let slots: Column<UInt16>
  /// The first ones are the network's tokens, in order. Rarer words that have rivals follow.
  private let entries: Column<Entry>
  private let allRivals: Column<Rival>
  /// For each token, in eighths of a nat.
  private let costs: Column<UInt8>
  private let usuallyCapitalized: Column<Bool>
  private let spellingEnds: Column<UInt32>
  private let spellings: Column<UInt8>
  /// The first token that stands for an ending, such as `~ing`.
  private let firstEnding: Column<TokenNumber>

  init(_ table: ByteTable) throws(Failure) {
    var sections = Sections(table, named: "sentence-words")
    slots = try sections.next(count: 1 << 17)
    entries = try sections.next()
    allRivals = try sections.next()
    costs = try sections.next()
    usuallyCapitalized = try sections.next(count: costs.count)
    spellingEnds = try sections.next(count: costs.count + 1)
    spellings = try sections.next()
    firstEnding = try sections.next(count: 1)
    try sections.finish()
  }

  /// `hash` is a `FoldedHash`.
  @inline(__always) func listed(_ hash: UInt32) -> Entry? {
    var slot = Int(hash) & (slots.count &- 1)
    while slots[slot] != 0 {
      let entry = entries[Int(slots[slot])]
      if entry.hash == hash { return entry }
      slot = (slot &+ 1) & (slots.count &- 1)
    }
    return nil
  }

  @inline(__always) func entry(for word: Bytes) -> Entry {
    listed(FoldedHash.of(word)) ?? FoldedHash.firstListed(endingOf: word, listed)
      ?? entry(of: .unknown)
  }

  func entry(of number: TokenNumber) -> Entry { entries[Int(number)] }

  func rivals(of entry: Entry) -> some Collection<Rival> {
    entry.rivals.lazy.map { [allRivals] in allRivals[$0] }
  }

  /// The small words that people leave out.
  var omissions: some Collection<Rival> { rivals(of: entry(of: .boundary)) }

  func isUnknown(_ number: TokenNumber) -> Bool { number == .unknown || number >= firstEnding[0] }
  func isUsuallyCapitalized(_ number: TokenNumber) -> Bool { usuallyCapitalized[Int(number)] }
  func logFrequency(of number: TokenNumber) -> Float { Float(costs[Int(number)]) / -8 }

  /// In lower case.
  func spelling(of number: TokenNumber) -> String {
    let range = Int(spellingEnds[Int(number)])..<Int(spellingEnds[Int(number) + 1])
    return String(decoding: range.map { spellings[$0] }, as: UTF8.self)
  }
}

extension FoldedHash {
  /// Looks up `~ing`, `~ng` and `~g` in turn.
  @inline(__always)
  static func firstListed<Value>(endingOf word: Bytes, _ lookUp: (UInt32) -> Value?) -> Value? {
    for length in (1...3).reversed() {
      var hash = FoldedHash()
      hash.add(UInt8(ascii: "~"))
      for offset in max(0, word.count - length)..<word.count { hash.add(word[offset]) }
      if let value = lookUp(hash.value) { return value }
    }
    return nil
  }
}
