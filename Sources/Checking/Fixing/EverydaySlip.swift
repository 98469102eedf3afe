import Classification
import Grammar
import Suggestions
import Syntax
import TextModel

/// The slips of English typing whose shape proves them: `thats`, `ofthe`, `monday`, `THe`. In a
/// finished text they may be dialect or names, so only a writer who is there gets them mended.
struct EverydaySlip {
  private static let subjects: Keywords = """
    i you he she it we they that there what who where here how would should could
    """
  private static let clitics = ["m", "re", "ve", "ll", "d", "s"]
  private static let negated: Keywords = """
    do does did is are was were has have had would should could must need
    """
  private static let determiners: Keywords = "a an the my your our their this each"
  /// Those that get stuck to a neighbor.
  private static let smallWords: Keywords = "a an the of in on at to for and is it no with as"

  private let occurrence: WordOccurrence
  private let word: String
  private let language: Language

  /// Nil unless the word stands by itself in English.
  init?(wordAt index: Int, in view: PassageView) {
    occurrence = view.occurrence(wordAt: index)
    guard let language = occurrence.languages.languages.first, language.sentenceModel != nil,
      !occurrence.context.isQuoted, !occurrence.context.isHyphenated, !occurrence.neededCertainty,
      occurrence.context.nameContext == .none,
      !occurrence.languages.accepts(occurrence.word),
      occurrence.neighbors.previous.map(occurrence.languages.accepts) != false
    else { return nil }
    (word, self.language) = (occurrence.word, language)
  }

  /// `finding` is the word's misspelling, if it has one.
  func correction(given finding: Finding?) -> String? {
    if let contraction { return contraction }
    if word.first?.isLowercase == true, GrammarChecker.isAlwaysCapitalized(word) {
      return word.capitalizedFirst
    }
    guard let guess = finding?.guesses.first, finding?.isFlagged == false else { return nil }
    return hasTwoCapitals(for: guess.word) || isRunTogether(guess) ? guess.word : nil
  }

  private var contraction: String? {
    let lower = word.lowercased()
    guard word.dropFirst() == lower.dropFirst(),
      !occurrence.neighbors.capitalsSuggestAName(word) || word == "Im",
      occurrence.neighbors.previous.map({ !Self.determiners.contains($0) }) != false,
      occurrence.neighbors.previous?.first?.isUppercase != true || isAfterFirstWord
    else { return nil }
    let endings = Self.clitics.map { ($0, Self.subjects) } + [("nt", Self.negated)]
    for (ending, stems) in endings
    where lower.hasSuffix(ending) && stems.contains(String(lower.dropLast(ending.count))) {
      let stem = String(word.dropLast(ending.count))
      let mended = (stem == "i" ? "I" : stem) + (ending == "nt" ? "n't" : "'" + ending)
      if occurrence.languages.accepts(mended) { return mended }
    }
    return nil
  }

  /// "So im here", and not "Freiburg im Breisgau".
  private var isAfterFirstWord: Bool {
    occurrence.neighbors.previous.map { occurrence.languages.accepts($0.lowercased()) } == true
  }

  /// Not an acronym's plural, as "PCs" is.
  private func hasTwoCapitals(for guess: String) -> Bool {
    word.prefix(2).allSatisfy(\.isUppercase) && word.dropFirst(2) != "s"
      && guess == word.lowercased().capitalizedFirst && word.dropFirst(2) == guess.dropFirst(2)
      && isCommon(word.lowercased())
  }

  private func isRunTogether(_ guess: Guess) -> Bool {
    let parts = guess.word.split(separator: " ").map(String.init)
    // With a capital it may be a name.
    return parts.count == 2 && word == word.lowercased() && parts.joined() == word
      && parts.allSatisfy(isCommon)
      && guess.confidence >= Thresholds.Rewriting.Everyday.leastConfidence
      && parts.contains(where: Self.smallWords.contains)
  }

  private func isCommon(_ word: String) -> Bool {
    language.pack.frequencies.cost(of: FoldedHash.of(word)).nats
      < Thresholds.Rewriting.Everyday.commonWordCost
  }
}

extension Keywords {
  fileprivate func contains(_ word: String) -> Bool { contains(hash: FoldedHash.of(word)) }
}
