/// The regular ways in which a language makes a new word of an old one. The affixes come from its
/// pack's manifest; the changes of spelling at a seam are those of English.
package struct Morphology: Sendable {
  /// Shorter strings are words by chance.
  private static let shortestStem = 3

  /// The few with which programmers coin words.
  package let coiningPrefixes: [String]
  package let coiningSuffixes: [String]
  /// What any name may take: `tuple's`, `free'd`, `exec'ing`.
  private let apostropheEndings: [String]
  package let prefixes: [String]
  package let endings: [String]

  /// Each list comes from the first manifest that has it.
  package init(_ manifests: [Manifest]) {
    func list(_ use: String) -> [String] {
      manifests.lazy.compactMap { $0.affixes(use) }.first ?? []
    }
    coiningPrefixes = list("coining prefixes")
    coiningSuffixes = list("coining suffixes")
    apostropheEndings = list("apostrophe endings")
    prefixes = list("prefixes")
    endings = list("suffixes")
  }

  /// The word model's features depend on these lists, so its entry in the manifest repeats them.
  package var features: [String] {
    [coiningPrefixes, coiningSuffixes, prefixes, endings].map { $0.joined(separator: " ") }
  }

  /// The word before one of the apostrophe endings, if it has one.
  package func base(ofInflected word: String) -> String? {
    guard let mark = word.utf8.lastIndex(of: UInt8(ascii: "'")), mark > word.startIndex,
      apostropheEndings.contains(String(word[mark...]))
    else { return nil }
    return String(word[..<mark])
  }

  /// What `word` could be made from by one ending: `surjective` for `surjectivity`.
  package func stems(of word: String) -> [String] {
    endings.filter(word.hasSuffix).flatMap { ending -> [String] in
      let base = String(word.dropLast(ending.count))
      guard base.count >= Self.shortestStem, ending != "d" || base.hasSuffix("e") else { return [] }
      // Only these take "es" for "s".
      let takesES = ["s", "x", "z", "ch", "sh", "o", "i"].contains(where: base.hasSuffix)
      guard ending != "es" || takesES else { return [] }
      var stems = [base]
      if base.hasSuffix("i") { stems.append(base.dropLast() + "y") }
      if ending.first.map("aeio".contains) == true {
        stems.append(base + "e")
        if base.last == base.dropLast().last { stems.append(String(base.dropLast())) }
      }
      return stems
    }
  }

  /// The same by one prefix.
  package func roots(of word: String) -> [String] {
    prefixes.filter { word.hasPrefix($0) && word.count > $0.count + Self.shortestStem }.map {
      String(word.dropFirst($0.count))
    }
  }

  /// Other forms of the same word: `operads` and `operadic` for `operad`.
  package func relatives(of word: String) -> Set<String> {
    let bases = [word] + stems(of: word)
    return Set(bases + bases.flatMap { base in endings.map { base + $0 } }).subtracting([word])
  }
}
