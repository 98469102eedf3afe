import Checking
import Configuration
import Platform
import TextModel
import Workspace

/// `--fix` and `--diff`. All files are read before any is changed, since a word of one file may be
/// a term or an identifier in another.
struct BulkFixer: Sendable {
  let reporter: FileReporter
  /// False to print a patch instead.
  let writes: Bool
  let lacksIgnoreRules: Bool

  func results(
    for files: [FileWalk.Entry], input: (file: FileWalk.Entry, outcome: FileCheck)?,
    progress: Printer
  ) -> [FileResult] {
    let (workspace, options) = (reporter.workspace, reporter.options)
    // Nil for the files with findings. They are read again, so that no text is held meanwhile.
    let survey = Locked((words: RunWords(), results: [FileResult?]()))
    if case .checked(let document) = input?.outcome { survey.withLock { $0.words.add(document) } }
    workspace.check(files, options: options) { file, outcome -> FileResult? in
      guard case .checked(let document) = outcome else { return unchanged(file, outcome) }
      survey.withLock { $0.words.add(document) }
      return document.findings.isEmpty ? unchanged(file, outcome) : nil
    } deliver: { result in
      survey.withLock { $0.results.append(result) }
      progress.showProgress(adding: 1)
      return true
    }

    let (words, settled) = survey.withLock { $0 }
    let fixed = Locked<[FileResult]>([])
    workspace.check(zip(files, settled).filter { $1 == nil }.map(\.0), options: options) {
      fix($0, $1, runWords: words)
    } deliver: { result in
      fixed.withLock { $0.append(result) }
      return true
    }
    var rest = fixed.withLock { $0[...] }
    return (input.map { [fix($0.file, $0.outcome, runWords: words)] } ?? [])
      + settled.compactMap { $0 ?? rest.popFirst() }
  }

  /// For a file with no findings in its text. Those on its name have no place in a patch.
  private func unchanged(_ file: FileWalk.Entry, _ outcome: FileCheck) -> FileResult {
    writes ? reporter.result(for: file, outcome) : FileResult(file, outcome)
  }

  private func fix(_ file: FileWalk.Entry, _ outcome: FileCheck, runWords: RunWords) -> FileResult {
    guard case .checked(let document) = outcome else { return FileResult(file, outcome) }
    var run = FixRun(
      root: Provenance.root(of: file.path, seenFrom: Path.currentFolder)
        ?? file.namedFolder.flatMap(Path.parent))
    (run.words, run.lacksIgnoreRules) = (runWords, lacksIgnoreRules)
    let isWanted = reporter.filter(for: document, of: file)
    let decisions = run.decisions(in: document).filter { isWanted($0.0) }
    let edits = decisions.compactMap { $1.fix?.edit }

    var result: FileResult
    if writes {
      result = write(edits, to: file, document)
    } else {
      result = FileResult(file, outcome)
      result.fixedCount = edits.count
      result.findingCount = document.findings.count(where: isWanted) - edits.count
      result.foreignLines = reporter.foreignLines(in: document, of: file)
      result.output = UnifiedDiff.patch(
        document.text.bytes, edits: edits, path: Path.route(to: file.path, from: Path.currentFolder)
      )
    }
    let left = decisions.compactMap { finding, decision in
      if case .leave(let restraint) = decision { (finding, restraint) } else { nil }
    }
    result.heldBack = zip(LocatedFinding.locate(left.map(\.0), in: document), left).map {
      "left \(file.shownPath):\($0.start.line):\($0.start.column): \($0.finding.word): \($1.1.reason)"
    }
    return result
  }

  /// What is left to report once the edits are on disk.
  private func write(_ edits: [TextEdit], to file: FileWalk.Entry, _ document: CheckedDocument)
    -> FileResult
  {
    guard !edits.isEmpty else { return reporter.result(for: file, .checked(document)) }
    let bytes = document.text.bytes.applying(edits)
    do {
      try File.replace(file.path, expecting: document.text.bytes, with: bytes)
    } catch {
      var result = reporter.result(for: file, .checked(document))
      result.problems.append(Problem(error))
      return result
    }
    var result = reporter.result(
      for: file, reporter.workspace.check(file, source: bytes, options: reporter.options))
    result.fixedCount = edits.count
    return result
  }
}
