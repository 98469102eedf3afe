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
    guard case .checked(let document) = outcome, !document.findings.isEmpty else { return result }
    let isWanted = filter(for: document, of: file)
    let findings = LocatedFinding.all(in: document).filter { isWanted($0.finding) }
    result.findingCount = findings.count
    result.output = Array(
      format.entries(for: findings, in: document.text, path: file.shownPath).utf8)
    return result
  }

  /// Whether a finding is on a line that the run is about.
  func filter(for document: CheckedDocument, of file: FileWalk.Entry) -> (Finding) -> Bool {
    let changed = changes?.ranges(in: document, of: file)
    return { changed?.touches($0.range) ?? true }
  }
}
