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

  /// A slash, which is no word, tells them from those in the file's text.
  package var baselineEntries: [Baseline.Entry] {
    misspellings.map { Baseline.Entry(before: "/", text: $0.word, after: "") }
  }

  /// Those that the project's baseline does not list.
  package var newMisspellings: [Finding] {
    let listed = baselineEntries.indices(listedIn: document.configuration.baseline?[path] ?? [])
    return misspellings.enumerated().filter { !listed.contains($0.offset) }.map(\.element)
  }
}

extension Workspace {
  /// With `checkFileNames`: the name of the file, and those of the folders that a walk met first on
  /// its way there.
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
