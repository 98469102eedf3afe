import LanguageModels
import Lexicon
import Platform
import Suggestions
import TextModel

/// What is known about the words that the English dictionary rejects.
struct Vocabulary {
  /// A guess that nobody recognizes is worse than none, so this many projects must use it.
  private static let guessableProjects = 4
  /// A term is silent anywhere, so the model must find a slip twenty times less likely than not.
  private static let termOdds: Float = -3
  /// Lexicographers have vouched for a listed word, so it only must not be a plain slip.
  private static let listedTermOdds: Float = 1
  /// Slips land on shorter ones too often.
  private static let shortestListedTerm = 6

  let folders: BuildFolders
  let counts: TextCounts
  /// Recurring mistakes of the mined projects, notorious or doubtful.
  let commonTypos: Set<UInt32>
  private let rareWords: Set<UInt32>
  /// Those of them that a desk dictionary has.
  private let listedWords: Set<String>
  private let regional: RegionalSpellings?
  private let dictionary: HunspellDictionary

  init(_ folders: BuildFolders) throws {
    self.folders = folders
    counts = try TextCounts(folders)
    regional = try folders.store.packs().pack(for: "en").regional
    let dictionary = try HunspellDictionary.english()
    self.dictionary = dictionary
    commonTypos = Set(try folders.commonTypos().map(FoldedHash.of))
    func isLacking(_ word: String) -> Bool { !word.hasSuffix("'s") && !dictionary.accepts(word) }
    // SCOWL's last size class is for word games, and full of strings that are typos elsewhere.
    let sizes = try WordLists(folders).sizes(in: ["english", "american", "variant_1"], upTo: 80)
      .filter { isLacking($0.key) }
    let wordNet = try WordNet.words(in: folders).filter(isLacking)
    rareWords = Set(wordNet.union(sizes.keys).map(FoldedHash.of))
    listedWords = wordNet.union(sizes.filter { $1 <= 70 }.keys).filter {
      !dictionary.accepts($0.uppercased())
    }
  }

  func isRegional(_ word: UInt32) -> Bool { regional?.contains(word) == true }

  /// Leaving out a project makes its words look as a stranger's would.
  func usage(of word: UInt32, lessProjects: Int = 0, lessIdentifierProjects: Int = 0) -> CorpusStats
  {
    CorpusStats(
      projects: (counts.words[word]?.projects ?? 0) - lessProjects,
      identifierProjects: (counts.words[word]?.identifierProjects ?? 0) - lessIdentifierProjects,
      label: commonTypos.contains(word)
        ? .commonTypo : rareWords.contains(word) ? .rareWord : .undecided)
  }

  /// The words of two or more projects that the dictionary rejects, the most widespread first.
  var recurringWords: [(hash: UInt32, word: TextCounts.Word)] {
    counts.words.filter { $1.projects > 1 && !dictionary.accepts($1.spelling.lowercased()) }
      .sorted { ($0.value.projects, $0.key) > ($1.value.projects, $1.key) }.map { ($0, $1) }
  }

  /// The table `usage`, with `terms` marked.
  func usageTable(terms: Set<UInt32> = []) -> Table {
    var bytes: [UInt64: UInt8] = [:]
    for word in rareWords.union(counts.words.keys).union(commonTypos) {
      var usage = usage(of: word)
      if terms.contains(word) { usage.label = .term }
      // Hashes and generated names make up most parts that only two projects share.
      if usage.byte > 1 { bytes[UInt64(word)] = usage.byte }
    }
    return Table(LanguagePacks.fallback, .usage, HashedTable.encode(bytes))
  }

