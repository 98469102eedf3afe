import JSONValue
import Lexicon
import Platform

/// Finds the settings in force for each file, from all their sources.
package struct SettingsStore: Sendable {
  /// A project's layers with their path patterns compiled, and what they have resolved to.
  private struct Stack {
    var layers: [SettingsLayer]
    var cspell: [CSpellSettings]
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

  /// More than any real chain of cspell imports.
  private static let importLimit = 64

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

  init(user: UserFolders) { self.user = user }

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

  mutating func forget() {
    (files, projects, stacks) = (SourceFiles(), [:], [:])
    generation += 1
  }

  /// A document with no path belongs to the first workspace folder.
  package mutating func project(forFile path: String?) -> Project? {
    guard let folder = path.flatMap(Path.parent) ?? workspaceFolders.first else { return nil }
    if let known = projects[ExactPath(folder)] { return known }
    let project = Project.containing(folder, workspaceFolders: workspaceFolders, files: &files)
    projects[ExactPath(folder)] = .some(project)
    return project
  }

  package mutating func configuration(forFile path: String?) -> Configuration {
    let project = project(forFile: path)
    let root = project.map { ExactPath($0.root) }
    // Taken out, so that adding to it copies nothing.
    var stack = stacks.removeValue(forKey: root) ?? makeStack(for: project)
    defer { stacks[root] = stack }
    let keys = stack.layers.indices.flatMap { layer in
      let matches = path.map { stack.overriddenFiles[layer].groups(containing: $0) } ?? []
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
      cspell: stack.cspell)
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
    var cspell: [CSpellSettings] = []
    if let path = user.settingsFile, files.exists(path) {
      layers.append(layer(at: path, in: nil, folder: nil) { $0 })
    }
    if let editor { layers.append(editor) }
    if let project, let path = project.settingsFile {
      var seen: Set<String> = []
      layers +=
        project.usesCSpell
        ? cspellLayers(at: path, in: project, found: &cspell, seen: &seen)
        : [layer(at: path, in: project, folder: project.root) { $0 }]
    }
    let overriddenFiles = layers.map {
      PathPatterns(groups: $0.overrides.map(\.files), in: $0.folder ?? project?.root ?? "/")
    }
    return Stack(layers: layers, cspell: cspell, overriddenFiles: overriddenFiles)
  }

  /// `project` is nil for the user's own file.
  private mutating func layer(
    at path: String, in project: Project?, folder: String?, translate: (JSON) -> JSON
  ) -> SettingsLayer {
    var layer: SettingsLayer
    do {
      let json = translate(try read(path, in: project))
      layer = SettingsLayer(json, source: path, folder: folder, isTrusted: project == nil)
    } catch {
      layer = SettingsLayer(.null, source: path, folder: folder, isTrusted: project == nil)
      layer.problems = [Problem(error)]
    }
    return layer.orLastGood(&lastGood[path])
  }

  private mutating func read(_ path: String, in project: Project?) throws(Failure) -> JSON {
    _ = files.exists(path)
    try project?.requireInside(path)
    return try files.settings(at: path)
  }

  /// The file's imports, each once, and then the file.
  private mutating func cspellLayers(
    at path: String, in project: Project, found: inout [CSpellSettings], seen: inout Set<String>
  ) -> [SettingsLayer] {
    guard seen.insert(Path.destination(of: path)).inserted else { return [] }
    let isUnread = CSpellSettings.unreadEndings.contains { path.hasSuffix("." + $0) }
    guard !isUnread, seen.count <= Self.importLimit else {
      var layer = SettingsLayer(.null, source: path, folder: nil, isTrusted: false)
      let reason = isUnread ? "only JSON and YAML settings are read" : "too many imports"
      layer.problems = [Problem("\(path) is not used: \(reason)", isError: !isUnread)]
      return [layer]
    }
    let json = CSpellSettings.section(of: (try? read(path, in: project)) ?? .null, at: path)
    var layers: [SettingsLayer] = []
    for name in CSpellSettings.imports(in: json) where CSpellSettings.isFile(name) {
      let imported = Path.absolute(name, from: Path.parent(of: path) ?? "/")
      // Without a leading dot, a name that is no file here is a package.
      guard name.hasPrefix(".") || name.hasPrefix("/") || files.exists(imported) else { continue }
      layers += cspellLayers(at: imported, in: project, found: &found, seen: &seen)
    }
    let settings = CSpellSettings(json, path: path, inheriting: found.last?.definitions ?? [:])
    found.append(settings)
    return layers + [
      layer(at: path, in: project, folder: settings.patternRoot) { _ in settings.settings }
    ]
  }
}
