import Dispatch
import JSONValue
import LanguageServerProtocol
import Platform
import SpellwrightKit

/// The language server: one thread that takes events in order, and checks in between.
package final class Server {
  enum Phase { case new, running, shutDown }

  enum Timer: Hashable {
    case releaseHeldWord, stopWaitingForSettings, showLoading, watchFiles, giveUp
  }

  /// The longest that work on one document keeps the others waiting.
  static let timeSlice = Duration.milliseconds(1)
  /// Past this much unread output, input is left unread too, so memory stays bounded.
  private static let backlogLimit = 32 << 20

  let connection: Connection
  let mailbox: Mailbox
  let checker: SpellChecker
  let watcher = FolderWatcher()
  /// For Hunspell's guesses, one at a time.
  let slowQueue = DispatchQueue(label: "guesses")
  /// For word lists and settings, in the order asked. A write waits for locks and for the disk.
  let writeQueue = DispatchQueue(label: "writes")

  var phase = Phase.new
  var exitCode: Int32?
  var client = ClientCapabilities()
  var documents: [DocumentURI: OpenDocument] = [:]
  /// Those whose diagnostics are out of date, the next to work on last.
  var unpublished: [OpenDocument] = []
  /// Messages not yet handled, in order of arrival.
  var inbox: [Message] = []
  /// Requests being answered on another thread.
  var unanswered: [JSON: Cancellation] = [:]
  var timers: [Timer: ContinuousClock.Instant] = [:]
  var outgoing = OutgoingState()
  var settingsState = SettingsState()
  var workspaceCheck = WorkspaceCheck()
  /// Whether a check ran out of time in this turn, so that the next must not wait.
  var hasWorkLeft = false

  package init(input: Descriptor, output: Descriptor) throws(Failure) {
    let mailbox = try Mailbox()
    self.mailbox = mailbox
    connection = Connection(input: input, output: output)
    checker = SpellChecker(user: UserFolders()) { mailbox.post(.languageLoaded) }
  }

  /// Serves until `exit` or the end of the input, and returns the exit code.
  package func run() -> Int32 {
    defer {
      connection.output.setBlocking(true)
      // A word learned just before the editor quit is still saved.
      writeQueue.sync {}
    }
    while connection.outputIsOpen, !isFinished {
      takeEvents()
      hasWorkLeft = false
      fireTimers()
      handleInbox()
      takeUpChangedSettings()
      publishDiagnostics()
    }
    return exitCode ?? (phase == .shutDown ? 0 : 1)
  }

  /// After the input ends, what was asked is still answered, unless that takes too long.
  private var isFinished: Bool {
    guard exitCode != nil || !connection.inputIsOpen else { return false }
    let limit = timers[.giveUp] ?? .now + .seconds(2)
    timers[.giveUp] = limit
    let isIdle = exitCode != nil || inbox.isEmpty && unanswered.isEmpty && unpublished.isEmpty
    return isIdle && connection.backlog == 0 || .now >= limit
  }

  private func takeEvents() {
    var sources =
      connection.interests(reads: connection.backlog < Self.backlogLimit)
      + [mailbox.bell, watcher.descriptor].map {
        pollfd(fd: $0.number, events: Int16(POLLIN), revents: 0)
      }
    let timeout = hasWorkLeft ? 0 : timers.values.min()?.millisecondsFromNow ?? -1
    guard poll(&sources, nfds_t(sources.count), timeout) > 0 else { return }
    if sources[0].revents != 0 { receiveQueuedMessages() }
    if sources[1].revents != 0 { connection.flush() }
    if sources[2].revents != 0 { mailbox.take().forEach(handle) }
    if sources[3].revents != 0, watcher.takeNews() { noticeChangedFiles() }
  }

  /// All that are waiting, so that a run of edits is checked once.
  private func receiveQueuedMessages() {
    // A client that never pauses must not starve the checks.
    let deadline = ContinuousClock.now + Self.timeSlice * 20
    repeat {
      connection.receive().forEach(receive)
    } while connection.inputIsOpen && .now < deadline && connection.input.waitUntilReadable(.now)
  }

  private func handle(_ event: Event) {
    switch event {
    case .languageLoaded: break
    case .answered(let id, let result): finishRequest(id, .success(result))
    case .saved(let id, let failure): finishSaving(requestID: id, failure)
    case .workspaceFileChecked(let run, let result): workspaceFileChecked(result, run: run)
    case .workspaceCheckFinished(let run, let problems):
      workspaceCheckFinished(run: run, problems: problems)
    }
  }

  private func fireTimers() {
    for (timer, time) in timers where timer != .giveUp && time <= .now {
      timers[timer] = nil
      switch timer {
      case .releaseHeldWord: releaseHeldWords()
      case .showLoading: showLoadingProgress()
      case .watchFiles: watchFiles()
      case .stopWaitingForSettings, .giveUp: break
      }
    }
  }
}
