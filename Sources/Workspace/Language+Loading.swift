import Checking
import Classification
import LanguageModels
import Lexicon
import Platform

extension Language {
  /// Blocks while the dictionary loads and its index is mapped or built.
  package static func load(_ files: DictionaryFiles, packs: LanguagePacks, cacheFolder: String?)
    throws(Failure) -> Language
  {
    let pack = try packs.pack(for: files.baseLanguage)
    let identifier = try LanguageIdentifier(packs)
    let speller: Speller
    do {
      speller = try Speller(files, cacheFolder: cacheFolder, recipe: pack) { word, index in
        WordEntry(word, usesVocabulary: true, pack: pack, index: index).kind == .knownTerm
      }
    } catch {
      throw Failure(error.description)
    }
    return try Language(speller, pack: pack, identifier: identifier)
  }
}
