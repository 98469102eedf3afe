import Classification
import LanguageModels
import Platform
import Suggestions
import TextModel

/// Learns to tell seeded slips from the rejected words that projects hold by nature.
struct SlipTraining {
  /// Nothing about slips is learned from this set, so that it can measure them.
  static let measuringSet = "en-devtypos"
  /// A published mistake stands for this many seeded ones: they alone are outside software.
  private static let publishedWeight = 10
  private static let seededPerNatural: Float = 10

  private let vocabulary: Vocabulary
  private let examples: [(occurrence: Occurrence, typed: TypedWord, usage: CorpusStats)]
  private let published: [Misspelling]

  static func teaching(_ misspellings: [Misspelling]) -> [Misspelling] {
    misspellings.filter { $0.language == "en" && $0.set != measuringSet }
  }

  init(_ vocabulary: Vocabulary, misspellings: [Misspelling]) throws {
    self.vocabulary = vocabulary
    published = Self.teaching(misspellings)
    var generator = RepeatableGenerator()
    examples = try Occurrence.load(vocabulary.folders).compactMap { occurrence in
      var occurrence = occurrence
      let hash = FoldedHash.of(occurrence.word)
      let usage = vocabulary.usage(
        of: hash, lessProjects: occurrence.isSeeded ? 0 : 1,
        lessIdentifierProjects: occurrence.isOwnIdentifier ? 1 : 0)
      guard !vocabulary.isRegional(hash), !occurrence.word.hasSuffix("'s") else { return nil }
      if occurrence.isSeeded {
        // People repeat a mistake, or name something with it, more often than our seeding does.
        let draw = Int.random(in: 0..<100, using: &generator)
        if draw < 8 { occurrence.context.occurrences += 1 + draw * draw / 10 }
        if draw % 50 == 0 { occurrence.context.isPartOfIdentifier = true }
      }
      occurrence.isSeeded = occurrence.isSeeded || usage.label == .commonTypo
      return (occurrence, TypedWord(occurrence.word), usage)
    }
    print(
      "\(examples.count) occurrences, \(examples.count(where: \.occurrence.isSeeded)) of them slips"
    )
  }

  func save() throws {
    let folders = vocabulary.folders
    // The terms are chosen by the network, and then are words that a slip may come from.
    try folders.store.save(Table("en", .terms, []))
    for _ in 0..<2 {
      let network = try wordExamples().fitAllowingForTypos(seededPerNatural: Self.seededPerNatural)
      try folders.store.save(Table("en", .wordModel, network.tableBytes))
      try vocabulary.save()
    }
    let network = try contextExamples().fitAllowingForTypos(seededPerNatural: Self.seededPerNatural)
    try folders.store.save(Table("en", .contextModel, network.tableBytes))
  }

  private func wordExamples() throws -> [Example] {
    let packs = try vocabulary.folders.store.packs(replacing: [vocabulary.usageTable()])
    let extractor = try FeatureExtractor(vocabulary.folders.language("en", packs).suggester)
    func example(_ typed: TypedWord, _ usage: CorpusStats, isSlip: Bool) -> Example {
      // A labelled typo needs no judging, but shows what those that nobody has labelled are like.
      let usage = usage.label == .commonTypo ? CorpusStats() : usage
      return Example(
        inputs: extractor.features(of: typed, stats: usage).inputs, target: isSlip ? 1 : 0)
    }
    // A capital in mid-sentence is for the second network to weigh.
    let plain = examples.filter {
      $0.typed.casing == .lower || $0.occurrence.context.startsSentence
    }
    return plain.map { example($1, $2, isSlip: $0.isSeeded) }
      + published.flatMap { misspelling -> [Example] in
        let usage = vocabulary.usage(of: FoldedHash.of(misspelling.wrong))
        let example = example(TypedWord(misspelling.wrong), usage, isSlip: true)
        return Array(repeating: example, count: Self.publishedWeight)
      }
  }

  private func contextExamples() throws -> [Example] {
    let scorer = try WordScorer(vocabulary.folders)
    return examples.map { occurrence, typed, usage in
      Example(
        inputs: ContextModel.inputs(
          of: scorer.score(typed, usage), in: occurrence.context, bigrams: scorer.extractor.bigrams),
        target: occurrence.isSeeded ? 1 : 0)
    }
  }
}
