import Platform

/// Princeton's WordNet, for the words of the sciences and of everyday life that dictionaries omit.
enum WordNet {
  /// Single and hyphenated words in lower case, with their irregular forms and regular plurals.
  static func words(in folders: BuildFolders) throws -> Set<String> {
    var words: Set<String> = []
    for path in files(under: folders.folder(of: "wordnet-base") + "/usr/share/wordnet") {
      let name = Path.name(of: path)
      guard name.hasPrefix("index.") || name.hasSuffix(".exc") else { continue }
      for row in try rows(at: path) {
        let word = String(row[0].prefix { $0 != " " })
        guard word.count > 2, word.allSatisfy({ $0.isLetter || $0 == "-" }) else { continue }
        words.insert(word)
        if name == "index.noun", word.last.map("sxzyh".contains) == false {
          words.insert(word + "s")
        }
      }
    }
    return words
  }
}
