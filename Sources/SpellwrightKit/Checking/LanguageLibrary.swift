import Correction
import Dispatch
import Lexicon
import Platform

/// Loads languages in the background, each once in a process.
package final class LanguageLibrary: Sendable {
  private struct Request: Hashable {
    var code: String
    var folders: [String]
    var projectBoundary: String?
  }

  private final class Loading: Sendable {
    let group = DispatchGroup()
    let result = Locked<Result<Language, DictionaryError>?>(nil)
  }

  private static let loadings = Locked<[DictionaryFiles: Loading]>([:])

  private let cacheFolder: String?
  private let found = Locked<[Request: DictionaryFiles]>([:])
  private let didLoad: @Sendable () -> Void

  /// `didLoad` is called, on any thread, when a language that someone did not wait for is ready.
  init(cacheFolder: String?, didLoad: @escaping @Sendable () -> Void) {
    self.cacheFolder = cacheFolder
    self.didLoad = didLoad
  }

  /// Nil if some are still loading and the caller does not wait.
  func languages(_ codes: [String], under configuration: Configuration, waits: Bool) -> LanguageSet?
  {
    let folders = configuration.settings.strings(.dictionaryPaths)
    let boundary = folders.isEmpty ? nil : configuration.project?.boundary
    var set = LanguageSet()
    var loadings: [(DictionaryFiles, Loading)] = []
    for code in codes {
      do {
        let files = try files(for: Request(code: code, folders: folders, projectBoundary: boundary))
        if !loadings.contains(where: { $0.0 == files }) { loadings.append((files, loading(files))) }
      } catch {
        set.problems.append(Problem(error.description))
      }
    }
    for (_, loading) in loadings {
      if waits { loading.group.wait() }
      switch loading.result.withLock({ $0 }) {
      case .success(let language): set.languages.append(language)
      case .failure(let error): set.problems.append(Problem(error.description))
      case nil: return nil
      }
    }
    return set
  }

  private func files(for request: Request) throws(DictionaryError) -> DictionaryFiles {
    if let known = found.withLock({ $0[request] }) { return known }
    var files = try DictionaryFiles.find(request.code, in: request.folders)
    if let boundary = request.projectBoundary {
      files.isTrusted = !request.folders.contains { folder in
        Path.relative(files.basePath, to: folder) != nil
          && (Path.relative(folder, to: boundary) != nil
            || Path.relative(Path.destination(of: folder), to: Path.destination(of: boundary))
              != nil)
      }
    }
    found.withLock { $0[request] = files }
    return files
  }

  private func loading(_ files: DictionaryFiles) -> Loading {
    Self.loadings.withLock { loadings in
      if let known = loadings[files] { return known }
      let loading = Loading()
      loadings[files] = loading
      loading.group.enter()
      startThread { [cacheFolder, didLoad] in
        let result = Self.load(files, cacheFolder: cacheFolder)
        loading.result.withLock { $0 = result }
        loading.group.leave()
        didLoad()
      }
      return loading
    }
  }

  /// Hunspell and the index load side by side.
  private static func load(
    _ files: DictionaryFiles, cacheFolder: String?
  ) -> Result<Language, DictionaryError> {
    let group = DispatchGroup()
    let corrector = Locked<Corrector?>(nil)
    group.enter()
    startThread {
      let loaded = Corrector(files, cacheFolder: cacheFolder)
      corrector.withLock { $0 = loaded }
      group.leave()
    }
    return Result { () throws(DictionaryError) in try HunspellDictionary.load(files) }.map {
      group.wait()
      return Language($0, corrector.withLock { $0! })
    }
  }
}
