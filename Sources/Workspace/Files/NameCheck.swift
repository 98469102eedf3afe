import Checking
import Configuration
import Platform
import TextModel

/// The name of a file or folder, checked as a text of its own.
package struct NameCheck: Sendable {
  package let path: String
  package let shownPath: String
  package let document: CheckedDocument

  package var misspellings: [Finding] { document.findings.filter { $0.code == .misspelling } }

  /// Those that the project's baseline does not list.
  package var newMisspellings: [Finding] { misspellings(listed: false) }

  func misspellings(listed wantsListed: Bool) -> [Finding] {
    let all = misspellings
    guard !all.isEmpty else { return [] }
    let old = document.configuration.baseline?[path] ?? []
    let listed = all.map(Self.baselineEntry).indices(listedIn: old)
    return all.indices.filter { listed.contains($0) == wantsListed }.map { all[$0] }
  }

  /// A slash, which is no word, tells it from those in the file's text.
  static func baselineEntry(for finding: Finding) -> Baseline.Entry {
    Baseline.Entry(before: "/", text: finding.word, after: "")
  }
}

extension Workspace {
  /// With `checkFileNames`: the names of the folders in which this is the walk's first file, and then
  /// its own. So each folder is checked once.
  package func checkNames(of file: FileWalk.Entry, options: CheckOptions) -> [NameCheck] {
    let configuration = configuration(forFile: file.path)
    guard configuration.settings(forProse: false).checkFileNames, !configuration.ignores(file.path)
    else { return [] }
    let shown = Path.names(in: file.shownPath)
    return zip(Path.lineage(of: file.path), 0...file.newFolderCount).reversed().map { path, level in
      let name = Document(LinedText(Path.name(of: path)), as: .unknown)
      var checker = IncrementalChecker(
        name, configuration: configuration, options: options, languages: languages)
      checker.check()
      let root = file.shownPath.hasPrefix("/") ? "/" : ""
      return NameCheck(
        path: path, shownPath: root + shown.dropLast(level).joined(separator: "/"),
        document: checker.result)
    }
  }
}
