import Checking
import Configuration
import JSONValue
import LanguageServerProtocol
import Platform
import TextModel
import Workspace

/// Runs `spellwright.checkWorkspace` on one thread beside the event loop, and keeps the diagnostics
/// of closed files up to date afterwards.
final class WorkspaceCheck {
  struct FileResult: Sendable {
    fileprivate var file: FileWalk.Entry
    fileprivate var isChecked = false
    fileprivate var findingCount = 0
    fileprivate var publication: DiagnosticsPublisher.Publication?
    fileprivate var problems: [Problem]
    /// In the whole run.
    fileprivate var fileCount: Int
  }

  /// One pass over some files. A new run replaces the last, whose late events are then dropped.
  private struct Run {
    var number = 0
    var cancellation = Cancellation()
    /// Nil once the run is over, and for a recheck that nobody asked for.
    var requestID: RequestID?
    var progress: WorkProgress?
    var problems: [Problem] = []
    var seenCount = 0
    var checkedCount = 0
    var findingCount = 0
  }

  private let workspace: Workspace
  private let mailbox: Mailbox
  private let messenger: Messenger
  private let publisher: DiagnosticsPublisher
  private let pendingRequests: PendingRequests
  private var run = Run()
  /// The closed files that have diagnostics on show, each with the run that last found them.
  private var published: [String: (file: FileWalk.Entry, run: Int)] = [:]

  init(
    workspace: Workspace, mailbox: Mailbox, messenger: Messenger, publisher: DiagnosticsPublisher,
    pendingRequests: PendingRequests
  ) {
    self.workspace = workspace
    self.mailbox = mailbox
    self.messenger = messenger
    self.publisher = publisher
    self.pendingRequests = pendingRequests
  }

  func start(token: ProgressToken?, encoding: PositionEncoding) throws -> Answer<JSON> {
    let folders = workspace.withSettings(\.workspaceFolders)
    guard !folders.isEmpty else {
      throw ResponseError(.requestFailed, "No workspace folder is open")
    }
    cancelRequest()
    return .later { [self] id, cancellation in
      startRun(encoding: encoding, cancellation: cancellation) { [workspace] in
        let walk = FileWalk(folders, workspace: workspace)
        return (walk.files, walk.problems)
      }
      run.requestID = id
      run.progress = messenger.beginProgress("Checking spelling", token: token, isCancellable: true)
    }
  }

  /// After a change of settings, so that a word that was just learned leaves the closed files too.
  func recheckPublishedFiles(encoding: PositionEncoding) {
    guard run.requestID == nil, !published.isEmpty else { return }
    let files = published.values.map(\.file).sorted { $0.path < $1.path }
    startRun(encoding: encoding, cancellation: Cancellation()) {
      (files.filter { FileStamp($0.path) != nil }, [])
    }
  }

  /// The file was opened, so its document publishes from now on.
  func forget(_ path: String) { published[path] = nil }

  func cancelRequest() {
    if let id = run.requestID { pendingRequests.cancel(id) }
  }

  func cancelRequest(withProgress token: ProgressToken) {
    if token == run.progress?.token { cancelRequest() }
  }

  func take(_ result: FileResult, run number: Int, isOpen: (_ path: String) -> Bool) {
    guard number == run.number, !run.cancellation.isCancelled else { return }
    run.seenCount += 1
    run.checkedCount += result.isChecked ? 1 : 0
    run.findingCount += result.findingCount
    run.problems += result.problems
    // An open document's own text outranks the file.
    if let publication = result.publication, !isOpen(result.file.path) {
      published[result.file.path] = (result.file, number)
      publisher.publish(publication)
    }
    let percentage = 100 * run.seenCount / result.fileCount
    if percentage > 100 * (run.seenCount - 1) / result.fileCount {
      run.progress?.report("\(run.seenCount) of \(result.fileCount) files", percentage: percentage)
    }
  }

  func finish(run number: Int, problems: [Problem]) {
    guard number == run.number else { return }
    run.progress?.end()
    let id = run.requestID.take()
    guard !run.cancellation.isCancelled else { return }
    messenger.showOnce(problems + run.problems)
    for (path, last) in published where last.run != number {
      published[path] = nil
      publisher.clear(DocumentURI(path: path))
    }
    let summary: JSON = ["files": run.checkedCount.json, "findings": run.findingCount.json]
    if let id { pendingRequests.finish(id, .success(summary)) }
  }

  /// `findFiles` runs off the event loop.
  private func startRun(
    encoding: PositionEncoding, cancellation: Cancellation,
    findFiles: @escaping @Sendable () -> (files: [FileWalk.Entry], problems: [Problem])
  ) {
    run.cancellation.cancel()
    run.progress?.end()
    let number = run.number + 1
    run = Run(number: number, cancellation: cancellation)
    startThread { [workspace, mailbox] in
      let (files, problems) = findFiles()
      workspace.check(files, options: FileResult.options, threads: 1) {
        FileResult($0, $1, workspace: workspace, encoding: encoding, fileCount: files.count)
      } deliver: { result in
        mailbox.post(.workspaceFileChecked(run: number, result))
        return !cancellation.isCancelled
      }
      mailbox.post(.workspaceCheckFinished(run: number, problems: problems))
    }
  }
}

extension WorkspaceCheck.FileResult {
  fileprivate static let options = CheckOptions(reportsHints: false)

  fileprivate init(
    _ file: FileWalk.Entry, _ outcome: FileCheck, workspace: Workspace, encoding: PositionEncoding,
    fileCount: Int
  ) {
    self.init(file: file, problems: outcome.problems(of: file), fileCount: fileCount)
    // A diagnostic needs a file, so a folder's name is reported in its first one.
    let names = workspace.checkNames(of: file, options: Self.options)
    var findings = names.flatMap { name in
      let place = name.path == file.path ? "in the name" : "in the name of a folder above"
      return name.newMisspellings.map { $0.atStart(naming: place) }
    }
    // Any text has a start, so a name can stand in for that of a binary file.
    var document = names.last?.document
    if case .checked(let checked) = outcome {
      document = checked
      findings += checked.findings.filter { Self.options.shows($0, in: checked) }
      isChecked = checked.fileType.isKnown && !checked.isUnread
    }
    guard let document, !findings.isEmpty else { return }
    let shown = Array(findings.prefix(CheckOptions.interactive.findingLimit))
    findingCount = shown.count
    publication = .init(
      shown, in: document, uri: DocumentURI(path: file.path), version: nil, encoding: encoding)
  }
}
