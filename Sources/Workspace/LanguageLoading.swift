import Checking
import LanguageModels
import Lexicon
import Platform

/// One language, which loads in the background.
final class LanguageLoading: Sendable {
  /// All that it is made from.
  struct Ingredients: Hashable {
    var files: DictionaryFiles
    var packs: LanguagePacks
    var cacheFolder: String?
    /// No later keystroke should wait for Hunspell, so that loads beside the first check. And while a
    /// large index is built, a draft stands in. Other callers must get the same findings in every run.
    var isForEditor: Bool
  }

  let whole: Background<Result<Language, Failure>>
  /// Nil once the whole is there, which frees its memory.
  private let draft: Locked<Background<Language?>?>

  init(_ ingredients: Ingredients) {
    let (files, packs, cache) = (ingredients.files, ingredients.packs, ingredients.cacheFolder)
    whole = Background {
      Result { () throws(Failure) in
        let language = try Language(files, packs: packs, cacheFolder: cache)
        if ingredients.isForEditor { startThread { language.speller.loadHunspell() } }
        return language
      }
    }
    draft = Locked(
      ingredients.isForEditor
        ? Background { Language.draft(files, packs: packs, cacheFolder: cache) } : nil)
    whole.whenDone { [draft] in draft.withLock { $0 = nil } }
  }

  /// Nil while there is nothing yet.
  var bestSoFar: Result<Language, Failure>? {
    let drafted = draft.withLock { $0 }?.value ?? nil
    return whole.value ?? drafted.map(Result.success)
  }

  /// Calls `observer`, on any thread, whenever `bestSoFar` may have changed.
  func observe(with observer: @escaping @Sendable () -> Void) {
    draft.withLock { $0 }?.whenDone(observer)
    whole.whenDone(observer)
  }
}
