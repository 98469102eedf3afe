import JSONValue
import Lexicon
import Platform

/// Finds the settings in force for each file, from all their sources.
package struct SettingsStore: Sendable {
  /// A project's layers with their path patterns compiled, and what they have resolved to.
  private struct Stack {
    var layers: [SettingsLayer]
    /// For each layer, with a group for each override.
    var overriddenFiles: [PathPatterns]
    var fragments: [FragmentKey: SettingsFragment] = [:]
    /// By the layers and overrides that match, and those of them that are in force.
    var configurations: [[[FragmentKey]]: Configuration] = [:]
  }

  private struct FragmentKey: Hashable {
    var layer: Int
    var override: Int?
  }

  package static let editorSource = "editor settings"

  package let user: UserFolders
  package var workspaceFolders: [String] = [] { didSet { forget() } }
  /// False to take the project as having no baseline.
  package var usesBaseline = true { didSet { forget() } }
  /// Whether a change to a dictionary of the settings counts as one to them.
  package var watchesDictionaries = false
  /// Changes whenever settings may have.
  package private(set) var generation = 0

  private var editor: EditorLayers?
  /// What stands in for `editor`, by a folder's path or a document's URI.
  private var scopedEditors: [String: EditorLayers] = [:]
  private var lastGoodByScope: [String: SettingsLayer] = [:]
  private var lastGood: [String: SettingsLayer] = [:]
  private var files = SourceFiles()
  private var projects: [ExactPath: Project?] = [:]
  /// By the project's root, the files of other tools, and the scope of the editor's settings.
  private var stacks: [[ExactPath]: Stack] = [:]

  /// By folder, where no override or other tool's file can set one of its files apart.
  private var uniformConfigurations: [ExactPath: Configuration] = [:]

  package init(user: UserFolders) { self.user = user }

  /// Changes whenever `watchedPaths` may have.
  package var watchStamp: [Int] { [generation, files.count] }
  package var watchedPaths: [String] { files.watchedPaths }

  package mutating func setEditorSettings(_ json: JSON, source: String = editorSource) {
    editor = EditorLayers(json, source: source, lastGood: &lastGood[source])
    forget()
  }

  /// Each holds in place of the editor's settings, below a folder's path or for a document's URI.
  package mutating func setScopedEditorSettings(_ scopes: [String: JSON]) {
    lastGoodByScope = lastGoodByScope.filter { scopes[$0.key] != nil }
    scopedEditors = [:]
    for (scope, json) in scopes {
      scopedEditors[scope] = EditorLayers(
        json, source: Self.editorSource, lastGood: &lastGoodByScope[scope])
    }
    forget()
  }

  /// Takes up whatever has changed on disk.
  package mutating func refresh() {
    if files.haveChanged { forget() }
  }

  /// The next question reads all files again.
  package mutating func forget() {
    (files, projects, stacks, uniformConfigurations) = (SourceFiles(), [:], [:], [:])
    generation += 1
  }

  /// A document with no path belongs to the first workspace folder.
  package mutating func project(forFile path: String?) -> Project? {
    (path.flatMap(Path.parent) ?? workspaceFolders.first).flatMap { project(forFolder: $0) }
  }

  package mutating func project(forFolder folder: String) -> Project? {
    if let known = projects[ExactPath(folder)] { return known }
    let project = Project.containing(folder, workspaceFolders: workspaceFolders, files: &files)
    projects[ExactPath(folder)] = .some(project)
    return project
  }

  package mutating func configuration(forFile path: String?, uri: String? = nil) -> Configuration {
    let folder = scopedEditors.isEmpty ? path.flatMap(Path.parent).map(ExactPath.init) : nil
    if let folder, let known = uniformConfigurations[folder] { return known }
    let project = project(forFile: path)
    var isUniform = project?.otherToolFiles.isEmpty ?? true
    let found = configuration(in: project, of: path, scope: editorScope(of: path, uri: uri)) {
      isUniform = isUniform && $0.isEmpty
      return path.map($0.groups(containing:)) ?? []
    }
    if let folder, isUniform { uniformConfigurations[folder] = found }
    return found
  }

  /// What holds for the files in `folder`, whatever their names.
  package mutating func configuration(forFolder folder: String) -> Configuration {
    configuration(in: project(forFolder: folder), scope: editorScope(of: folder)) {
      $0.groups(containingFilesIn: folder)
    }
  }

  /// The document's own, else that of the nearest folder.
  private func editorScope(of path: String?, uri: String? = nil) -> String? {
    if let uri, scopedEditors[uri] != nil { return uri }
    guard let path, !scopedEditors.isEmpty else { return nil }
    return sequence(first: path, next: Path.parent).first { scopedEditors[$0] != nil }
  }

  private mutating func configuration(
    in project: Project?, of path: String? = nil, scope: String?,
    matchingOverrides: (PathPatterns) -> [Int]
  ) -> Configuration {
    let others = project?.otherToolFiles.map(\.path) ?? []
    let name = ([scope ?? ""] + (project.map { [$0.root] + others } ?? [])).map(ExactPath.init)
    // Taken out, so that adding to it copies nothing.
    var stack = stacks.removeValue(forKey: name) ?? makeStack(for: project, scope: scope)
    defer { stacks[name] = stack }
    let keys = stack.layers.indices.flatMap { layer in
      let matches = matchingOverrides(stack.overriddenFiles[layer])
      return ([nil] + matches).map { FragmentKey(layer: layer, override: $0) }
    }
    // The file that lists another tool's accepted typos must not be blamed for them.
    let setsAside = project?.settingsFile != nil && !others.contains { $0 == path }
    let active = keys.filter { !setsAside || stack.layers[$0.layer].imported == nil }
    if let known = stack.configurations[[keys, active]] { return known }
    let aside = keys.filter { !active.contains($0) }.map { fragment($0, in: &stack, of: project) }
    let otherTools =
      aside.isEmpty
      ? nil
      : Configuration(
        aside, learned: [:], project: project, sources: [], imported: [], otherTools: nil,
        baseline: nil, userPrefersBritish: false)
    var fragments = active.map { fragment($0, in: &stack, of: project) }
    var learned: [WordScope: ListedWords] = [:]
    for (scope, path) in [(WordScope.user, user.wordList), (.project, project?.wordList)] {
      guard let path, files.exists(path) else { continue }
      let list = Result { () throws(Failure) in
        if scope == .project { try project?.requireInside(path) }
        return try files.words(at: path)
      }
      learned[scope] = try? list.get()
      fragments.append(SettingsFragment(learned: list))
    }
    let layers = stack.layers.filter { !setsAside || $0.imported == nil }
    let configuration = Configuration(
      fragments, learned: learned, project: project, sources: layers.map(\.source),
      imported: layers.compactMap(\.imported), otherTools: otherTools,
      baseline: usesBaseline ? project.flatMap { files.baseline(of: $0) } : nil,
      userPrefersBritish: user.prefersBritish)
    for code in configuration.languages where watchesDictionaries {
      guard let found = try? DictionaryFiles.find(code, in: configuration.dictionaryPaths) else {
        continue
      }
      for ending in [".aff", ".dic"] { _ = files.exists(found.basePath + ending) }
    }
    stack.configurations[[keys, active]] = configuration
    return configuration
  }

  private mutating func fragment(_ key: FragmentKey, in stack: inout Stack, of project: Project?)
    -> SettingsFragment
  {
    if let known = stack.fragments[key] { return known }
    let layer = stack.layers[key.layer]
    let fragment = SettingsFragment(
      key.override.map { layer.overrides[$0].settings } ?? layer.settings, of: layer,
      problems: key.override == nil ? layer.problems : [], project: project, user: user,
      files: &files)
    stack.fragments[key] = fragment
    return fragment
  }

  private mutating func makeStack(for project: Project?, scope: String?) -> Stack {
    let editor = scope.flatMap { scopedEditors[$0] } ?? editor
    var layers = editor?.cSpell.map { [$0] } ?? []
    if let path = user.settingsFile, files.exists(path) { layers.append(layer(at: path, in: nil)) }
    if let editor { layers.append(editor.own) }
    for file in project?.otherToolFiles ?? [] {
      layers += file.tool.importer.read(file, files: &files).map { layer(from: $0, in: project) }
    }
    if let project, let path = project.settingsFile { layers.append(layer(at: path, in: project)) }
    let overriddenFiles = layers.map {
      PathPatterns(groups: $0.overrides.map(\.files), in: $0.folder ?? project?.root ?? "/")
    }
    return Stack(layers: layers, overriddenFiles: overriddenFiles)
  }

  /// `project` is nil for the user's own file.
  private mutating func layer(at path: String, in project: Project?) -> SettingsLayer {
    let json = Result { () throws(Failure) in try files.settings(at: path, confinedTo: project) }
    var layer = SettingsLayer(
      (try? json.get()) ?? .null, source: path, folder: project?.root, isTrusted: project == nil)
    if case .failure(let error) = json { layer.problems = [Problem(error)] }
    return layer.orLastGood(&lastGood[path])
  }

  private mutating func layer(from file: ImportedSettings, in project: Project?) -> SettingsLayer {
    var layer = SettingsLayer(
      file.settings, source: file.path, folder: file.patternRoot, isTrusted: false)
    layer.imported = file
    if let problem = file.problem { layer.problems.append(problem) }
    if !file.notUnderstood.isEmpty, project?.settingsFile == nil {
      let parts = file.notUnderstood.joined(separator: ", ")
      layer.problems.append(Problem("\(file.path): not applied: \(parts)", isError: false))
    }
    return layer.orLastGood(&lastGood["\(file.origin.tool) in \(file.path)"])
  }
}
