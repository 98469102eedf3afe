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
    result.foreignLines = foreignLines(in: document, of: file)
    result.output = Array(
      format.entries(for: findings, in: document.text, path: file.shownPath).utf8)
    return result
  }

  /// Where the passages start that were not checked, whether or not their findings are shown.
  func foreignLines(in document: CheckedDocument, of file: FileWalk.Entry) -> [Int] {
    let foreign = document.findings.filter { $0.code == .language }
    guard !foreign.isEmpty else { return [] }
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
