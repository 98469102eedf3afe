import Checking
import LanguageModels
import Suggestions

/// Learns the error models and the ranking from misspellings.
struct GuessTraining {
  let folders: BuildFolders
  let published: [Misspelling]
  private let languages: Set<String>
  private let edits: EditTraining
  /// With the candidates that the first estimates of the edits find.
  private var examples: [(misspelling: Misspelling, candidates: [Candidate])] = []

  init(_ folders: BuildFolders, misspellings folder: String) throws {
    self.folders = folders
    published = try Misspelling.all(in: folder)
    languages = Set(try published.map(\.language) + folders.store.packs().languages)
    edits = EditTraining(languages: languages)
    let untrained = try folders.store.packs(replacing: edits.tables(from: []) + [Self.ranking([])])
    let loaded = try loadedLanguages(untrained)
    // More of any kind would drown the real mistakes.
    let generated =
      try Misspelling.slips(count: 700, packs: untrained)
      + Misspelling.joins(count: 100, packs: untrained, in: folders)
      + Misspelling.homophones(count: 3000, in: folders)
    let translated = try loaded.filter { $0.key != "en" }.sorted { $0.key < $1.key }.flatMap {
      try Misspelling.slips(count: 2500, in: Translations($0.key, in: folders), of: $0.value)
    }
    examples = (published + generated + translated).map {
      ($0, loaded[$0.language]?.suggester.candidates(for: TypedWord($0.wrong), limits: .wide) ?? [])
    }
  }

  func loadedLanguages(_ packs: LanguagePacks) throws -> [String: Language] {
    try Dictionary(uniqueKeysWithValues: languages.map { ($0, try folders.language($0, packs)) })
  }

  private static func ranking(_ choices: [Choice]) -> Table {
    let weights = choices.fit(weightCount: Ranker.weightCount, caution: 5).map {
      UInt8(bitPattern: Int8(clamping: Int(($0 * Ranker.weightScale).rounded())))
    }
    return Table(LanguagePacks.fallback, .ranking, weights)
  }

  /// The tables `edits` and `ranking`, from all rows outside `heldOutFold`.
  func train(heldOutFold: Int? = nil) throws -> [Table] {
    var examples = examples.filter { $0.misspelling.fold != heldOutFold }
    let rows = Dictionary(grouping: examples.map(\.misspelling)) { [$0.language, $0.wrong] }
    for (index, (misspelling, _)) in examples.enumerated() {
      let alike = rows[[misspelling.language, misspelling.wrong]] ?? []
      examples[index].misspelling.alternatives = Set(alike.map(\.right))
    }
    let tables = edits.tables(from: examples.compactMap(edits.choice))
    let loaded = try loadedLanguages(folders.store.packs(replacing: tables + [Self.ranking([])]))
    // Homophones show which letters sound alike, but not which words people mean.
    let choices = examples.filter { $0.misspelling.set != Misspelling.homophoneSet }.compactMap {
      example in
      loaded[example.misspelling.language].map {
        choice(for: example.misspelling, by: $0.suggester)
      }
    }
    return tables + [Self.ranking(choices)]
  }

  private func choice(for misspelling: Misspelling, by suggester: Suggester) -> Choice {
    let typed = TypedWord(misspelling.wrong)
    let input = Ranker.Input(typed, neighbors: misspelling.neighbors)
    func option(_ candidate: Candidate?, isRight: Bool) -> Choice.Option {
      var features: [(weight: Int32, factor: Float)] = []
      let base = suggester.ranker.describe(candidate, for: input) {
        features.append((Int32($0), Float($1)))
      }
      return Choice.Option(base: base, features: features, isRight: isRight)
    }
    let options = suggester.candidates(for: typed).map {
      option($0, isRight: misspelling.allows($0.spelling))
    }
    return Choice(options: options + [option(nil, isRight: !options.contains(where: \.isRight))])
  }
}
