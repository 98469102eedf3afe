import Classification
import LanguageModels
import Suggestions

/// The English word model as it stands in training, where the context model may not exist yet.
struct WordScorer {
  let extractor: FeatureExtractor
  private let network: Network

  init(_ folders: BuildFolders, replacing tables: [Table] = []) throws {
    let english = try folders.language("en", folders.store.packs(replacing: tables))
    extractor = try FeatureExtractor(english.suggester)
    network = try Network(.wordModel, in: english.pack, features: WordFeatures.Name.names)
  }

  func score(_ typed: TypedWord, _ stats: CorpusStats) -> TypoScore {
    TypoScore(extractor.features(of: typed, stats: stats), by: network)
  }
}
