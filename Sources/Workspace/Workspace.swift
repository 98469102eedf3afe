import Checking
import Configuration
import LanguageModels
import Platform

package let productVersion = "0.1.0"

/// One user's settings, word lists and languages, from which checks are made. Safe from any thread.
///
/// The language server, the command line and the library each hold one.
package final class Workspace: Sendable {
  package let languages: LanguageLibrary
  private let store: Locked<SettingsStore>

  /// `didLoadLanguage` is called, on any thread, when a check that was waiting can go on.
  package init(
    user: UserFolders, packs: LanguagePacks = .embedded(),
    didLoadLanguage: (@Sendable () -> Void)? = nil
  ) {
    languages = LanguageLibrary(packs, cacheFolder: user.cache, didLoad: didLoadLanguage)
    store = Locked(SettingsStore(user: user))
  }

  package func withSettings<Result: Sendable>(_ body: (inout SettingsStore) -> Result) -> Result {
    store.withLock(body)
  }

  package func configuration(forFile path: String?) -> Configuration {
    withSettings { $0.configuration(forFile: path) }
  }

  package func configuration(forFolder folder: String) -> Configuration {
    withSettings { $0.configuration(forFolder: folder) }
  }

  /// Starts to load its languages, and returns at once.
  package func prepare(_ configuration: Configuration) {
    _ = languages.languages(configuration.languages, under: configuration, waits: false)
  }

  package func makeChecker(for document: Document, options: CheckOptions) -> IncrementalChecker {
    IncrementalChecker(
      document, configuration: configuration(forFile: document.path), options: options,
      languages: languages)
  }

  /// Blocks until all of it is checked.
  package func check(_ document: Document, options: CheckOptions) -> CheckedDocument {
    var checker = makeChecker(for: document, options: options)
    checker.check()
    return checker.result
  }
}
