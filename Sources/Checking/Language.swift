import Classification
import Grammar
import LanguageModels
import Lexicon
import Platform
import Suggestions
import TextModel

/// A dictionary and its pack, with each stage of the pipeline set up for them.
package final class Language: Sendable {
  package let speller: Speller
  package let pack: LanguagePack
  package let suggester: Suggester
  package let completer: Completer
  package let classifier: Classifier
  let sentenceModel: SentenceModel?
  let identifier: LanguageIdentifier
  /// Whether it has only the commonest forms to guess from, until its whole index is built.
  let isDraft: Bool

  /// The letters that inflection may change. English has an `s`; of the others we know no more.
  var endingLength: Int { pack.morphology.endings.isEmpty ? 3 : 1 }

  /// Blocks while the dictionary loads and its index is mapped or built.
  package convenience init(_ files: DictionaryFiles, packs: LanguagePacks, cacheFolder: String?)
    throws(Failure)
  {
    let pack = try packs.pack(for: files.baseLanguage)
    let index = DictionaryIndex(of: files, recipe: pack, cacheFolder: cacheFolder).load()
    try self.init(files, index: index, isDraft: false, pack: pack, among: packs)
  }

  /// Nil where the whole is ready about as soon, or cannot be loaded either.
  package static func draft(_ files: DictionaryFiles, packs: LanguagePacks, cacheFolder: String?)
    -> Language?
  {
    guard let pack = try? packs.pack(for: files.baseLanguage),
      let index = DictionaryIndex(of: files, recipe: pack, cacheFolder: cacheFolder).draft()
    else { return nil }
    return try? Language(files, index: index, isDraft: true, pack: pack, among: packs)
  }

  private init(
    _ files: DictionaryFiles, index: WordIndex, isDraft: Bool, pack: LanguagePack,
    among packs: LanguagePacks
  ) throws(Failure) {
    (self.pack, self.isDraft) = (pack, isDraft)
    identifier = LanguageIdentifier(packs)
    sentenceModel = try SentenceModel(in: pack)
    do {
      speller = try Speller(files, index: index) { word, index in
        WordEntry(word, usesVocabulary: true, pack: pack, index: index).kind == .knownTerm
      } label: { [checker = sentenceModel?.checker] in
        checker?.label(for: $0).bits ?? 0
      }
    } catch {
      throw Failure(error.description)
    }
    suggester = try Suggester(speller, pack: pack)
    completer = Completer(speller, pack: pack)
    classifier = try Classifier(suggester, loans: identifier.frequencies(of: LanguagePacks.lender))
  }
}
