import Lexicon
import Platform
import TextModel

/// All that was counted and learned for one language. A model is nil where its table is lacking.
package final class LanguagePack: Sendable {
  package enum TableName: String, CaseIterable, Sendable {
    case words, pairs, letters, sounds, regional, national, record, usage, terms, names, edits
    case ranking, agreement
    case wordModel = "word-model"
    case contextModel = "context-model"
    case generalModel = "general-model"
    case sentenceNetwork = "sentence-network"
    case sentenceWords = "sentence-words"
    case sentenceGate = "sentence-gate"
    case sentenceJudge = "sentence-judge"

    /// These are made by `training/`, in hours, and not with the others.
    package static let ofSentenceModel: [Self] = [
      .sentenceNetwork, .sentenceWords, .sentenceGate, .sentenceJudge,
    ]
  }

  struct Table {
    let path: String
    let entry: Manifest.Table
    let contents: ByteTable
  }

  package let language: String
  package let frequencies: WordFrequencies
  package let bigrams: BigramModel?
  package let agreement: AgreementModel?
  package let letters: LetterModel?
  /// Common words by their `SoundKey`.
  package let sounds: HashedTable?
  package let regional: RegionalSpellings?
  package let national: NationalSpellings?
  package let record: SpellingRecord?
  package let morphology: Morphology
  package let capitalizesNouns: Bool
  /// Whether the general model's surest slips were measured to be safe to rewrite.
  package let allowsFixes: Bool
  /// Whether it has weights of its own that tell a slip from a new term.
  package let hasSlipModel: Bool
  private let usage: HashedTable?
  private let names: HashedTable?
  private let tables: [String: Table]

  init(language: String, manifest: Manifest, morphology: Morphology, tables: [String: Table]) {
    (capitalizesNouns, allowsFixes) = (manifest.capitalizesNouns, manifest.allowsFixes)
    (self.language, self.morphology, self.tables) = (language, morphology, tables)
    func table(_ name: TableName) -> ByteTable? { tables[name.rawValue]?.contents }
    frequencies = WordFrequencies(table(.words))
    bigrams = table(.words).flatMap { words in table(.pairs).map { BigramModel(words, $0) } }
    agreement = table(.agreement).map(AgreementModel.init)
    letters = table(.letters).map(LetterModel.init)
    sounds = table(.sounds).map(HashedTable.init)
    regional = table(.regional).map(RegionalSpellings.init)
    national = table(.national).map(NationalSpellings.init)
    record = table(.record).map(SpellingRecord.init)
    hasSlipModel = table(.contextModel) != nil
    usage = table(.usage).map(HashedTable.init)
    names = table(.names).map(HashedTable.init)
  }

  package func table(_ name: TableName) -> ByteTable? { tables[name.rawValue]?.contents }

  package func has(_ name: TableName) -> Bool { tables[name.rawValue] != nil }

  /// `word` is a `FoldedHash`.
  package func stats(of word: UInt32) -> CorpusStats {
    usage?[word: word].map(CorpusStats.init(byte:)) ?? CorpusStats()
  }

  /// How many lists have it as the name of a person, a place or a thing.
  package func witnesses(ofName word: UInt32) -> Int { Int(names?[word: word] ?? 0) }

  /// Learned weights, refused unless they were trained on exactly the features that the caller has.
  package func weights(_ name: TableName, features: [String], size: Int) throws(Failure)
    -> ByteTable
  {
    guard let table = tables[name.rawValue] else {
      throw Failure("The language pack \(language) has no table \(name.rawValue)")
    }
    let affixes = name == .wordModel ? morphology.features : []
    guard table.entry.features == features + affixes, table.entry.size == size else {
      throw Failure(
        "The weights in \(table.path) were trained on other features than this program has: "
          + "train them again")
    }
    return table.contents
  }
}

extension LanguagePack: IndexRecipe {
  package var indexVersion: UInt64 {
    [TableName.words, .terms].flatMap { (tables[$0.rawValue]?.entry.checksum ?? "-").utf8 }
      .reduce(0) { $0.mixed(with: $1) }
  }

  package var guessableTerms: [String] {
    (tables[TableName.terms.rawValue]?.contents.bytes.string ?? "").split(separator: "\n")
      .map(String.init)
  }

  package func costs(of list: FormList) -> [UInt8] { frequencies.costs(of: list) }

  package func isCommon(_ stem: [Letter]) -> Bool {
    frequencies.cost(of: FoldedHash.of(letters: stem)) < WordFrequencies.unlisted
  }
}
