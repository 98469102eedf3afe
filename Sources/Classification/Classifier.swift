import LanguageModels
import Lexicon
import Platform
import Suggestions
import TextModel

/// Gathers the features of rejected words in one language, and puts them before `Decision`. Safe
/// from any thread.
package final class Classifier: Sendable {
  private struct SlipModel {
    let extractor: FeatureExtractor
    let word: Network
    let context: ContextModel
  }

  /// All that a `TypoScore` depends on.
  private struct ScoreInput: Hashable {
    var word: String
    var usesVocabulary: Bool
    var depth: SearchDepth
  }

  private let pack: LanguagePack
  private let index: WordIndex
  private let suggester: Suggester
  private let loans: WordFrequencies?
  private let model: SlipModel?
  /// For a language without a model of its own.
  private let generalModel: GeneralModel?
  /// A score takes a search. This holds the distinct rejected words of a million lines of code.
  private let scores = Memo<ScoreInput, TypoScore>(capacity: 20_000)
  private let generalFeatures = Memo<ScoreInput, GeneralFeatures>(capacity: 10_000)

  /// `loans` are the words of the language that all others borrow from.
  package init(_ suggester: Suggester, loans: WordFrequencies?) throws(Failure) {
    (self.suggester, self.loans) = (suggester, loans)
    (pack, index) = (suggester.pack, suggester.speller.index)
    guard pack.hasSlipModel else {
      model = nil
      generalModel = pack.has(.generalModel) ? try GeneralModel(pack) : nil
      return
    }
    generalModel = nil
    let extractor = try FeatureExtractor(suggester)
    model = SlipModel(
      extractor: extractor,
      word: try Network(.wordModel, in: pack, features: WordFeatures.Name.names),
      context: ContextModel(
        network: try Network(.contextModel, in: pack, features: ContextModel.Name.names),
        bigrams: extractor.bigrams))
  }

  package func entry(for word: String, usesVocabulary: Bool) -> WordEntry {
    WordEntry(word, usesVocabulary: usesVocabulary, pack: pack, index: index)
  }

  /// - Complexity: Some ten microseconds for a new word, and under one after that.
  package func classify(_ word: String, in context: ContextFeatures, usesVocabulary: Bool)
    -> WordClass
  {
    let entry = entry(for: word, usesVocabulary: usesVocabulary)
    var evidence = Decision.Evidence.none
    if let model, let depth = Decision.searchDepth(for: entry, in: context) {
      let score = score(of: entry, usesVocabulary: usesVocabulary, depth: depth, by: model)
      evidence = .own(score, model.context)
    } else if let generalModel, entry.kind == .unlisted {
      evidence = .general(generalFeatures(of: entry, usesVocabulary: usesVocabulary), generalModel)
    }
    return Decision.classify(entry, in: context, given: evidence)
  }

  package func generalFeatures(of entry: WordEntry, usesVocabulary: Bool) -> GeneralFeatures {
    let input = ScoreInput(word: entry.base, usesVocabulary: usesVocabulary, depth: .deep)
    return generalFeatures.output(for: input) {
      GeneralFeatures(entry, suggester: suggester, loans: usesVocabulary ? loans : nil)
    }
  }

  /// The likeliest word behind it, if `classify` will ask whether the file has that.
  package func nearestWord(to word: String, usesVocabulary: Bool) -> String? {
    guard generalModel != nil || word.startsWithCapital else { return nil }
    let entry = entry(for: word, usesVocabulary: usesVocabulary)
    guard entry.kind == .unlisted else { return nil }
    if generalModel != nil {
      return generalFeatures(of: entry, usesVocabulary: usesVocabulary).nearestWord
    }
    guard entry.isListedName,
      pack.witnesses(ofName: FoldedHash.of(entry.base)) < Thresholds.wellKnownNameWitnesses
    else { return nil }
    let limits = Search.Limits.bestOnly(
      mostEdits: 1, ceiling: Thresholds.shallowCeiling, mostVisits: Thresholds.mostVisits)
    let nearest = suggester.nearestForm(
      to: TypedWord(entry.base), usesVocabulary: usesVocabulary, limits: limits)
    return nearest.flatMap { $0.wordCost > Thresholds.tellingWordCost ? $0.spelling : nil }
  }

  /// By the general model: whether it can be nothing but a slip of one edit.
  package func isPlainSlip(_ word: String, in context: ContextFeatures) -> Bool {
    let entry = entry(for: word, usesVocabulary: true)
    guard let generalModel, entry.kind == .unlisted else { return false }
    let features = generalFeatures(of: entry, usesVocabulary: true)
    // Where two words are as near, the rarer was meant more often than its frequency says.
    func hasRival() -> Bool {
      let near = suggester.candidates(for: TypedWord(word), usesVocabulary: false, limits: .oneEdit)
      let least = near.first?.cost ?? 0
      return near.count {
        $0.origin != .split && $0.cost < least + Thresholds.Rewriting.General.rivalMargin
      } > 1
    }
    return features.isOnePlainSlip && !hasRival()
      && generalModel.logOdds(of: features, in: context)
        >= Thresholds.Rewriting.General.leastLogOdds
  }

  /// Whether it is a mistake even where nothing says that the text is prose, or in this language.
  package func isSureTypo(_ word: String, usesVocabulary: Bool) -> Bool {
    let entry = entry(for: word, usesVocabulary: usesVocabulary)
    guard entry.kind == .unlisted else { return false }
    guard let model else { return isPlainSlip(word, in: ContextFeatures()) }
    if entry.stats.label == .commonTypo { return true }
    guard !entry.isUsedElsewhere, entry.length >= Thresholds.Sure.shortest else { return false }
    let score = score(of: entry, usesVocabulary: usesVocabulary, depth: .shallow, by: model)
    return score.logOdds >= Thresholds.Sure.leastLogOdds && !score.nearestIsName
      && !score.addsLetterAtEdge
  }

  /// That the string is a slip, wherever it stands. Nil where no model weighs it.
  package func logOddsOfSlip(_ word: String, usesVocabulary: Bool) -> Double? {
    let entry = entry(for: word, usesVocabulary: usesVocabulary)
    guard let model, entry.kind == .unlisted else { return nil }
    return Double(score(of: entry, usesVocabulary: usesVocabulary, depth: .deep, by: model).logOdds)
  }

  private func score(
    of entry: WordEntry, usesVocabulary: Bool, depth: SearchDepth, by model: SlipModel
  ) -> TypoScore {
    scores.output(for: ScoreInput(word: entry.base, usesVocabulary: usesVocabulary, depth: depth)) {
      let features = model.extractor.features(
        of: TypedWord(entry.base), stats: entry.stats, usesVocabulary: usesVocabulary, depth: depth)
      return TypoScore(features, by: model.word)
    }
  }
}
