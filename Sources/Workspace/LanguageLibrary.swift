import Checking
import Configuration
import LanguageModels
import Lexicon
import Platform

/// Finds dictionaries, and loads their languages in the background.
package final class LanguageLibrary: LanguageSource {
  private struct Request: Hashable {
    var code: String
    var folders: [String]
    var projectBoundary: String?
  }

  private typealias Loading = LanguageLoading

  /// A language takes tens of milliseconds and megabytes, so all libraries of a process share it.
  private static let shared = Locked<
    [Loading.Ingredients: (stamps: [FileStamp?], loading: Loading)]
  >([:])

  private let packs: LanguagePacks
  private let cacheFolder: String?
  private let didLoad: (@Sendable () -> Void)?
  private let loadings = Locked<[Request: Loading]>([:])

  /// `didLoad` is called, on any thread, when a language that this library asked for is ready, or a
  /// draft of it.
  init(_ packs: LanguagePacks, cacheFolder: String?, didLoad: (@Sendable () -> Void)?) {
    (self.packs, self.cacheFolder, self.didLoad) = (packs, cacheFolder, didLoad)
  }

  package func languages(_ codes: [String], under configuration: Configuration, waits: Bool)
    -> LanguageSet?
  {
    let folders = configuration.dictionaryPaths
    let boundary = folders.isEmpty ? nil : configuration.project?.boundary
    var set = LanguageSet()
    var wanted: [Loading] = []
    for code in codes {
      do {
        let loading = try loading(Request(code: code, folders: folders, projectBoundary: boundary))
        if !wanted.contains(where: { $0 === loading }) { wanted.append(loading) }
      } catch {
        let isOptional =
          configuration.areLanguagesImported && configuration.languages.contains(code)
        set.problems.append(
          isOptional ? Problem(unhonored: error.description) : Problem(error.description))
      }
    }
    for loading in wanted {
      switch waits ? loading.whole.wait() : loading.bestSoFar {
      case .success(let language):
        set.languages.append(language)
        if codes.contains(where: { $0.lowercased() == language.pack.language }) {
          set.national = set.national ?? language.pack.national
        }
      case .failure(let error): set.problems.append(Problem(error))
      case nil: return nil
      }
    }
    return set
  }

  /// Each language is looked for anew when it is next asked for, and loaded if its files have changed.
  package func forget() { loadings.withLock { $0 = [:] } }

  /// Suspends until all that it was asked for have loaded, or the task is cancelled.
  package func finishLoading() async {
    for loading in loadings.withLock(\.values) {
      let (stream, end) = AsyncStream<Never>.makeStream()
      loading.whole.whenDone { end.finish() }
      for await _ in stream {}
    }
  }

  private func loading(_ request: Request) throws(DictionaryError) -> Loading {
    if let known = loadings.withLock({ $0[request] }) { return known }
    let files = try Self.files(for: request)
    let ingredients = Loading.Ingredients(
      files: files, packs: packs, cacheFolder: cacheFolder, isForEditor: didLoad != nil)
    let stamps = files.stamps
    let loading = Self.shared.withLock { shared in
      let loading =
        shared[ingredients].flatMap { $0.stamps == stamps ? $0.loading : nil }
        ?? Loading(ingredients)
      shared[ingredients] = (stamps, loading)
      return loading
    }
    loadings.withLock { $0[request] = loading }
    if let didLoad { loading.observe(with: didLoad) }
    return loading
  }

  private static func files(for request: Request) throws(DictionaryError) -> DictionaryFiles {
    var files = try DictionaryFiles.find(request.code, in: request.folders)
    if let boundary = request.projectBoundary {
      files.isTrusted = !request.folders.contains { folder in
        Path.relative(files.basePath, to: folder) != nil
          && (Path.relative(folder, to: boundary) != nil
            || Path.relative(Path.destination(of: folder), to: Path.destination(of: boundary))
              != nil)
      }
    }
    return files
  }
}
