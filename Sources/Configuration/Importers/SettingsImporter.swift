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

extension Set<String> {
  /// For a long list of keys, parted by white space.
  init(keys: String) { self.init(keys.spaceSeparatedParts) }
}
