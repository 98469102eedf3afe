import JSONValue
import Platform

/// The checkers whose settings serve a project that has none of ours.
package enum OtherTool: String, CaseIterable, Sendable {
  case cspell, typos, codespell

  var importer: any SettingsImporter {
    switch self {
    case .cspell: CSpellImporter()
    case .typos: TyposImporter()
    case .codespell: CodespellImporter()
    }
  }

  /// What its users should expect to be different.
  package var differences: [String] { importer.differences }
}

/// Finds another tool's settings, and puts them in our terms.
protocol SettingsImporter: Sendable {
  /// The names of the files that hold nothing but its settings.
  var fileNames: [String] { get }
  /// The names of all files and folders that `settingsFiles` asks `SourceFiles.markers` about.
  var markerNames: [String] { get }
  var differences: [String] { get }

  /// Those that hold its settings for `folder`, in rising order of precedence.
  func settingsFiles(in folder: String, files: inout SourceFiles) -> [String]
  /// What the file brings in, and then the file itself.
  func read(_ file: OtherToolFile, files: inout SourceFiles) -> [ImportedSettings]
}

/// A file that holds another tool's settings.
package struct OtherToolFile: Hashable, Sendable {
  package let tool: OtherTool
  package let path: String
  /// The folder that it speaks for.
  package let folder: String
  /// Beyond which it may not point: its repository, else its folder.
  let boundary: String

  var project: Project { Project(root: folder, boundary: boundary) }
}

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

  mutating func addOverride(_ settings: JSON, files: [String]) {
    var entry = settings
    entry["overrides"] = .null
    guard entry.members?.contains(where: { !$0.value.isNull }) == true else { return }
    entry = .object([Member("files", JSON(files))] + (entry.members ?? []))
    self["overrides"] = .array((self["overrides"].array ?? []) + [entry])
  }

  static let nothingChecked: JSON = ["spelling": false, "grammar": false]
}
