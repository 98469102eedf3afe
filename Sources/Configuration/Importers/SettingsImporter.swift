import JSONValue
import Platform

/// The checkers whose settings serve a project that has none of ours, in the order of preference.
package enum OtherTool: String, CaseIterable, Sendable {
  case cspell

  var importer: any SettingsImporter {
    switch self {
    case .cspell: CSpellImporter()
    }
  }

  /// What its users should expect to be different.
  package var differences: [String] { importer.differences }
}

/// Finds another tool's settings, and puts them in our terms.
protocol SettingsImporter: Sendable {
  /// The names of the files that hold nothing but its settings.
  var fileNames: [String] { get }
  /// The names of all files and folders that `settingsFile` asks `SourceFiles.markers` about.
  var markerNames: [String] { get }
  var differences: [String] { get }

  /// The file that makes `folder` the root of one of its projects.
  func settingsFile(in folder: String, files: inout SourceFiles) -> String?
  /// What the file at `path` brings in, and then the file itself.
  func read(_ path: String, in project: Project, files: inout SourceFiles) -> [ImportedSettings]
}

/// One settings file of another tool, in our terms.
package struct ImportedSettings: Sendable {
  package let path: String
  /// What its path patterns start from.
  let patternRoot: String
  /// As our own file would have them, with absolute `wordLists`.
  var settings: JSON = [:]
  package var notUnderstood: [String] = []
  /// Why it could not be read.
  package var problem: Problem?
}
