import Classification
import Suggestions

/// Scores every published misspelling with tables that were trained without its fold.
struct Measurement {
  private struct Outcome {
    var misspelling: Misspelling
    var guesses: [Guess]
    var time: Duration
    var classifier: Classifier

    func isRight(within count: Int) -> Bool {
      guesses.prefix(count).contains { misspelling.isCorrected(by: $0.word) }
    }
  }

  private var outcomes: [Outcome] = []

  init(_ training: GuessTraining) throws {
    for fold in 0..<Misspelling.foldCount {
      let tables = try training.folders.store.packs(replacing: training.train(heldOutFold: fold))
      let loaded = try training.loadedLanguages(tables)
      for misspelling in training.published where misspelling.fold == fold {
        guard let language = loaded[misspelling.language] else { continue }
        let start = ContinuousClock.now
        let guesses = language.suggester.guesses(
          for: Suggester.Query(misspelling.wrong), neighbors: misspelling.neighbors)
        outcomes.append(
          Outcome(
            misspelling: misspelling, guesses: guesses, time: .now - start,
            classifier: language.classifier))
      }
    }
  }

  private func reportClasses(on rows: [Outcome]) {
    let settings: [(String, (inout ContextFeatures) -> Void)] = [
      ("in their sentences", { _ in }), ("in a string", { $0.isInString = true }),
      ("six times in a file", { $0.occurrences = 6 }),
      (
        "six times in a string, and in an identifier",
        { ($0.occurrences, $0.isInString, $0.isPartOfIdentifier) = (6, true, true) }
      ),
      (
        "alone in a string",
        {
          $0 = ContextFeatures()
          ($0.isInString, $0.startsSentence, $0.passageWordCount) = (true, true, 1)
        }
      ),
    ]
    for (name, change) in settings {
      let reported = rows.count {
        var context = $0.misspelling.context
        change(&context)
        return $0.classifier.classify($0.misspelling.wrong, in: context, usesVocabulary: true)
          == .misspelling
      }
      print("Reported \(name): \(percent(reported, of: rows.count))")
    }
  }

  func report() {
    for (set, rows) in Dictionary(grouping: outcomes, by: \.misspelling.set).sorted(by: {
      $0.key < $1.key
    }) {
      let (first, five) = (
        rows.count { $0.isRight(within: 1) }, rows.count { $0.isRight(within: 5) }
      )
      let time = rows.reduce(Duration.zero) { $0 + $1.time } / rows.count
      print(
        "\(set): \(rows.count) rows, top-1 \(percent(first, of: rows.count)),",
        "top-5 \(percent(five, of: rows.count)), \(Int(time / .microseconds(1))) µs")
    }
    reportClasses(on: outcomes.filter { $0.misspelling.set == SlipTraining.measuringSet })
    for range in [0..<0.3, 0.3..<0.5, 0.5..<0.7, 0.7..<0.9, 0.9..<0.99, 0.99..<2] {
      let rows = outcomes.filter { range.contains($0.guesses.first?.confidence ?? -1) }
      let mean = rows.reduce(0) { $0 + $1.guesses[0].confidence } / Double(max(1, rows.count))
      print(
        "Confidence \(rounded(100 * mean))%: right in",
        percent(rows.count { $0.isRight(within: 1) }, of: rows.count), "of \(rows.count) rows")
    }
  }
}
