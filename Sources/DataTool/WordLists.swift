import LanguageModels
import Lexicon
import Platform
import TextModel

/// SCOWL's English word lists, in size classes from 10 for the commonest words to 95.
struct WordLists {
  private var lists: [(variety: Substring, size: Int, words: [String])] = []

  init(_ folders: BuildFolders) throws {
    for path in files(under: folders.folder(of: "scowl") + "/usr/share/dict/scowl") {
      let parts = Path.name(of: path).split { $0 == "-" || $0 == "." }
      guard !parts.contains("abbreviations") else { continue }
      lists.append(
        (parts[0], parts.last.flatMap { Int($0) } ?? 95, try rows(at: path).map { $0[0] }))
    }
  }

  var allWords: Set<String> { Set(lists.flatMap(\.words).map { $0.lowercased() }) }

  /// People and places, as English lists them.
  var names: [String] {
    Set(lists.filter { $0.size <= 80 }.flatMap(\.words)).filter(Names.isCapitalized).sorted()
  }

  /// The smallest size class of each word, in lower case.
  func sizes(in varieties: Set<Substring>, upTo largest: Int) -> [String: Int] {
    Dictionary(
      lists.filter { varieties.contains($0.variety) && $0.size <= largest }.flatMap { list in
        list.words.map { ($0.lowercased(), list.size) }
      }, uniquingKeysWith: min)
  }

  /// Pairs such as `colour` and `color`. SCOWL sorts words by variety, but does not pair them.
  var twins: [(british: String, american: String)] {
    let british = sizes(in: ["british", "british_z"], upTo: 70).keys.sorted()
    let ownAmerican = sizes(in: ["american"], upTo: 70)
    let shared = sizes(in: ["english"], upTo: 70)
    return british.filter { ownAmerican[$0] == nil && shared[$0] == nil }.compactMap { word in
      let once = Self.rewrites(of: word)
      let forms = once + once.flatMap(Self.rewrites)
      return (forms.first { ownAmerican[$0] != nil } ?? once.first { shared[$0] != nil })
        .map { (word, $0) }
    }
  }

  /// The regular differences, from British to American.
  private static let differences = [
    ("is", "iz"), ("ys", "yz"), ("our", "or"), ("re", "er"), ("red", "ered"), ("ring", "ering"),
    ("ll", "l"), ("l", "ll"), ("ence", "ense"), ("ae", "e"), ("oe", "e"), ("gue", "g"),
    ("mme", "m"), ("que", "ck"), ("oul", "ol"), ("ough", "ow"), ("aught", "aft"), ("sc", "sk"),
    ("ey", "ay"), ("ise", "ice"), ("ium", "um"), ("ge", "g"), ("arte", "arti"), ("y", "i"),
    ("ph", "f"),
  ]

  private static func rewrites(of word: String) -> [String] {
    differences.flatMap { british, american in
      word.indices.filter { word[$0...].hasPrefix(british) }.map {
        word[..<$0] + american + word[$0...].dropFirst(british.count)
      }
    }
  }

  /// Every national spelling, with the accepted variants of each nation, less `typos`.
  func nationalTable(american dictionary: HunspellDictionary, typos: Set<String>) -> [UInt8] {
    let commonwealth = sizes(in: ["british", "british_z", "canadian", "australian"], upTo: 70)
    let variants = sizes(
      in: ["variant_1", "british_variant_1", "canadian_variant_1", "australian_variant_1"], upTo: 60
    )
    let everywhere = sizes(in: ["english", "variant_1"], upTo: 70)
    let alsoCommonwealth = sizes(in: ["english", "british_variant_1"], upTo: 70)
    var entries: [String: NationalSpellings.Entry] = [:]
    for word in Set(commonwealth.keys).union(variants.keys)
    where !word.hasSuffix("'s") && !dictionary.accepts(word) && !typos.contains(word) {
      entries[word] = .init(.shared, isAmericanForm: false, twin: "")
    }
    // Backward, so that of two British forms that in `-ise` is the twin.
    for (british, american) in twins.reversed() where !british.hasSuffix("'s") {
      guard dictionary.accepts(american), entries[british] != nil else { continue }
      let isOnlyAmerican = commonwealth[american] == nil && alsoCommonwealth[american] == nil
      entries[british] = .init(
        everywhere[british] == nil ? .british : .shared, isAmericanForm: false, twin: american)
      // A word that Britain has too, such as `check`, must not become its twin, `cheque`.
      guard alsoCommonwealth[american] == nil else { continue }
      entries[american] = .init(
        isOnlyAmerican ? .american : .shared, isAmericanForm: true, twin: british)
    }
    return NationalSpellings.encode(entries)
  }

  /// Marks the words of each pair, and the pair both ways. A spelling that SCOWL gives as an equal
  /// variant in America, such as "cancelled", is not marked, so the vocabulary may accept it.
  func regionalTable() -> [UInt8] {
    let alsoAmerican = sizes(in: ["variant_1", "english"], upTo: 70)
    let ownAmerican = sizes(in: ["american"], upTo: 60)
    var values: [UInt64: UInt8] = [:]
    for (british, american) in twins {
      let (first, second) = (FoldedHash.of(british), FoldedHash.of(american))
      for (word, twin, spelling) in [(first, second, british), (second, first, american)] {
        values[HashedTable.key(word, twin)] = RegionalSpellings.check(word)
        guard alsoAmerican[spelling] == nil || ownAmerican[spelling] != nil else { continue }
        values[UInt64(word)] = RegionalSpellings.check(word)
      }
    }
    return HashedTable.encode(values)
  }
}
