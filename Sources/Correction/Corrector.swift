import Lexicon
import TextModel

/// Guesses, completions and typo odds for one dictionary, safe from any thread.
package final class Corrector: Sendable {
  /// Twice what a menu shows, so that the document's own words can still rise into it.
  private static let mostGuesses = 10

  package let files: DictionaryFiles
  package let ranker: Ranker
  let index: WordIndex
  let errors: ErrorModel
  let english: EnglishModel?
  let slips: SlipModel
  let regional: RegionalSpellings
  private let frequencies: WordFrequencies

  /// Blocks while it maps its index, or builds it. It does without a cache that it cannot use.
  /// It needs no Hunspell handle to start, so both can load at the same time.
  package init(_ files: DictionaryFiles, cacheFolder: String?, tables: Tables = .embedded) {
    let language = files.baseLanguage
    self.files = files
    index = DictionaryIndex.load(files, tables: tables, cacheFolder: cacheFolder)
    errors = ErrorModel(language: language, tables: tables)
    ranker = Ranker(language: language, tables: tables)
    english = language == "en" ? EnglishModel(tables) : nil
    slips = SlipModel(tables)
    regional = RegionalSpellings(tables)
    frequencies = WordFrequencies(language: language, tables: tables)
  }

  /// Whether `thoroughGuesses` can add anything, because not all forms can be listed.
  package var needsHunspellGuesses: Bool { index.traits.contains(.isIncomplete) }

  /// Best first, and quick enough for the keystroke path. It works on correct words too.
  package func guesses(
    for word: String, neighbors: Neighbors, extraWords: ExtraWords, usesVocabulary: Bool
  ) -> [Guess] {
    let typed = TypedWord(word)
    let found = candidates(for: typed, extraWords: extraWords, usesVocabulary: usesVocabulary)
    return rank(found, for: typed, neighbors: neighbors)
  }

  /// `guesses` joined by Hunspell's own. Slow: never for the event loop.
  package func thoroughGuesses(
    for word: String, neighbors: Neighbors, extraWords: ExtraWords, usesVocabulary: Bool
  ) -> [Guess] {
    let typed = TypedWord(word)
    var found = candidates(for: typed, extraWords: extraWords, usesVocabulary: usesVocabulary)
    let listed = Set(found.map(\.spelling)).union([word.plainSpelling])
    let others = (dictionary?.suggestions(for: word) ?? []).filter { !listed.contains($0) }
    // Hunspell joins and splits freely, so what only it offers must not win by being cheap.
    let otherIndex = WordIndex(words: others) { other in
      other.split { $0 == " " || $0 == "-" }.reduce(3 * .perNat) {
        $0 + frequencies.cost(of: FoldedHash.of(String($1)))
      }
    }
    var search = Search(typed, errors: errors, limits: .guessing)
    search.matchWhole(in: otherIndex, roles: .word, origin: .hunspell)
    found += search.best
    // Those too far off to be scored keep Hunspell's order, at the end.
    let rest = others.map { Guess(word: $0, confidence: 0) }
    let ranked = rank(found, for: typed, neighbors: neighbors)
    return Array(Guess.merged(ranked + rest).prefix(Self.mostGuesses))
  }

  /// The valid words near `typed`, cheapest first.
  package func candidates(
    for typed: TypedWord, extraWords: ExtraWords = ExtraWords(), usesVocabulary: Bool = true,
    limits: Search.Limits? = nil
  ) -> [Candidate] {
    // Nothing that long is a word, and compounds take time in the square of the length.
    guard (1...2 * FormList.longestForm).contains(typed.letters.count) else { return [] }
    let roles: FormList.Roles = usesVocabulary ? [.word, .term] : .word
    let whole = Search.Piece(range: typed.letters.indices, roles: roles, origin: .dictionary)
    let isRegional = english != nil && regional.contains(FoldedHash.of(letters: typed.letters))
    let limits = limits ?? (isRegional ? .wide : .guessing)
    var search = Search(typed, errors: errors, limits: limits) { [self] in confirmed($0) }
    search.match(whole, in: index, edits: 1)
    search.matchSplits(in: index)
    if index.traits.contains(.hasElisions) { search.matchAfterElision(in: index) }
    if let extras = extraWords.index {
      search.match(
        Search.Piece(range: whole.range, roles: .word, origin: .extraWord), in: extras, edits: 2)
    }
    if index.traits.contains(.hasCompounds) { search.matchCompounds(in: index) }
    search.match(whole, in: index, 2)
    return search.best
  }

  /// Only Hunspell knows which pieces go together, and whether they make a noun.
  private func confirmed(_ joined: Candidate) -> Candidate? {
    guard let dictionary else { return nil }
    if dictionary.accepts(joined.spelling) { return joined }
    var noun = joined
    noun.capitals |= 1
    return joined.capitals != noun.capitals && dictionary.accepts(noun.spelling) ? noun : nil
  }

  private var dictionary: HunspellDictionary? { try? HunspellDictionary.load(files) }

  private func rank(_ found: [Candidate], for typed: TypedWord, neighbors: Neighbors) -> [Guess] {
    let odds = ranker.probabilities(of: found, for: Ranker.Query(typed, neighbors: neighbors))
    let best = found.indices.sorted { odds[$0] > odds[$1] }.prefix(Self.mostGuesses)
    return Guess.merged(
      best.map {
        Guess(word: found[$0].spelling, confidence: odds[$0], wordCost: found[$0].wordCost)
      })
  }
}
