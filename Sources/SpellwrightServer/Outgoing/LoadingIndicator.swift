/// Tells the user that checks are waiting for a dictionary, if the wait is long.
final class LoadingIndicator {
  /// A shorter wait is over before anyone could read about it.
  private static let delay = Duration.milliseconds(300)

  private let messenger: Messenger
  private let timers: Timers
  private var progress: WorkProgress?

  init(messenger: Messenger, timers: Timers) {
    self.messenger = messenger
    self.timers = timers
  }

  func showSoon() {
    if progress == nil { timers.start(.showLoading, within: Self.delay) }
  }

  func show() { progress = messenger.beginProgress("Preparing the dictionary") }

  func hide() {
    timers.stop(.showLoading)
    progress.take()?.end()
  }
}
