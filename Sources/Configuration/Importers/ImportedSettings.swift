import JSONValue
import Platform

/// One settings file of another tool, in our terms.
package struct ImportedSettings: Sendable {
  package let path: String
  package let origin: OtherToolFile
  /// What its path patterns start from.
  var patternRoot: String
  /// As our own file would have them, with absolute `wordLists`.
  var settings: JSON = [:]
  /// Patterns for the only files that a run with no paths reads.
  var defaultFiles: [String] = []
  /// The checks that the tool made, and that we make only on request.
  package var extraChecks: Set<Setting> = []
  package var notUnderstood: [String] = []
  /// Why it could not be read.
  package var problem: Problem?

  init(_ origin: OtherToolFile, path: String? = nil) {
    (self.origin, self.path, patternRoot) = (origin, path ?? origin.path, origin.folder)
  }

  /// An error in a file that many tools share need not be in this tool's part.
  mutating func fail(_ failure: Failure) {
    let isOwn = path != origin.path || origin.tool.importer.fileNames.contains(Path.name(of: path))
    problem = isOwn ? Problem(failure) : Problem(unhonored: failure.description)
  }
}

extension JSON {
  /// To the list of a setting, in an object of settings.
  mutating func add(_ strings: [String], to setting: Setting) {
    let all = (self[setting.rawValue].strings ?? []) + strings.filter { !$0.isEmpty }
    if !all.isEmpty { self[setting.rawValue] = JSON(all) }
  }

  /// Nothing is added for no settings. Overrides cannot nest, so inner ones are dropped.
  mutating func addOverride(_ settings: JSON, files: [String]) {
    var entry = settings
    entry["overrides"] = .null
    guard entry.members?.contains(where: { !$0.value.isNull }) == true else { return }
    entry = .object([Member("files", JSON(files))] + (entry.members ?? []))
    self["overrides"] = .array((self["overrides"].array ?? []) + [entry])
  }
}
