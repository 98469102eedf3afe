import JSONValue
import LanguageServerProtocol
import Platform
import SpellwrightKit

/// The state of `spellwright.checkWorkspace`, which runs on one thread beside the event loop.
struct WorkspaceCheck {
  struct FileResult: Sendable {
    var path: String
    var isChecked = false
    var findingCount = 0
    /// The whole `publishDiagnostics` message, made off the event loop.
    var notification: [UInt8] = []
    var problems: [Problem] = []
    var fileCount: Int
  }

  /// The closed files that have diagnostics on show, each with the run that last found them.
  var published: [String: Int] = [:]
  fileprivate(set) var requestID: JSON?
  fileprivate var run = 0
  fileprivate var cancellation = Cancellation()
  fileprivate var progress: WorkProgress?
  fileprivate var problems: [Problem] = []
  fileprivate var seenCount = 0
  fileprivate var checkedCount = 0
  fileprivate var findingCount = 0

  init() {}

  fileprivate init(after previous: WorkspaceCheck) {
    published = previous.published
    run = previous.run + 1
  }
}

extension Server {
  func checkWorkspace(_ request: Request) throws(ResponseError) {
    let folders = checker.withSettings(\.workspaceFolders)
    guard !folders.isEmpty else {
      throw ResponseError(.requestFailed, "No workspace folder is open")
    }
    if let id = workspaceCheck.requestID { cancel(id) }
    startRun(on: folders)
    workspaceCheck.requestID = request.id
    workspaceCheck.progress = beginProgress(
      "Checking spelling", token: request.params["workDoneToken"], isCancellable: true)
    unanswered[request.id] = workspaceCheck.cancellation
  }

  /// A word that was just learned leaves the closed files too.
  func recheckWorkspaceFindings() {
    guard workspaceCheck.requestID == nil, !workspaceCheck.published.isEmpty else { return }
    startRun(on: workspaceCheck.published.keys.filter { FileStamp($0) != nil }.sorted())
  }

  func cancelProgress(_ params: JSON) {
    if params["token"] == workspaceCheck.progress?.token, let id = workspaceCheck.requestID {
      cancel(id)
    }
  }

  private func startRun(on paths: [String]) {
    workspaceCheck.cancellation.cancel()
    end(workspaceCheck.progress)
    workspaceCheck = WorkspaceCheck(after: workspaceCheck)
    let (run, cancellation, encoding) = (
      workspaceCheck.run, workspaceCheck.cancellation, client.encoding
    )
    startThread { [checker, mailbox] in
      let walk = FileWalk(paths, checker: checker)
      checker.check(walk.files, audience: .report(includesHints: false), threads: 1) {
        file, outcome in
        var result = WorkspaceCheck.FileResult(
          path: file.path, problems: outcome.problems(of: file), fileCount: walk.files.count)
        if case .checked(let document) = outcome {
          let findings = Array(document.findings.prefix(Document.editorFindingLimit))
          (result.isChecked, result.findingCount) = (
            document.rules.fileType.isKnown, findings.count
          )
          result.notification = DiagnosticsWriter.notification(
            findings, in: document, uri: DocumentURI(path: file.path), version: nil,
            encoding: encoding)
        }
        return result
      } deliver: { result in
        mailbox.post(.workspaceFileChecked(run: run, result))
        return !cancellation.isCancelled
      }
      mailbox.post(.workspaceCheckFinished(run: run, problems: walk.problems))
    }
  }

  func workspaceFileChecked(_ result: WorkspaceCheck.FileResult, run: Int) {
    guard run == workspaceCheck.run, !workspaceCheck.cancellation.isCancelled else { return }
    workspaceCheck.seenCount += 1
    workspaceCheck.checkedCount += result.isChecked ? 1 : 0
    workspaceCheck.findingCount += result.findingCount
    // An open document's own text outranks the file.
    if result.findingCount > 0, !documents.values.contains(where: { $0.path == result.path }) {
      workspaceCheck.published[result.path] = run
      connection.send(body: result.notification)
    }
    workspaceCheck.problems += result.problems
    let (seen, total) = (workspaceCheck.seenCount, result.fileCount)
    if let progress = workspaceCheck.progress, 100 * seen / total > 100 * (seen - 1) / total {
      report(
        [
          "kind": "report", "message": "\(seen) of \(total) files",
          "percentage": .int(100 * seen / total),
        ], on: progress)
    }
  }

  func workspaceCheckFinished(run: Int, problems: [Problem]) {
    guard run == workspaceCheck.run else { return }
    end(workspaceCheck.progress)
    let id = workspaceCheck.requestID.take()
    guard !workspaceCheck.cancellation.isCancelled else { return }
    show(problems + workspaceCheck.problems)
    for (path, lastRun) in workspaceCheck.published where lastRun != run {
      workspaceCheck.published[path] = nil
      clearDiagnostics(of: DocumentURI(path: path))
    }
    let summary: JSON = [
      "files": .int(workspaceCheck.checkedCount), "findings": .int(workspaceCheck.findingCount),
    ]
    if let id { finishRequest(id, .success(summary)) }
  }
}
