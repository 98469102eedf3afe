import Checking
import Dispatch
import Platform
import Workspace

/// One `spellwright check`: finds the files, checks them on all cores, and prints in their order.
struct CheckRun: Sendable {
  /// Fixes go to the working files, and a baseline lists the findings of whole ones.
  private static let conflicts: [(Option, [Option])] = [
    (.staged, [.fix, .diff, .changed]),
    (.updateBaseline, [.fix, .diff, .changed, .staged, .format]),
  ]

  private let arguments: Arguments
  private let workspace: Workspace
  private let format: OutputFormat
  private let options: CheckOptions
  private let readsInput: Bool
  private let paths: [String]

  init(_ arguments: Arguments) throws(Failure) {
    self.arguments = arguments
    guard let format = OutputFormat(rawValue: arguments[.format] ?? "text") else {
      throw Failure(
        "--format takes \(OutputFormat.allCases.map(\.rawValue).joined(separator: ", "))")
    }
    self.format = format
    options = CheckOptions(reportsHints: arguments.has(.strict))
    readsInput = arguments.operands.contains("-") || arguments.has(.stdinName)
    paths = arguments.operands.filter { $0 != "-" }
    guard !arguments.has(.diff) || (format == .text && !arguments.has(.fix)) else {
      throw Failure("--diff prints a patch, so it goes with neither --fix nor --format")
    }
    let needsFiles = [Option.fix, .changed, .staged, .updateBaseline].first(where: arguments.has)
    if readsInput, let needsFiles {
      throw Failure("--\(needsFiles.name) needs files, not standard input")
    }
    for (option, others) in Self.conflicts where arguments.has(option) {
      if let other = others.first(where: arguments.has) {
        throw Failure("--\(option.name) does not go with --\(other.name)")
      }
    }
    workspace = arguments.makeWorkspace()
    let first = Path.absolute(paths.first ?? arguments[.stdinName] ?? ".", from: Path.currentFolder)
    let folder = FileStamp(first)?.kind == .folder ? first : Path.parent(of: first) ?? "/"
    workspace.prepare(workspace.configuration(forFolder: folder))
  }

  func run() throws(Failure) -> ExitCode {
    Heap.reserveForBatchWork()
    let (walk, changes) = try findFiles()
    if arguments.has(.updateBaseline) { return try updateBaseline(with: walk) }
    let files = walk.files.filter { changes?.includes($0) ?? true }
    let input = readsInput ? try checkInput() : nil
    let printer = Printer(
      format: format, summary: RunSummary(isVerbose: arguments.has(.verbose), walk: walk),
      fileCount: files.count)
    // The first file may wait for a dictionary's index to be built.
    DispatchQueue.global().asyncAfter(
      deadline: .now() + .milliseconds(RunSummary.quietMilliseconds)
    ) { printer.showProgress(adding: 0) }

    try Console.write(format.opening)
    let reporter = FileReporter(
      workspace: workspace, options: options, format: format, changes: changes)
    let fixVerb = arguments.has(.fix) ? "fixed" : arguments.has(.diff) ? "can be fixed" : nil
    if fixVerb != nil {
      let fixer = BulkFixer(
        reporter: reporter, writes: arguments.has(.fix), lacksIgnoreRules: walk.lacksIgnoreRules)
      for result in fixer.results(for: files, input: input, progress: printer)
      where !printer.print(result) { break }
    } else {
      if let input { _ = printer.print(reporter.result(for: input.file, input.outcome)) }
      workspace.check(files, options: options, summarize: reporter.result) {
        printer.showProgress(adding: 1)
        return printer.print($0)
      }
    }
    try Console.write(format.closing)

    let summary = printer.finish(fixVerb: fixVerb)
    let hasFindings = summary.findingCount > 0 || (arguments.has(.diff) && summary.fixedCount > 0)
    return summary.hasErrors ? .error : hasFindings ? .findings : .clean
  }

  private func findFiles() throws(Failure) -> (walk: FileWalk, changes: ChangedLines?) {
    let excluded = arguments.all(.exclude)
    if arguments.has(.staged) {
      let staged = try StagedFiles(below: paths)
      return (
        FileWalk(files: staged.files, workspace: workspace, excluding: excluded), staged.changes
      )
    }
    let walk =
      readsInput && paths.isEmpty
      ? FileWalk(files: [], workspace: workspace, excluding: excluded)
      : FileWalk(paths, workspace: workspace, excluding: excluded)
    return (walk, try changedLines(in: walk.files))
  }

  private func updateBaseline(with walk: FileWalk) throws(Failure) -> ExitCode {
    let saved = try BaselineRun(workspace: workspace, options: options).update(from: walk)
    for (path, count) in saved {
      Console.note(
        "\(Path.route(to: path, from: Path.currentFolder)) lists \(count.counting("finding")).")
    }
    if saved.isEmpty { Console.note("There are no findings, so no baseline is needed.") }
    return .clean
  }

  private func changedLines(in files: [FileWalk.Entry]) throws(Failure) -> ChangedLines? {
    guard let revision = arguments[.changed] else { return nil }
    guard !ChangedLines.isBlank(revision) else {
      Console.note("--changed \"\(revision)\" names no revision, so all lines are checked.")
      return nil
    }
    return try ChangedLines(since: revision, in: files)
  }

  private func checkInput() throws(Failure) -> (file: FileWalk.Entry, outcome: FileCheck) {
    let bytes = try Descriptor.standardInput.readToEnd(
      named: "standard input", limit: Document.sizeLimit)
    let name = arguments[.stdinName]
    let file = FileWalk.Entry(
      path: Path.absolute(name ?? "stdin.txt", from: Path.currentFolder), shownPath: name ?? "-")
    var options = options
    options.threads = ProcessorTime.coreCount
    return (file, workspace.check(file, source: bytes, options: options))
  }
}
