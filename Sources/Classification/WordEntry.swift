import LanguageModels
import Lexicon
import Suggestions
import TextModel

/// What a pack's lists say about a word that the dictionary rejects. It takes a few look-ups, and
/// no search.
package struct WordEntry: Sendable {
  package enum Kind: Sendable {
    case knownTerm
    /// Such as `colour` under `en_US`.
    case otherSpelling
    /// Such as "monday" or "linux": programmers write them so, but prose should not.
    case lowerCaseName
    /// With packs that have no model at all, as in training.
    case unmodelled
    case tooLong
    /// For the models to weigh.
    case unlisted
  }

  package let kind: Kind
  package let stats: CorpusStats
  /// The word without an ending such as `'s`.
  let base: String
  let length: Int
  let casing: TypedWord.Casing
  /// Whether it has a capital, and people or places are so named.
  package let isListedName: Bool

  package init(_ word: String, usesVocabulary: Bool, pack: LanguagePack, index: WordIndex) {
    let uninflected = pack.morphology.base(ofInflected: word)
    base = uninflected ?? word
    let (hash, typed) = (FoldedHash.of(base), TypedWord(base))
    let found = pack.stats(of: hash)
    stats = usesVocabulary || found.label == .commonTypo ? found : CorpusStats()
    (length, casing) = (typed.letters.count, typed.casing)
    isListedName =
      usesVocabulary && casing == .capitalized && stats.label != .commonTypo
      && pack.witnesses(ofName: hash) > 0
    if word.utf8.count > Speller.wordLengthLimit {
      kind = .tooLong
    } else if !pack.hasSlipModel {
      let isWidespread = stats.proseLevel >= Thresholds.levelKnownInAnyLanguage
      let other = pack.has(.generalModel) ? Kind.unlisted : .unmodelled
      let isTerm =
        stats.label == .term && isWidespread && !index.graph.hasCommonAccented(typed.letters[...])
      kind = isTerm ? .knownTerm : other
    } else if pack.regional?.contains(hash) == true {
      kind = .otherSpelling
    } else if stats.label == .term {
      let isName = index.graph.ending(of: typed.letters, roles: .word)?.capitals == 1
      kind = casing == .lower && isName ? .lowerCaseName : .knownTerm
    } else if usesVocabulary, uninflected != nil,
      index.graph.ending(of: typed.letters, roles: .wordOrTerm) != nil
    {
      kind = .knownTerm
    } else if usesVocabulary, stats.label != .commonTypo, index.graph.isElided(typed.letters) {
      kind = .knownTerm
    } else {
      kind = .unlisted
    }
  }

  /// Whether other projects use it, or a list has it as a word or as a doubtful typo.
  package var isUsedElsewhere: Bool { kind != .unlisted || isListedName || stats != CorpusStats() }
}
