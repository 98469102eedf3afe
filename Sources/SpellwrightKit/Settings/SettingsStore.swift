import JSONValue
import Lexicon
import Platform

/// Finds the settings in force for each file, from all their sources.
package struct SettingsStore: Sendable {
  /// A project's layers with their path patterns compiled, and what they have resolved to.
  private struct Stack {
    var layers: [SettingsLayer]
    var cspell: [CSpellSettings]
    var overrides: [[PathPatterns]]
    /// By which overrides match.
    var configurations: [[[Bool]]: Configuration] = [:]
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
  private var projects: [String: Project?] = [:]
  private var stacks: [Project?: Stack] = [:]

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
    if let known = projects[folder] { return known }
    let project = Project.containing(folder, workspaceFolders: workspaceFolders, files: &files)
    projects[folder] = .some(project)
    return project
  }

  package mutating func configuration(forFile path: String?) -> Configuration {
    let project = project(forFile: path)
    var stack = stacks[project] ?? makeStack(for: project)
    let matches = stack.overrides.map { $0.map { path.map($0.contains) ?? false } }
    if let known = stack.configurations[matches] { return known }
    var builder = ConfigurationBuilder(project: project, user: user, files: files)
    for (layer, matched) in zip(stack.layers, matches) { builder.add(layer, overrides: matched) }
    let configuration = builder.finish(cspell: stack.cspell)
    files = builder.files
    stack.configurations[matches] = configuration
    stacks[project] = stack
    return configuration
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
    let overrides = layers.map { layer in
      layer.overrides.map { PathPatterns($0.files, in: layer.folder ?? project?.root ?? "/") }
    }
    return Stack(layers: layers, cspell: cspell, overrides: overrides)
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
