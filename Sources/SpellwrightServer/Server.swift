import Configuration
import Dispatch
import LanguageServerProtocol
import Platform
import Workspace

/// The language server: one thread that takes events in order, and checks in between.
package final class Server {
  enum Phase {
    case new, running, shutDown

    /// The protocol counts an exit without `shutdown` as a failure.
    var exitCode: Int32 { self == .shutDown ? 0 : 1 }
  }

  /// The longest that work on one document keeps the others waiting.
  static let timeSlice = Duration.milliseconds(1)
  /// Past this much unread output, input is left unread too, so memory stays bounded.
  private static let backlogLimit = 32 << 20
  /// How long the server stays to answer and flush once the client has left.
  private static let closingTime = Duration.seconds(2)

  let connection: Connection
  let mailbox: Mailbox
  let workspace: Workspace
  let router = Server.makeRouter()
  let inbox = Inbox()
  let timers = Timers()
  let pendingRequests: PendingRequests
  let messenger: Messenger
  let publisher: DiagnosticsPublisher
  let loadingIndicator: LoadingIndicator
  let editorSettings: EditorSettings
  let settingsWatcher: SettingsWatcher
  let workspaceCheck: WorkspaceCheck
  /// For word lists and settings, in the order asked. A write waits for locks and for the disk.
  let writeQueue = DispatchQueue(label: "writes")
  let weighingQueue = DispatchQueue(label: "weighing")

  var phase = Phase.new
  var exitCode: Int32?
  var client = ClientCapabilities()
  var documents: [DocumentURI: OpenDocument] = [:]
  var unpublished = UnpublishedDocuments()
  /// Documents that may have sentences left to weigh, the latest last.
  var unweighed: [DocumentURI] = []
  var isWeighing = false
  /// Whether a check ran out of time in this turn, so that the next must not wait.
  var hasWorkLeft = false
  private var closingDeadline: ContinuousClock.Instant?

  package init(input: Descriptor, output: Descriptor) throws(Failure) {
    let mailbox = try Mailbox()
    self.mailbox = mailbox
    connection = Connection(input: input, output: output)
    workspace = Workspace(user: UserFolders()) { mailbox.post(.languageLoaded) }
    pendingRequests = PendingRequests(connection: connection, mailbox: mailbox)
    messenger = Messenger(connection: connection)
    publisher = DiagnosticsPublisher(connection: connection)
    loadingIndicator = LoadingIndicator(messenger: messenger, timers: timers)
    editorSettings = EditorSettings(workspace: workspace, messenger: messenger, timers: timers)
    settingsWatcher = SettingsWatcher(workspace: workspace, timers: timers)
    workspaceCheck = WorkspaceCheck(
      workspace: workspace, mailbox: mailbox, messenger: messenger, publisher: publisher,
      pendingRequests: pendingRequests)
  }

  /// Serves until `exit` or the end of the input, and returns the exit code.
  package func run() -> Int32 {
    defer {
      connection.output.setBlocking(true)
      // A word learned just before the editor quit is still saved.
      writeQueue.sync {}
    }
    while connection.outputIsOpen, !isFinished() {
      takeEvents()
      hasWorkLeft = false
      timers.fireDue(fire)
      inbox.drain(handle)
      takeUpChangedSettings()
      checkChangedDocuments()
      weighSentences()
    }
    return exitCode ?? phase.exitCode
  }

  /// After the input ends, what was asked is still answered, unless that takes too long.
  private func isFinished() -> Bool {
    guard exitCode != nil || !connection.inputIsOpen else { return false }
    let deadline = closingDeadline ?? .now + Self.closingTime
    closingDeadline = deadline
    let isIdle =
      exitCode != nil
      || inbox.isEmpty && pendingRequests.isEmpty && unpublished.isEmpty && !isWeighing
    return isIdle && connection.backlog == 0 || .now >= deadline
  }

  private func takeEvents() {
    var sources =
      connection.interests(reads: connection.backlog < Self.backlogLimit)
      + [mailbox.readEnd, settingsWatcher.descriptor].map {
        pollfd(fd: $0.number, events: Int16(POLLIN), revents: 0)
      }
    let wakeUp = [timers.nextDeadline, closingDeadline].lazy.compactMap { $0 }.min()
    let timeout = hasWorkLeft ? 0 : wakeUp?.millisecondsFromNow ?? -1
    guard poll(&sources, nfds_t(sources.count), timeout) > 0 else { return }
    if sources[0].revents != 0 { receiveQueuedMessages() }
    if sources[1].revents != 0 { connection.flush() }
    if sources[2].revents != 0 { mailbox.take().forEach(take) }
    if sources[3].revents != 0 { settingsWatcher.takeFileEvents() }
  }

  /// Reads every message that is waiting, so that a run of edits is checked once.
  private func receiveQueuedMessages() {
    // A client that never pauses must not starve the checks.
    let deadline = ContinuousClock.now + Self.timeSlice * 20
    repeat {
      connection.receive().forEach(receive)
    } while connection.inputIsOpen && .now < deadline && connection.input.waitUntilReadable(.now)
  }

  private func take(_ event: Event) {
    switch event {
    // The checks that waited go on in this turn.
    case .languageLoaded:
      for open in documents.values where open.checker.usesDraftLanguage {
        update(open) { $0.reconfigure($0.configuration) }
      }
    case .answered(let id, let result): pendingRequests.finish(id, .success(result))
    case .weighed(let uri, let result): finishWeighing(uri, result)
    case .saved(let id, let failure): finishSaving(id, failure)
    case .workspaceFileChecked(let run, let result):
      workspaceCheck.take(result, run: run) { path in
        documents.values.contains { $0.path == path }
      }
    case .workspaceCheckFinished(let run, let problems):
      workspaceCheck.finish(run: run, problems: problems)
    }
  }

  private func fire(_ timer: Timers.Name) {
    switch timer {
    case .releaseHeldWords: releaseAllHeldWords()
    case .showLoading: loadingIndicator.show()
    case .watchFiles: settingsWatcher.refresh()
    // `EditorSettings.isAwaited` is false from now on.
    case .stopWaitingForSettings: break
    }
  }
}
