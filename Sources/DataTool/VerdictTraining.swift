import Correction
import TextModel

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Learns to tell seeded slips from the rejected words that projects hold by nature.
struct VerdictTraining {
  /// Nothing about verdicts is learned from this set, so that it can measure them.
  static let measuringSet = "en-devtypos"
  /// A published mistake stands for this many seeded ones: they alone are outside software.
  private static let publishedWeight = 10
  private static let seededPerNatural: Float = 10

  private let vocabulary: Vocabulary
  private let examples: [(occurrence: Occurrence, typed: TypedWord, usage: Usage)]
  private let published: [Misspelling]

  static func teaching(_ misspellings: [Misspelling]) -> [Misspelling] {
    misspellings.filter { $0.language == "en" && $0.set != measuringSet }
  }

  init(_ vocabulary: Vocabulary, misspellings: [Misspelling]) throws {
    self.vocabulary = vocabulary
    published = Self.teaching(misspellings)
    let regional = RegionalSpellings(try vocabulary.workspace.tables())
    var generator = RepeatableGenerator()
    examples = try Occurrence.load(vocabulary.workspace).compactMap { occurrence in
      var occurrence = occurrence
      let hash = FoldedHash.of(occurrence.word)
      let usage = vocabulary.usage(
        of: hash, lessProjects: occurrence.isSeeded ? 0 : 1,
        lessIdentifierProjects: occurrence.isOwnIdentifier ? 1 : 0)
      guard !regional.contains(hash), !occurrence.word.hasSuffix("'s") else { return nil }
      if occurrence.isSeeded {
        // People repeat a mistake, or name something with it, more often than our seeding does.
        let draw = Int.random(in: 0..<100, using: &generator)
        if draw < 8 { occurrence.evidence.occurrences += 1 + draw * draw / 10 }
        if draw % 50 == 0 { occurrence.evidence.isPartOfIdentifier = true }
      }
      occurrence.isSeeded = occurrence.isSeeded || usage.standing == .commonTypo
      return (occurrence, TypedWord(occurrence.word), usage)
    }
    print(
      "\(examples.count) occurrences, \(examples.count(where: \.occurrence.isSeeded)) of them slips"
    )
  }

  func save() throws {
    let workspace = vocabulary.workspace
    // The terms are chosen by the network, and then are words that a slip may come from.
    try workspace.save(table: "guessable-terms", [])
    for _ in 0..<2 {
      try workspace.save(table: "word-network", Self.fitAllowingForTypos(wordJudgements()))
      try vocabulary.save()
    }
    try workspace.save(table: "place-network", Self.fitAllowingForTypos(placeJudgements()))
  }

  /// The projects have typos of their own, about one for every `seededPerNatural` seeded. Where a
  /// first fit finds no more natural words than that, they are all typos.
  private static func fitAllowingForTypos(_ judgements: [Judgement]) -> [UInt8] {
    judgements.fit().withUnsafeBytes { weights in
      let network = Network(ByteTable(weights))
      return judgements.map {
        let typoShare = min(1, exp(network.logOdds($0.inputs)) / seededPerNatural)
        return Judgement(inputs: $0.inputs, target: max($0.target, typoShare))
      }.fit()
    }
  }

  private func wordJudgements() throws -> [Judgement] {
    let tables = try vocabulary.workspace.tables(replacing: ["usage": vocabulary.usageTable()])
    let corrector = try vocabulary.workspace.corrector("en", tables)
    func judgement(_ typed: TypedWord, _ usage: Usage, isSlip: Bool) -> Judgement {
      // A labelled typo needs no judging, but shows what those that nobody has labelled are like.
      let usage = usage.standing == .commonTypo ? Usage() : usage
      return Judgement(
        inputs: corrector.readings(of: typed, usage: usage).inputs, target: isSlip ? 1 : 0)
    }
    // A capital in mid-sentence is for the second network to weigh.
    let plain = examples.filter {
      $0.typed.casing == .lower || $0.occurrence.evidence.startsSentence
    }
    return plain.map { judgement($1, $2, isSlip: $0.isSeeded) }
      + published.flatMap { misspelling -> [Judgement] in
        let usage = vocabulary.usage(of: FoldedHash.of(misspelling.wrong))
        let judgement = judgement(TypedWord(misspelling.wrong), usage, isSlip: true)
        return Array(repeating: judgement, count: Self.publishedWeight)
      }
  }

  private func placeJudgements() throws -> [Judgement] {
    let tables = try vocabulary.workspace.tables()
    let (corrector, english) = (
      try vocabulary.workspace.corrector("en", tables), EnglishModel(tables)
    )
    return examples.map { occurrence, typed, usage in
      let opinion = corrector.opinion(of: typed, usage: usage)
      return Judgement(
        inputs: opinion.inputs(for: occurrence.evidence, english: english),
        target: occurrence.isSeeded ? 1 : 0)
    }
  }
}
