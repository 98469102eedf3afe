import JSONValue
import Platform

/// Finds the settings in force for each file, from all their sources.
package struct SettingsStore: Sendable {
  /// A project's layers with their path patterns compiled, and what they have resolved to.
  private struct Stack {
    var layers: [SettingsLayer]
    var imported: [ImportedSettings]
    /// For each layer, with a group for each override.
    var overriddenFiles: [PathPatterns]
    var fragments: [FragmentKey: SettingsFragment] = [:]
    /// By the overrides that match.
    var configurations: [[FragmentKey]: Configuration] = [:]
  }

  private struct FragmentKey: Hashable {
    var layer: Int
    var override: Int?
  }

  package let user: UserFolders
  package var workspaceFolders: [String] = [] { didSet { forget() } }
  /// Changes whenever settings may have.
  package private(set) var generation = 0

  private var editor: SettingsLayer?
  private var lastGood: [String: SettingsLayer] = [:]
  private var files = SourceFiles()
  private var projects: [ExactPath: Project?] = [:]
  /// By the project's root.
  private var stacks: [ExactPath?: Stack] = [:]

  package init(user: UserFolders) { self.user = user }

  /// Changes whenever `watchedPaths` may have.
  package var watchStamp: [Int] { [generation, files.count] }
  package var watchedPaths: [String] { files.watchedPaths }

  package mutating func setEditorSettings(_ json: JSON, source: String = "editor settings") {
    let layer = SettingsLayer(json, source: source, folder: nil, isTrusted: true)
    editor = layer.orLastGood(&lastGood[source])
    // Turning a typing trait off must work whatever else is wrong.
    editor?.settings.values.merge(layer.settings.values.filter(\.key.isTypingTrait)) { $1 }
    forget()
  }

  /// Takes up whatever has changed on disk.
  package mutating func refresh() {
    if files.haveChanged { forget() }
  }

  /// The next question reads all files again.
  package mutating func forget() {
    (files, projects, stacks) = (SourceFiles(), [:], [:])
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

  package mutating func configuration(forFile path: String?) -> Configuration {
    configuration(in: project(forFile: path)) { path.map($0.groups(containing:)) ?? [] }
  }

  /// What holds for the files in `folder`, whatever their names.
  package mutating func configuration(forFolder folder: String) -> Configuration {
    configuration(in: project(forFolder: folder)) { $0.groups(containingFilesIn: folder) }
  }

  private mutating func configuration(
    in project: Project?, matchingOverrides: (PathPatterns) -> [Int]
  ) -> Configuration {
    let root = project.map { ExactPath($0.root) }
    // Taken out, so that adding to it copies nothing.
    var stack = stacks.removeValue(forKey: root) ?? makeStack(for: project)
    defer { stacks[root] = stack }
    let keys = stack.layers.indices.flatMap { layer in
      let matches = matchingOverrides(stack.overriddenFiles[layer])
      return ([nil] + matches).map { FragmentKey(layer: layer, override: $0) }
    }
    if let known = stack.configurations[keys] { return known }
    var fragments = keys.map { fragment($0, in: &stack, of: project) }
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
    let configuration = Configuration(
      fragments, learned: learned, project: project, sources: stack.layers.map(\.source),
      imported: stack.imported, userPrefersBritish: user.prefersBritish)
    stack.configurations[keys] = configuration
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

  private mutating func makeStack(for project: Project?) -> Stack {
    var layers: [SettingsLayer] = []
    var imported: [ImportedSettings] = []
    if let path = user.settingsFile, files.exists(path) { layers.append(layer(at: path, in: nil)) }
    if let editor { layers.append(editor) }
    if let project, let path = project.settingsFile {
      imported = project.otherTool?.importer.read(path, in: project, files: &files) ?? []
      layers +=
        project.otherTool == nil ? [layer(at: path, in: project)] : imported.map { layer(from: $0) }
    }
    let overriddenFiles = layers.map {
      PathPatterns(groups: $0.overrides.map(\.files), in: $0.folder ?? project?.root ?? "/")
    }
    return Stack(layers: layers, imported: imported, overriddenFiles: overriddenFiles)
  }

  /// `project` is nil for the user's own file.
  private mutating func layer(at path: String, in project: Project?) -> SettingsLayer {
    let json = Result { () throws(Failure) in try files.settings(at: path, confinedTo: project) }
    var layer = SettingsLayer(
      (try? json.get()) ?? .null, source: path, folder: project?.root, isTrusted: project == nil)
    if case .failure(let error) = json { layer.problems = [Problem(error)] }
    return layer.orLastGood(&lastGood[path])
  }

  private mutating func layer(from file: ImportedSettings) -> SettingsLayer {
    var layer = SettingsLayer(
      file.settings, source: file.path, folder: file.patternRoot, isTrusted: false)
    if let problem = file.problem { layer.problems = [problem] }
    return layer.orLastGood(&lastGood[file.path])
  }
}
