import JSONValue
import Platform
import Syntax

/// A layer's own settings, or one of its overrides, with the files that they name read and their
/// patterns compiled. All the configurations that it is part of share it.
final class SettingsFragment: Sendable {
  /// With absolute paths.
  let settings: SettingValues
  let settingsWithoutWords: SettingValues
  let lists: [ListedWords]
  let inlineWords: ListedWords?
  let ignoredPaths: PathPatterns
  let ignoredPatterns: [Pattern]
  let problems: [Problem]
  let isImported: Bool
  /// Nil if a run with no paths reads all files.
  let defaultFiles: PathPatterns?
  /// With a group for each of `fileTypes`.
  private let typedPaths: PathPatterns
  private let fileTypes: [FileType?]
  private let isTrusted: Bool

  init(
    _ written: SettingValues, of layer: SettingsLayer, problems earlier: [Problem] = [],
    project: Project?, user: UserFolders, files: inout SourceFiles
  ) {
    var problems = earlier
    func report(_ failure: Failure) {
      problems.append(
        layer.imported == nil ? Problem(failure) : Problem(unhonored: failure.description))
    }
    func attempt<Value>(_ body: () throws(Failure) -> Value) -> Value? {
      do {
        return try body()
      } catch {
        report(error)
        return nil
      }
    }
    func paths(_ setting: Setting) -> [String] {
      let ownFolder = layer.source == user.settingsFile ? user.configuration : nil
      let folder = ownFolder ?? layer.folder ?? project?.root ?? Path.currentFolder
      return written.strings(setting).map { path in
        let home = path.hasPrefix("~/") ? user.home : nil
        return Path.absolute(home.map { $0 + path.dropFirst() } ?? path, from: folder)
      }
    }
    let confinement = layer.isTrusted ? nil : layer.imported?.origin.project ?? project
    isImported = layer.imported != nil
    defaultFiles = layer.imported.flatMap {
      $0.defaultFiles.isEmpty ? nil : PathPatterns($0.defaultFiles, in: $0.patternRoot)
    }

    lists = paths(.wordLists).compactMap { path in
      attempt { () throws(Failure) in
        try confinement?.requireInside(path)
        return try files.words(at: path)
      }
    }
    let dictionaryFolders = paths(.dictionaryPaths).filter { folder in
      attempt { () throws(Failure) in try confinement?.requireAllInside(folder) } != nil
    }
    ignoredPaths = PathPatterns(
      written.strings(.ignorePaths), in: layer.folder ?? project?.root ?? "/")
    for failure in ignoredPaths.failures { report(Failure("\(layer.source): \(failure)")) }
    let typed = written[.fileTypes].members ?? []
    typedPaths = PathPatterns(
      groups: typed.map { [$0.key] }, in: layer.folder ?? project?.root ?? "/")
    (fileTypes, isTrusted) = (typed.map { $0.value.string.flatMap(FileType.init) }, layer.isTrusted)
    ignoredPatterns = written.strings(.ignorePatterns).compactMap { source in
      attempt { () throws(Failure) in
        do throws(Failure) {
          return try Pattern(written: source)
        } catch {
          throw Failure("\(layer.source): \(error)")
        }
      }
    }
    let (accepted, flagged) = (written.strings(.words).map(\.trimmed), written.strings(.flagWords))
    inlineWords =
      accepted.isEmpty && flagged.isEmpty ? nil : ListedWords(accepted: accepted, flagged: flagged)

    var resolved = written
    resolved.values[.wordLists] = JSON(paths(.wordLists))
    resolved.values[.dictionaryPaths] = JSON(dictionaryFolders)
    settings = resolved
    for setting in [Setting.words, .flagWords, .ignorePaths] { resolved.values[setting] = nil }
    settingsWithoutWords = resolved
    self.problems = problems
  }

  /// A list of learned words, which no setting names.
  init(learned list: Result<ListedWords, Failure>) {
    (settings, settingsWithoutWords, inlineWords) = (SettingValues(), SettingValues(), nil)
    (ignoredPaths, ignoredPatterns) = (PathPatterns([], in: "/"), [])
    (typedPaths, fileTypes, isTrusted) = (ignoredPaths, [], false)
    (isImported, defaultFiles) = (false, nil)
    switch list {
    case .success(let words): (lists, problems) = ([words], [])
    case .failure(let error): (lists, problems) = ([], [Problem(error)])
    }
  }

  func fileType(of path: String) -> (type: FileType, isTrusted: Bool)? {
    typedPaths.groups(containing: path).last.flatMap { fileTypes[$0] }.map { ($0, isTrusted) }
  }
}
