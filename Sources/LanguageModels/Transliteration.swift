import Lexicon

/// How an English word may be spelled that another language has borrowed in Cyrillic letters.
package enum Transliteration {
  /// The likeliest are kept. Each further one may be an English word by chance.
  private static let mostSpellings = 24

  /// The usual spelling first. Pairs of letters are tried before single ones.
  private static let sources: [(cyrillic: [Letter], latin: [[Letter]])] = """
    ай:i,y ей:a,ay,ai эй:a,ay дж:j,g,dg кс:x,ks ау:ou,ow оу:o,ow ью:ew,u кв:qu \
    а:a,u б:b в:v,w г:g д:d е:e,a ё:e,u ж:g з:s,z и:i,ee,y й:y к:c,k,ck л:l м:m н:n о:o п:p р:r \
    с:s,c т:t у:u,oo ф:f х:h ц:c ч:ch ш:sh ы:y э:a,e ю:u я:a і:i ь:
    """.split(separator: " ").map { row in
      let sides = row.split(separator: ":", omittingEmptySubsequences: false)
      return (
        Array(sides[0].utf16),
        sides[1].split(separator: ",", omittingEmptySubsequences: false).map { Array($0.utf16) }
      )
    }

  /// Of lower-case letters. Those that are not Cyrillic stay, so a Latin word is its only spelling.
  package static func latinSpellings(of letters: [Letter]) -> [[Letter]] {
    guard letters.contains(where: { $0 >= 0x400 }) else { return [letters] }
    var spellings: [(letters: [Letter], unusual: Int)] = [([], 0)]
    var rest = letters[...]
    while let letter = rest.first {
      let source = sources.first { rest.starts(with: $0.cyrillic) } ?? ([letter], [[letter]])
      let longer = spellings.flatMap { start in
        source.latin.enumerated().map { (start.letters + $1, start.unusual + min($0, 1)) }
      }
      spellings = Array(longer.sorted { $0.1 < $1.1 }.prefix(mostSpellings))
      rest = rest.dropFirst(source.cyrillic.count)
    }
    return spellings.map(\.letters)
  }
}
