import LanguageModels
import Lexicon
import Suggestions

/// Learns what each edit costs.
///
/// A few thousand examples cannot fill 60,000 cells for each language, so a cell is the sum of a
/// first estimate and of weights that it shares: with like cells, and with other languages.
struct EditTraining {
  /// What a cell has in common with others.
  private enum Likeness: Int, CaseIterable {
    case none, boundary, sameLetter, vowels, neighboringKeys, apostrophe, separator, oneVowel
  }

  private struct Cell {
    var kind: Edit.Kind
    /// 0 for the letters, 1 for what comes before, 2 for what follows.
    var plane: Int
    var first: UInt8
    var second: UInt8

    init(_ index: Int) {
      kind = Edit.Kind.allCases[index / ErrorModel.planeSize / 3]
      plane = index / ErrorModel.planeSize % 3
      first = UInt8(index / LetterClass.count % LetterClass.count)
      second = UInt8(index % LetterClass.count)
    }

    var likeness: Likeness {
      let isOneLetter = plane == 0 && kind != .substitution && kind != .transposition
      let (first, second) = (first, isOneLetter ? (kind == .insertion ? second : first) : second)
      if plane > 0, first == LetterClass.boundary { return .boundary }
      if second == LetterClass.apostrophe || (plane == 0 && first == LetterClass.apostrophe) {
        return .apostrophe
      }
      if second == LetterClass.separator || (plane == 0 && first == LetterClass.separator) {
        return .separator
      }
      if isOneLetter { return LetterClass.isVowel(second) ? .vowels : .none }
      if first == second { return .sameLetter }
      if LetterClass.isVowel(first), LetterClass.isVowel(second) { return .vowels }
      if EditTraining.neighboringKeys.contains([first, second]) { return .neighboringKeys }
      return LetterClass.isVowel(first) || LetterClass.isVowel(second) ? .oneVowel : .none
    }

    /// In nats: roughly how rare such an edit is at any one place in a misspelled word.
    var estimate: Double {
      switch (plane, kind, likeness) {
      case (0, .substitution, .vowels): 6.5
      case (0, .substitution, .neighboringKeys): 7.5
      case (0, .substitution, _): 9
      case (0, .omission, .apostrophe): 3.5
      case (0, .omission, .separator): 7
      case (0, .omission, _), (0, .transposition, _): 5.5
      case (0, .insertion, _): 8
      case (0, .accent, _): 3.5
      case (_, .insertion, .sameLetter): -3
      case (_, .omission, .sameLetter): -1.5
      case (_, .insertion, .neighboringKeys): -0.5
      case (_, .accent, _): 0
      case (1, _, .boundary): 2
      default: 0
      }
    }
  }

  private static let neighboringKeys = Set(
    Keyboard.neighbors.flatMap { key, others in others.map { [key, $0].map(LetterClass.of) } })
  private static let groupCount = Edit.Kind.allCases.count * 3 * Likeness.allCases.count
  private static let weightsPerLanguage = groupCount + ErrorModel.cellCount

  /// The fallback comes first.
  private let languages: [String]
  private let estimates: [Double]
  private let groups: [Int]

  init(languages: Set<String>) {
    self.languages = [LanguagePacks.fallback] + languages.sorted()
    let cells = (0..<ErrorModel.cellCount).map(Cell.init)
    estimates = cells.map(\.estimate)
    groups = cells.enumerated().map {
      $0 / ErrorModel.planeSize * Likeness.allCases.count + $1.likeness.rawValue
    }
  }

  /// The weights that add up to a cell. Those of `any` count for every language.
  private func weights(of cell: Int, language: Int) -> [Int] {
    (language == 0 ? [0] : [0, language * Self.weightsPerLanguage]).flatMap {
      [$0 + groups[cell], $0 + Self.groupCount + cell]
    }
  }

  /// `candidates` must have been found with the untrained tables, `tables(from: [])`.
  func choice(for misspelling: Misspelling, among candidates: [Candidate]) -> Choice? {
    let language = languages.firstIndex(of: misspelling.language) ?? 0
    let options = candidates.map { candidate in
      let cells = candidate.edits.flatMap { [$0.cells.0, $0.cells.1, $0.cells.2] }
      return Choice.Option(
        base: candidate.cost.nats,
        features: cells.flatMap { weights(of: $0, language: language) }.map { (Int32($0), 1) },
        isRight: misspelling.allows(candidate.spelling))
    }
    return options.contains(where: \.isRight) ? Choice(options: options) : nil
  }

  /// The table `edits` of each language.
  func tables(from choices: [Choice]) -> [Table] {
    let fitted = choices.fit(weightCount: languages.count * Self.weightsPerLanguage, caution: 2.5)
    return languages.enumerated().map { language, name in
      let cells = estimates.enumerated().map { cell, estimate in
        let nats = weights(of: cell, language: language).reduce(estimate) { $0 + fitted[$1] }
        return Cost(nats: nats).signedByte
      }
      return Table(name, .edits, cells)
    }
  }
}
