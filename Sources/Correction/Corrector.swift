import Lexicon
import Platform
import TextModel

/// Guesses, completions and typo odds for one dictionary, safe from any thread.
package final class Corrector: Sendable {
  /// Twice what a menu shows, so that the document's own words can still rise into it.
  private static let mostGuesses = 10

  /// A typo recurs with other neighbors and in other files. This many take about a megabyte.
  private static let mostRemembered = 1000

  private struct Question: Hashable {
    var word: String
    var extraWords: [ObjectIdentifier] = []
    var usesVocabulary: Bool
    var isQuick: Bool
  }

  /// Keeping the extra words alive keeps their identity from being reused.
  private let remembered = Locked<[Question: (candidates: [Candidate], ExtraWords)]>([:])

  package let files: DictionaryFiles
  package let ranker: Ranker
  let index: WordIndex
  let errors: ErrorModel
  package let english: EnglishModel?
  package let record: SpellingRecord
  let slips: SlipModel
  private let sounds: HashedTable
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
    record = SpellingRecord(tables)
    sounds = HashedTable(tables["sounds-en"])
    regional = RegionalSpellings(tables)
    frequencies = WordFrequencies(language: language, tables: tables)
  }

  /// Whether `thoroughGuesses` can add anything, because not all forms can be listed.
  package var needsHunspellGuesses: Bool { index.traits.contains(.isIncomplete) }

  /// Best first, and quick enough for the keystroke path. It works on correct words too.
  package func guesses(
    for word: String, neighbors: Neighbors, extraWords: ExtraWords, usesVocabulary: Bool
  ) -> [Guess] {
    answer(
      Question(word: word, usesVocabulary: usesVocabulary, isQuick: false), neighbors, extraWords)
  }

  /// `guesses` less the far-fetched ones, which take longest: for words that are probably right.
  package func quickGuesses(
    for word: String, neighbors: Neighbors, extraWords: ExtraWords, usesVocabulary: Bool
  ) -> [Guess] {
    answer(
      Question(word: word, usesVocabulary: usesVocabulary, isQuick: true), neighbors, extraWords)
  }

  private func answer(_ question: Question, _ neighbors: Neighbors, _ extraWords: ExtraWords)
    -> [Guess]
  {
    let typed = TypedWord(question.word)
    var question = question
    question.extraWords = extraWords.identity
    if let known = remembered.withLock({ $0[question]?.candidates }) {
      return rank(known, for: typed, neighbors: neighbors)
    }
    let found = candidates(
      for: typed, extraWords: extraWords, usesVocabulary: question.usesVocabulary,
      limits: question.isQuick ? .quick : nil)
    remembered.withLock {
      if $0.count == Self.mostRemembered { $0.removeAll(keepingCapacity: true) }
      $0[question] = (found, extraWords)
    }
    return rank(found, for: typed, neighbors: neighbors)
  }

  /// `guesses` joined by Hunspell's own. Slow: never for the event loop.
  package func thoroughGuesses(
    for word: String, neighbors: Neighbors, extraWords: ExtraWords, usesVocabulary: Bool
  ) -> [Guess] {
    let typed = TypedWord(word)
    var found = candidates(for: typed, extraWords: extraWords, usesVocabulary: usesVocabulary)
    for suggestion in dictionary?.suggestions(for: word) ?? [] where suggestion != word {
      let other = TypedWord(suggestion)
      guard !found.contains(where: { $0.letters == other.letters }) else { continue }
      // Hunspell joins and splits freely, so what only it offers must not win by being cheap.
      let wordCost = other.letters.split { $0 == 0x20 || $0 == 0x2D }.reduce(3 * .perNat) {
        $0 + frequencies.cost(of: FoldedHash.of(letters: $1))
      }
      found.append(
        Candidate(
          other.letters, capitals: other.capitals, wordCost: wordCost, origin: .hunspell,
          for: typed,
          errors: errors))
    }
    return rank(found, for: typed, neighbors: neighbors)
  }

  /// The valid words near `typed`, cheapest first.
  package func candidates(
    for typed: TypedWord, extraWords: ExtraWords = ExtraWords(), usesVocabulary: Bool = true,
    limits: Search.Limits? = nil
  ) -> [Candidate] {
    // Nothing that long is a word, and compounds take time in the square of the length.
    guard (1...2 * FormList.longestForm).contains(typed.letters.count) else { return [] }
    let roles: FormList.Roles = usesVocabulary ? .wordOrTerm : .word
    let whole = Search.Piece(range: typed.letters.indices, roles: roles, origin: .dictionary)
    let isRegional = english != nil && regional.contains(FoldedHash.of(letters: typed.letters))
    let limits = limits ?? (isRegional ? .wide : .guessing)
    var search = Search(typed, errors: errors, limits: limits) { [self] in confirmed($0) }
    search.match(whole, in: index, edits: 1)
    search.matchSplits(in: index)
    if index.traits.contains(.hasElisions) { search.matchAfterElision(in: index) }
    for extras in extraWords.indexes {
      search.match(
        Search.Piece(range: whole.range, roles: .word, origin: .extraWord), in: extras, edits: 2)
    }
    if index.traits.contains(.hasCompounds) { search.matchCompounds(in: index) }
    search.matchTwoEdits(whole, in: index)
    if english != nil { search.matchSounds(sounds, in: index, roles: roles) }
    search.matchManyEdits(whole, in: index)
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
        Guess(
          word: keepingCapitals(of: typed, in: found[$0].spelling), confidence: odds[$0],
          wordCost: found[$0].wordCost)
      })
  }

  /// What one bit for each letter cannot say: the dotted capital of Turkish, the Dutch `IJ`, and a
  /// word that the dictionary lists a second time with its capital.
  private func keepingCapitals(of typed: TypedWord, in guess: String) -> String {
    guard typed.capitals & 1 == 1 || typed.letters.first == 0x130, english == nil,
      let first = guess.first, let dictionary
    else { return guess }
    var choices: [String] = []
    if files.baseLanguage == "nl", guess.lowercased().hasPrefix("ij") {
      choices.append("IJ" + guess.dropFirst(2))
    }
    if !guess.contains(where: \.isUppercase) || first == "I" {
      choices.append(first.uppercased() + guess.dropFirst())
    }
    if ["tr", "az"].contains(files.baseLanguage), first == "i" || first == "I" {
      choices.insert("İ" + guess.dropFirst(), at: first == "i" ? 0 : choices.count)
    }
    return choices.first(where: dictionary.accepts) ?? guess
  }
}
