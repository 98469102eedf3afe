import CLibcExtras
import Dispatch
import Platform
import SpellwrightKit
import TextModel

extension Option {
  static let strict = Option(name: "strict", summary: "Report hints, such as unknown words, too")
  fileprivate static let format = Option(
    name: "format", value: "FORMAT", summary: "text (the default), json, sarif or github")
  fileprivate static let diff = Option(
    name: "diff", summary: "Print the sure corrections as a patch")
  fileprivate static let fix = Option(
    name: "fix", summary: "Make the sure corrections in prose and comments")
  fileprivate static let changed = Option(
    name: "changed", value: "REV", summary: "Report only on lines changed since a git revision")
  fileprivate static let stdinName = Option(
    name: "stdin-name", value: "PATH", summary: "Read standard input as the file at PATH")
  fileprivate static let verbose = Option(
    name: "verbose", summary: "Name each skipped file, and why")
}

extension Command {
  static let check = Command(
    name: "check", operands: "[PATH...]",
    summary: "Check files and folders (by default the current one), or - for standard input",
    options: [
      .format, .strict, .diff, .fix, .changed, .stdinName, .language, .noUserConfig, .verbose,
    ]
  ) { (arguments) throws(Failure) in try CheckRun(arguments).run() }
}

private struct CheckRun: Sendable {
  /// All that is kept of a file once it is checked.
  private struct FileResult: Sendable {
    var file: FileWalk.Entry
    var problems: [Problem]
    var skipReason: SkipReason?
    var isChecked = false
    var output: [UInt8] = []
    var findingCount = 0
    var fixedCount = 0
    var cspellFile: String?
  }

  private let arguments: Arguments
  private let checker: SpellChecker
  private let format: OutputFormat
  private let audience: Audience
  private let readsInput: Bool
  private let paths: [String]
  private var changedLines: [String: [Range<Int>]]?

  init(_ arguments: Arguments) throws(Failure) {
    self.arguments = arguments
    guard let format = OutputFormat(rawValue: arguments[.format] ?? "text") else {
      throw Failure(
        "--format takes \(OutputFormat.allCases.map(\.rawValue).joined(separator: ", "))")
    }
    self.format = format
    audience = .report(includesHints: arguments.has(.strict))
    readsInput = arguments.operands.contains("-") || arguments.has(.stdinName)
    paths =
      arguments.operands.isEmpty && !readsInput ? ["."] : arguments.operands.filter { $0 != "-" }
    guard !arguments.has(.diff) || (format == .text && !arguments.has(.fix)) else {
      throw Failure("--diff prints a patch, so it goes with neither --fix nor --format")
    }
    guard !readsInput || !(arguments.has(.fix) || arguments.has(.changed)) else {
      throw Failure("--fix and --changed need files, not standard input")
    }
    checker = arguments.makeChecker()
    let first = Path.absolute(paths.first ?? arguments[.stdinName] ?? ".", from: Path.currentFolder)
    let folder = FileStamp(first)?.kind == .folder ? first : Path.parent(of: first) ?? "/"
    checker.prepare(forFile: Path.join(folder, "-"))
    if let revision = arguments[.changed] {
      changedLines = try Git(folder: folder).changedLines(since: revision)
    }
  }

