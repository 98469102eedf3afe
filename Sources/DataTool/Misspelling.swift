import Classification
import Platform
import Suggestions
import TextModel

/// A mistake and its correction.
struct Misspelling {
  static let foldCount = 5
  static let homophoneSet = "en-homophones"

  var wrong: String
  var right: String
  var neighbors = Neighbors()
  /// Such as `en-toefl`.
  var set: String

  /// What other rows give as the right word for the same mistake.
  var alternatives: Set<String> = []

  var language: String { String(set.prefix(2)) }
  /// All mistakes for one word share a fold, so that a held-out word is wholly unseen.
  var fold: Int { Int(FoldedHash.of(right)) % Self.foldCount }

  /// Long words are misspelled more often, up to twelve letters.
  static func proneness(ofLength length: Int) -> Int { min(length, 12) - 2 }

  /// What its neighbors say, in a sentence that is otherwise right.
  var context: ContextFeatures {
    var context = ContextFeatures()
    context.startsSentence = neighbors.startsSentence
    (context.followsWord, context.precedesWord) = (
      neighbors.previous != nil, neighbors.next != nil
    )
    context.previousWord = neighbors.previous.map(FoldedHash.of) ?? 0
    context.nextWord = neighbors.next.map(FoldedHash.of) ?? 0
    (context.passageWordCount, context.passageAcceptedCount) = (12, 11)
    return context
  }

  func isCorrected(by guess: String) -> Bool {
    guess.lowercased() == right.plainSpelling.lowercased()
  }

  /// Training must not punish `a lot` for `alot` because another row wants `allot`.
  func allows(_ guess: String) -> Bool { isCorrected(by: guess) || alternatives.contains(guess) }

  /// The rows `wrong`, `right`, `sentence` of each `LANGUAGE-NAME.tsv`.
  static func all(in folder: String) throws -> [Misspelling] {
    let paths = files(under: folder).filter { $0.hasSuffix(".tsv") }
    guard !paths.isEmpty else { throw Failure("\(folder): no .tsv files of misspellings") }
    return try paths.flatMap { path in
      try rows(at: path).filter { $0.count == 3 }.map { row in
        Misspelling(
          wrong: row[0], right: row[1], neighbors: neighbors(of: row[0], in: row[2]),
          set: String(Path.name(of: path).dropLast(".tsv".count)))
      }
    }
  }

  private static func neighbors(of word: String, in sentence: String) -> Neighbors {
    var found: Neighbors?
    forEachChunk(of: Array(sentence.utf8)) { chunk, text in
      let spellings = chunk.spellings(in: text)
      guard found == nil, let index = spellings.firstIndex(of: word) else { return }
      found = chunk.neighbors(ofWordAt: index, among: spellings)
    }
    return found ?? Neighbors(startsSentence: true)
  }
}
