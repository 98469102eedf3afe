import Lexicon
import TextModel

/// The words that the nations of English spell differently, each with its twin on the other side.
package struct NationalSpellings: Sendable {
  package enum Variety: UInt8, Sendable {
    /// Right in more than one: `organize`, `cancelled`.
    case shared
    case american
    /// With the rest of the Commonwealth.
    case british
  }

  package struct Entry: Sendable {
    package var variety: Variety
    /// Whether it is the twin that the American dictionary has.
    package var isAmericanForm: Bool
    /// In lower case; empty if the other side has another word altogether.
    package var twin: String

    package init(_ variety: Variety, isAmericanForm: Bool, twin: String) {
      (self.variety, self.isAmericanForm, self.twin) = (variety, isAmericanForm, twin)
    }
  }

  private let table: HashedTable

  init(_ table: ByteTable) { self.table = HashedTable(table) }

  /// In any letter case. A possessive has a possessive twin.
  package subscript(word: Bytes) -> Entry? {
    let isPossessive =
      word[word.count - 2] == UInt8(ascii: "'") && word[word.count - 1] == UInt8(ascii: "s")
    let hash = FoldedHash.of(isPossessive ? word[0..<word.count - 2] : word)
    var found: Entry?
    table.forEachText(under: UInt64(hash)) { text in
      guard text[0] == RegionalSpellings.check(hash), let variety = Variety(rawValue: text[1] >> 1)
      else { return }
      let twin = text[2..<text.count].string
      found = Entry(
        variety, isAmericanForm: text[1] & 1 == 1,
        twin: twin + (isPossessive && !twin.isEmpty ? "'s" : ""))
    }
    return found
  }

  package subscript(word: String) -> Entry? { word.withBytes { self[$0] } }

  /// Each text is eight more bits of the key, the variety and form, and the twin.
  package static func encode(_ entries: [String: Entry]) -> [UInt8] {
    HashedTable.encode(
      texts: entries.sorted { $0.key < $1.key }.map { word, entry in
        let hash = word.withBytes(FoldedHash.of)
        let kind = entry.variety.rawValue << 1 | (entry.isAmericanForm ? 1 : 0)
        return (UInt64(hash), [RegionalSpellings.check(hash), kind] + entry.twin.utf8)
      })
  }
}