  /// Chooses the terms with the word model, which weighs a word's spread against the odds of
  /// the slip that would produce it.
  func save() throws {
    let scorer = try WordScorer(folders, replacing: [usageTable()])
    let terms = recurringWords.filter { hash, word in
      let typed = TypedWord(word.spelling.lowercased())
      guard !isRegional(hash), !commonTypos.contains(hash) else { return false }
      // The doubtful ones among these have been labelled, and few slips land on a longer word.
      if word.projects >= 3, typed.letters.count >= 5 { return true }
      return scorer.score(typed, usage(of: hash)).logOdds < Self.termOdds
    }
    let guessable = terms.map(\.word).filter {
      $0.projects >= Self.guessableProjects && $0.weight >= 8 && $0.spelling.count > 3
        && !$0.spelling.contains("'") && !dictionary.accepts($0.spelling.uppercased())
    }
    let listed = listedWords.filter { word in
      let hash = FoldedHash.of(word)
      return !isRegional(hash) && !commonTypos.contains(hash)
        && (word.contains("-")
          || scorer.score(TypedWord(word), usage(of: hash)).logOdds
            < (word.count < Self.shortestListedTerm ? Self.termOdds : Self.listedTermOdds))
    }
    print("\(terms.count) mined terms, \(guessable.count) of them guesses; \(listed.count) listed")
    try folders.store.save(usageTable(terms: Set(terms.map(\.hash) + listed.map(FoldedHash.of))))
    let lines = guessable.map(\.spelling).sorted().joined(separator: "\n")
    try folders.store.save(Table("en", .terms, Array(lines.utf8)))
  }

  /// The table behind `SpellingRecord`, from WordNet and all of SCOWL. The largest lists hold some
  /// typos, which costs a fix now and then, and never a word.
  func recordTable() throws -> [UInt8] {
    var statuses: [UInt64: UInt8] = [:]
    for word in try WordLists(folders).allWords.union(listedWords)
    where !word.hasSuffix("'s") && !dictionary.accepts(word) {
      statuses[UInt64(FoldedHash.of(word))] = SpellingRecord.Status.attested.rawValue
    }
    for word in try folders.notoriousTypos() {
      statuses[UInt64(FoldedHash.of(word))] = SpellingRecord.Status.notorious.rawValue
    }
    return HashedTable.encode(statuses)
  }

  /// The recurring words that would pass for slips if nobody else used them, and are not labelled.
  func printDoubtfulWords() throws {
    let scorer = try WordScorer(folders)
    for (hash, word) in recurringWords
    where !commonTypos.contains(hash) && word.spelling == word.spelling.lowercased() {
      let typed = TypedWord(word.spelling.lowercased())
      let alone = scorer.score(typed, CorpusStats()).logOdds
      let shared = scorer.score(typed, usage(of: hash)).logOdds
      guard alone > -1, !isRegional(hash) else { continue }
      print(
        word.spelling, word.projects, rounded(Double(alone)), rounded(Double(shared)),
        separator: "\t")
    }
  }

  /// The table behind `LetterModel`, from each distinct word and term once. Longer contexts take
  /// over from shorter ones as they gain examples.
  func letterTable() throws -> [UInt8] {
    let list = try FormList(expanding: dictionary.files)
    let words =
      list.forms.filter(\.opensFamily).map(list.spelling)
      + counts.words.filter { $1.projects > 2 && !commonTypos.contains($0) }.map(\.value.spelling)
    let symbols = LetterModel.symbolCount
    var seen = [Double](repeating: 0, count: symbols * symbols * symbols * symbols)
    for word in words { LetterModel.forEachCell(of: TypedWord(word).letters) { seen[$0] += 1 } }
    var probabilities = [1 / Double(symbols)]
    while probabilities.count < seen.count {
      var counts = [Double](repeating: 0, count: probabilities.count * symbols)
      for (cell, count) in seen.enumerated() { counts[cell % counts.count] += count }
      probabilities = stride(from: 0, to: counts.count, by: symbols).flatMap { start in
        let row = counts[start..<start + symbols]
        let (total, novelty) = (row.reduce(0, +), Double(3 * max(1, row.count { $0 > 0 })))
        return row.indices.map {
          (row[$0] + novelty * probabilities[$0 % probabilities.count]) / (total + novelty)
        }
      }
    }
    return probabilities.map { UInt8(clamping: Cost(nats: -log($0))) }
  }
}
