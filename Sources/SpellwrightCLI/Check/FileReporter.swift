import Checking
import Workspace

/// Turns a checked file into the lines that report it.
struct FileReporter: Sendable {
  let workspace: Workspace
  let options: CheckOptions
  let format: OutputFormat
  let changes: ChangedLines?

  @Sendable func result(for file: FileWalk.Entry, _ outcome: FileCheck) -> FileResult {
    var result = FileResult(file, outcome)
    var entries: [String] = []
    func add(_ findings: [LocatedFinding], in document: CheckedDocument, path: String) {
      result.findingCount += findings.count
      if !findings.isEmpty {
        entries.append(format.entries(for: findings, in: document.text, path: path))
      }
    }
    for (path, name) in workspace.checkNames(of: file, options: options) {
      add(LocatedFinding.all(inName: name), in: name, path: path)
    }
    if case .checked(let document) = outcome, !document.findings.isEmpty {
      let isWanted = filter(for: document, of: file)
      add(
        LocatedFinding.all(in: document).filter { isWanted($0.finding) }, in: document,
        path: file.shownPath)
      result.foreignLines = foreignLines(in: document, of: file)
    }
    result.output = Array(entries.joined(separator: format.separator).utf8)
    return result
  }

  /// Where the passages start that were not checked, whether or not their findings are shown.
  func foreignLines(in document: CheckedDocument, of file: FileWalk.Entry) -> [Int] {
    let foreign = document.findings.filter { $0.code == .language }
    guard !foreign.isEmpty, !document.isUnread else { return [] }
    let changed = changes?.ranges(in: document, of: file)
    return LocatedFinding.locate(foreign, in: document)
      .filter { document.isInAnotherLanguage || changed?.touches($0.finding.range) ?? true }
      .map(\.start.line)
  }

  /// Whether a finding is shown, and on a line that the run is about.
  func filter(for document: CheckedDocument, of file: FileWalk.Entry) -> (Finding) -> Bool {
    let changed = changes?.ranges(in: document, of: file)
    return { options.shows($0, in: document) && changed?.touches($0.range) ?? true }
  }
}
