/// The names by which the model's findings are turned off.
enum LearnedRule {
  static let missingWord = "missing-word"
  static let extraWord = "extra-word"
  private static let wrongWord = "wrong-word"
  private static let wordForm = "word-form"
  private static let wordBreak = "word-break"
  private static let apostrophe = "missing-apostrophe"

  /// One of these words for another of its set goes by the set's name.
  private static let sets: [(name: String, words: [String])] = [
    ("its", ["its", "it's"]),
    ("their-there", ["their", "there", "they're"]),
    ("your", ["your", "you're"]),
    ("then-than", ["then", "than"]),
    ("lose-loose", ["lose", "loose", "loses", "looses", "losing", "loosing"]),
    ("affect-effect", ["affect", "effect", "affects", "effects"]),
    ("to-too", ["to", "too"]),
    ("form-from", ["form", "from"]),
    ("whose", ["whose", "who's"]),
    ("were-where", ["were", "where", "we're"]),
    ("accept-except", ["accept", "except"]),
    ("weather-whether", ["weather", "whether"]),
    ("quiet-quite", ["quiet", "quite"]),
    ("choose-chose", ["choose", "chose"]),
    ("advice-advise", ["advice", "advise"]),
    ("know-now", ["know", "now"]),
    ("though-through", ["though", "thought", "through"]),
  ]

  static let all: [(name: String, summary: String)] =
    [
      (wrongWord, "A real word stands for another that looks or sounds like it."),
      (wordForm, "A word has the wrong number or form."),
      (missingWord, "A small word is missing."),
      (extraWord, "A small word is one too many."),
      (wordBreak, "One word is written as two, or two as one."),
      (apostrophe, "A contraction or a possessive lacks its apostrophe."),
    ]
    + sets.map {
      ($0.name, "One of these stands for another: \($0.words.sorted().joined(separator: ", ")).")
    }

  static func name(of kind: MistakeKind, written: String, meant: String) -> String {
    let written = String(written.lowercased().map { $0 == "’" ? "'" : $0 })
    if kind != .droppedS, kind != .addedS,
      let set = sets.first(where: { $0.words.contains(written) && $0.words.contains(meant) })
    {
      return set.name
    }
    return switch kind {
    case .missing: missingWord
    case .extra: extraWord
    case .confusion, .droppedLetter, .addedLetter, .changedLetter, .swappedLetters, .smallWord:
      wrongWord
    case .droppedS, .addedS, .droppedEd, .addedEd, .verbForm, .agreement, .adverb: wordForm
    case .apostrophe: written.contains("'") ? wordForm : apostrophe
    case .capital: CapitalRule.name
    case .joined, .split: wordBreak
    }
  }
}