  func run() throws(Failure) -> ExitCode {
    #if canImport(Glibc)
      // Or the heap would grow and shrink, by system calls, with each file.
      mallopt(M_TOP_PAD, 16 << 20)
      mallopt(M_MMAP_THRESHOLD, 16 << 20)
    #endif
    let walk = FileWalk(paths, checker: checker)
    let files = walk.files.filter { changedLines == nil || !changedLines(in: $0).isEmpty }
    let state = Locked(
      (summary: RunSummary(isVerbose: arguments.has(.verbose), walk: walk), needsSeparator: false))
    @Sendable func deliver(_ result: FileResult) -> Bool {
      state.withLock { state in
        state.summary.add(result.problems)
        if let reason = result.skipReason { state.summary.skip(result.file, reason) }
        if let path = result.cspellFile { state.summary.cspellFiles.insert(path) }
        state.summary.checkedCount += result.isChecked ? 1 : 0
        state.summary.findingCount += result.findingCount
        state.summary.fixedCount += result.fixedCount
        defer { state.summary.showProgress(of: files.count) }
        guard !result.output.isEmpty else { return true }
        state.summary.clearProgress()
        do throws(Failure) {
          try Console.write(
            Array((state.needsSeparator ? format.separator : "").utf8) + result.output)
        } catch {
          state.summary.add([Problem(error)])
          return false
        }
        state.needsSeparator = true
        return true
      }
    }

    let input =
      readsInput
      ? try Descriptor.standardInput.readToEnd(named: "standard input", limit: Document.sizeLimit)
      : nil
    // The first file may wait for a dictionary's index to be built.
    DispatchQueue.global().asyncAfter(
      deadline: .now() + .milliseconds(RunSummary.quietMilliseconds)
    ) {
      state.withLock { $0.summary.showProgress(of: files.count) }
    }
    try Console.write(format.opening)
    if let input {
      let name = arguments[.stdinName]
      let file = FileWalk.Entry(
        path: Path.absolute(name ?? "stdin.txt", from: Path.currentFolder), shownPath: name ?? "-")
      _ = deliver(result(for: file, checker.check(file, source: input, audience: audience)))
    }
    checker.check(files, audience: audience, summarize: result, deliver: deliver)
    try Console.write(format.closing)

    let fixVerb = arguments.has(.fix) ? "fixed" : arguments.has(.diff) ? "can be fixed" : nil
    let summary = state.withLock {
      $0.summary.finish(fixVerb: fixVerb)
      return $0.summary
    }
    let hasFindings = summary.findingCount > 0 || (arguments.has(.diff) && summary.fixedCount > 0)
    return summary.hasErrors ? .error : hasFindings ? .findings : .clean
  }

  @Sendable private func result(for file: FileWalk.Entry, _ outcome: FileCheck) -> FileResult {
    var result = FileResult(file: file, problems: outcome.problems(of: file))
    if case .skipped(let reason) = outcome { result.skipReason = reason }
    guard case .checked(var document) = outcome else { return result }
    result.isChecked = true
    if let project = document.rules.configuration.project, project.usesCSpell {
      result.cspellFile = project.settingsFile
    }
    guard !document.findings.isEmpty else { return result }

    let lines = changedLines == nil ? [1..<Int.max] : changedLines(in: file)
    func isWanted(_ range: Range<Int>) -> Bool {
      let span =
        document.text.line(containing: range.lowerBound) + 1..<document.text.line(
          containing: range.upperBound) + 2
      return lines.contains(where: span.overlaps)
    }
    // With settings or a dictionary missing, a right word could be taken for a mistake.
    let mayFix =
      (arguments.has(.fix) || arguments.has(.diff)) && !result.problems.contains(where: \.isError)
    let edits = mayFix ? document.sureFixes.map(\.edit).filter { isWanted($0.range) } : []
    if arguments.has(.diff) {
      result.fixedCount = edits.count
      result.findingCount = document.findings.count { isWanted($0.range) } - edits.count
      result.output = UnifiedDiff.patch(
        document.text.bytes, edits: edits, path: Path.route(to: file.path, from: Path.currentFolder)
      )
      return result
    }
    if !edits.isEmpty {
      do {
        let fixed = document.text.bytes.applying(edits)
        try File.replace(file.path, expecting: document.text.bytes, with: fixed)
        result.fixedCount = edits.count
        document = checker.makeDocument(fixed, path: file.path, audience: audience)
        document.check()
      } catch {
        result.problems.append(Problem(error))
      }
    }
    let findings = LocatedFinding.all(in: document).filter { isWanted($0.finding.range) }
    result.findingCount = findings.count
    result.output = Array(
      format.entries(for: findings, in: document.text, path: file.shownPath).utf8)
    return result
  }

  private func changedLines(in file: FileWalk.Entry) -> [Range<Int>] {
    // Git names a repository within this one by its folder.
    sequence(first: Path.real(file.path) ?? file.path, next: Path.parent).lazy.compactMap {
      changedLines?[$0]
    }.first ?? []
  }
}
