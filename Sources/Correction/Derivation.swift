/// The regular ways in which English makes a new word of an old one.
package enum Derivation {
  // spellwright:disable
  private static let endings = """
    s es ed d ing er ers or ors est ly ally ness less ful ish able ible ably ability ibility ity \
    ities ism isms ist ists ize izes ized izing izer ization ise ises ised ising isation ify ifies \
    ified ifying ification al ial ic ical ive ion ions ation ations ment ments like wise hood ship \
    eth oid ee ees
    """.split(separator: " ")
  private static let prefixes = """
    un re de pre post sub super non mis co dis inter intra over under multi semi anti auto pseudo \
    quasi hyper meta bi tri uni poly mono iso
    """.split(separator: " ")
  // spellwright:enable
  /// Shorter strings are words by chance.
  private static let shortestStem = 3

  /// What `word` could be made from by one ending: `surjective` for `surjectivity`.
  package static func stems(of word: String) -> [String] {
    endings.filter(word.hasSuffix).flatMap { ending -> [String] in
      let base = String(word.dropLast(ending.count))
      guard base.count >= shortestStem, ending != "d" || base.hasSuffix("e") else { return [] }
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
  package static func roots(of word: String) -> [String] {
    prefixes.filter { word.hasPrefix($0) && word.count > $0.count + shortestStem }.map {
      String(word.dropFirst($0.count))
    }
  }

  /// Other forms of the same word: `operads` and `operadic` for `operad`.
  package static func relatives(of word: String) -> Set<String> {
    let bases = [word] + stems(of: word)
    return Set(bases + bases.flatMap { base in endings.map { base + $0 } }).subtracting([word])
  }
}
