import Correction

/// Learns the error models and the ranking from misspellings.
struct GuessTraining {
  let workspace: Workspace
  let published: [Misspelling]
  private let edits = EditTraining()
  /// With the candidates that the first estimates of the edits find.
  private var examples: [(misspelling: Misspelling, candidates: [Candidate])] = []

  init(_ workspace: Workspace, misspellings folder: String) throws {
    self.workspace = workspace
    published = try Misspelling.all(in: folder)
    let untrained = try workspace.tables(replacing: edits.tables(from: []))
    let correctors = try correctors(untrained)
    // More of any kind would drown the real mistakes.
    let generated =
      try Misspelling.slips(count: 700, tables: untrained)
      + Misspelling.joins(count: 100, tables: untrained, in: workspace)
      + Misspelling.homophones(count: 3000, in: workspace)
    examples = (published + generated).map {
      ($0, correctors[$0.language]?.candidates(for: TypedWord($0.wrong), limits: .wide) ?? [])
    }
  }

  func correctors(_ tables: Tables) throws -> [String: Corrector] {
    try Dictionary(
      uniqueKeysWithValues: Set(published.map(\.language) + ["en"]).map {
        ($0, try workspace.corrector($0, tables))
      })
  }

  /// The tables `edits-LANGUAGE` and `ranking`, from all rows outside `heldOutFold`.
  func train(heldOutFold: Int? = nil) throws -> [String: [UInt8]] {
    var examples = examples.filter { $0.misspelling.fold != heldOutFold }
    let rows = Dictionary(grouping: examples.map(\.misspelling)) { [$0.language, $0.wrong] }
    for (index, (misspelling, _)) in examples.enumerated() {
      let alike = rows[[misspelling.language, misspelling.wrong]] ?? []
      examples[index].misspelling.alternatives = Set(alike.map(\.right))
    }
    var tables = edits.tables(from: examples.compactMap(edits.choice))
    let correctors = try correctors(workspace.tables(replacing: tables))
    // Homophones show which letters sound alike, but not which words people mean.
    let choices = examples.filter { $0.misspelling.set != Misspelling.homophoneSet }.compactMap {
      example in
      correctors[example.misspelling.language].map { choice(for: example.misspelling, by: $0) }
    }
    tables["ranking"] = choices.fit(weightCount: Ranker.weightCount, caution: 5).map {
      UInt8(bitPattern: Int8(clamping: Int(($0 * Ranker.weightScale).rounded())))
    }
    return tables
  }

  private func choice(for misspelling: Misspelling, by corrector: Corrector) -> Choice {
    let typed = TypedWord(misspelling.wrong)
    let query = Ranker.Query(typed, neighbors: misspelling.neighbors)
    func option(_ candidate: Candidate?, isRight: Bool) -> Choice.Option {
      var features: [(weight: Int32, factor: Float)] = []
      let base = corrector.ranker.describe(candidate, for: query) {
        features.append((Int32($0), Float($1)))
      }
      return Choice.Option(base: base, features: features, isRight: isRight)
    }
    let options = corrector.candidates(for: typed).map {
      option($0, isRight: misspelling.allows($0.spelling))
    }
    return Choice(options: options + [option(nil, isRight: !options.contains(where: \.isRight))])
  }
}
