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
    for name in workspace.checkNames(of: file, options: options) {
      let found = LocatedFinding.all(in: name)
      add(found, in: name.document, path: name.shownPath)
      result.baselinedCount += name.misspellings.count - found.count
    }
    if case .checked(let document) = outcome, !document.findings.isEmpty {
      let (isInRun, baselined) = (scope(for: document, of: file), document.baselinedRanges)
      let shown = LocatedFinding.all(in: document).filter { isInRun($0.finding) }
      let new = shown.filter { !baselined.contains($0.finding.range) }
      add(new, in: document, path: file.shownPath)
      result.baselinedCount += shown.count - new.count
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

  /// Whether a finding is reported.
  func filter(for document: CheckedDocument, of file: FileWalk.Entry) -> (Finding) -> Bool {
    let (isInRun, baselined) = (scope(for: document, of: file), document.baselinedRanges)
    return { isInRun($0) && !baselined.contains($0.range) }
  }

  /// Whether a finding is of a kind that is shown, and on a line that the run is about.
  private func scope(for document: CheckedDocument, of file: FileWalk.Entry) -> (Finding) -> Bool {
    let changed = changes?.ranges(in: document, of: file)
    return { options.shows($0, in: document) && changed?.touches($0.range) ?? true }
  }
}
