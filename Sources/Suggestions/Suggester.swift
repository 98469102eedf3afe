import LanguageModels
import Lexicon
import Platform
import TextModel

/// Finds and ranks the words that a string may be a slip for, in one language. Safe from any thread.
package final class Suggester: Sendable {
  package enum Effort: Sendable {
    /// Near words only: enough for a word that is probably right.
    case quick
    /// Quick enough for the keystroke path.
    case usual
    /// With Hunspell's own guesses if `needsHunspell`, and then never for the event loop.
    case thorough
  }

  /// All that the search depends on.
  package struct Query: Hashable, Sendable {
    package var word: String
    package var extraWords: ExtraWords
    package var usesVocabulary: Bool
    package var effort: Effort

    package init(
      _ word: String, extraWords: ExtraWords = ExtraWords(), usesVocabulary: Bool = true,
      effort: Effort = .usual
    ) {
      (self.word, self.extraWords) = (word, extraWords)
      (self.usesVocabulary, self.effort) = (usesVocabulary, effort)
    }
  }

  private struct QueryInContext: Hashable {
    var query: Query
    var neighbors: Neighbors
  }

  /// Twice what a menu shows, so that the document's own words can still rise into it.
  private static let mostGuesses = 10
  /// Someone took the trouble to add it, so it counts as one word in 25,000, like "keyboard".
  static let extraWordCost: Cost = 10 * .perNat
  /// Hunspell joins and splits freely, so what only it offers must not win by being cheap.
  private static let hunspellSurcharge: Cost = 3 * .perNat

  package let speller: Speller
  package let pack: LanguagePack
  package let ranker: Ranker
  private let errors: ErrorModel
  /// A typo recurs with other neighbors and in other files. Each memo takes about a megabyte.
  private let searches = Memo<Query, [Candidate]>(capacity: 1000)
  /// A keystroke brings up again the other findings of its paragraph.
  private let rankings = Memo<QueryInContext, [Guess]>(capacity: 2000)

  package init(_ speller: Speller, pack: LanguagePack) throws(Failure) {
    (self.speller, self.pack) = (speller, pack)
    errors = try ErrorModel(pack)
    ranker = try Ranker(pack)
  }

  /// Whether Hunspell can add anything, because the index could not list all forms.
  package var needsHunspell: Bool { speller.index.traits.contains(.isIncomplete) }

  /// Best first. It works on correct words too.
  package func guesses(for query: Query, neighbors: Neighbors) -> [Guess] {
    let isThorough = query.effort == .thorough && needsHunspell
    var query = query
    if query.effort == .thorough { query.effort = .usual }
    func near(_ typed: TypedWord) -> [Candidate] {
      searches.output(for: query) {
        candidates(
          for: typed, extraWords: query.extraWords, usesVocabulary: query.usesVocabulary,
          limits: query.effort == .quick ? .quick : nil)
      }
    }
    guard !isThorough else {
      // Hunspell stops by the clock, so its answer is no function of the query, and is not kept.
      let typed = TypedWord(query.word)
      return rank(joiningHunspell(near(typed), for: query.word), for: typed, neighbors: neighbors)
    }
    return rankings.output(for: QueryInContext(query: query, neighbors: neighbors)) {
      let typed = TypedWord(query.word)
      return rank(near(typed), for: typed, neighbors: neighbors)
    }
  }

  /// The valid words near `typed`, cheapest first.
  package func candidates(
    for typed: TypedWord, extraWords: ExtraWords = ExtraWords(), usesVocabulary: Bool = true,
    limits: Search.Limits? = nil
  ) -> [Candidate] {
    // Nothing that long is a word, and compounds take time in the square of the length.
    guard (1...2 * FormList.longestForm).contains(typed.letters.count) else { return [] }
    let index = speller.index
    let roles: FormList.Roles = usesVocabulary ? .wordOrTerm : .word
    let whole = Search.Piece(range: typed.letters.indices, roles: roles, origin: .dictionary)
    let isRegional = pack.regional?.contains(FoldedHash.of(letters: typed.letters)) == true
    let limits = limits ?? (isRegional ? .wide : .guessing)
    var search = Search(typed, errors: errors, limits: limits) { [self] in confirmed($0) }
    for reading in StrayLetters.readings(of: typed.letters) {
      guard let ending = index.graph.ending(of: reading, roles: .word) else { continue }
      search.add(Candidate(reading, as: ending, for: typed))
    }
    search.match(whole, in: index, edits: 1)
    search.matchSplits(in: index)
    if index.traits.contains(.hasElisions) { search.matchAfterElision(in: index) }
    let extra = Search.Piece(
      range: whole.range, roles: .word, origin: .extraWord, baseCost: Self.extraWordCost)
    for extras in extraWords.indexes { search.match(extra, in: extras, edits: 2) }
    if index.traits.contains(.hasCompounds) { search.matchCompounds(in: index) }
    search.matchTwoEdits(whole, in: index)
    if let sounds = pack.sounds { search.matchSounds(sounds, in: index, roles: roles) }
    search.matchManyEdits(whole, in: index)
    return search.best
  }

  /// The cheapest single form of the index within `limits`.
  package func nearestForm(to typed: TypedWord, usesVocabulary: Bool, limits: Search.Limits)
    -> Candidate?
  {
    guard (1...FormList.longestForm).contains(typed.letters.count) else { return nil }
    var search = Search(typed, errors: errors, limits: limits)
    let roles: FormList.Roles = usesVocabulary ? .wordOrTerm : .word
    search.match(
      Search.Piece(range: typed.letters.indices, roles: roles, origin: .dictionary),
      in: speller.index)
    return search.best.first
  }

  private func joiningHunspell(_ near: [Candidate], for word: String) -> [Candidate] {
    var found = near
    for suggestion in speller.slowSuggestions(for: word) where suggestion != word {
      let other = TypedWord(suggestion)
      guard !found.contains(where: { $0.letters == other.letters }) else { continue }
      let wordCost = other.letters.split { $0 == .space || $0 == .hyphen }
        .reduce(Self.hunspellSurcharge) {
          $0 + pack.frequencies.cost(of: FoldedHash.of(letters: $1))
        }
      found.append(
        Candidate(
          other.letters, capitals: other.capitals, wordCost: wordCost, origin: .hunspell,
          for: TypedWord(word), errors: errors))
    }
    return found
  }

  /// Only Hunspell knows which pieces go together, and whether they make a noun.
  private func confirmed(_ candidate: Candidate) -> Candidate? {
    var joined = candidate
    // Any parts make a compound, so those that people really write must come first.
    if joined.origin == .compound {
      let cost = pack.frequencies.cost(of: FoldedHash.of(letters: joined.letters))
      if pack.has(.words), cost < WordFrequencies.unlisted {
        joined.cost += cost - joined.wordCost
        joined.wordCost = cost
      }
    }
    if speller.confirms(joined.spelling) { return joined }
    var noun = joined
    noun.capitals |= 1
    return joined.capitals != noun.capitals && speller.confirms(noun.spelling) ? noun : nil
  }

  private func rank(_ found: [Candidate], for typed: TypedWord, neighbors: Neighbors) -> [Guess] {
    let odds = ranker.probabilities(of: found, for: Ranker.Input(typed, neighbors: neighbors))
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
    guard typed.capitals & 1 == 1 || typed.letters.first == .dottedCapitalI, let first = guess.first
    else { return guess }
    var choices: [String] = []
    if pack.language == "nl", guess.lowercased().hasPrefix("ij") {
      choices.append("IJ" + guess.dropFirst(2))
    }
    if !guess.contains(where: \.isUppercase) || first == "I" {
      choices.append(guess.capitalizedFirst)
    }
    if ["tr", "az"].contains(pack.language), first == "i" || first == "I" {
      choices.insert("İ" + guess.dropFirst(), at: first == "i" ? 0 : choices.count)
    }
    return choices == [guess] ? guess : choices.first(where: speller.confirms) ?? guess
  }
}
