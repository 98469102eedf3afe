/// The event loop's one-shot timers.
final class Timers {
  enum Name { case releaseHeldWords, stopWaitingForSettings, showLoading, watchFiles }

  private var deadlines: [Name: ContinuousClock.Instant] = [:]

  var nextDeadline: ContinuousClock.Instant? { deadlines.values.min() }

  func isRunning(_ name: Name) -> Bool { deadlines[name] != nil }

  /// Replaces the deadline of a timer that is running.
  func start(_ name: Name, after delay: Duration) { deadlines[name] = .now + delay }

  /// Keeps the deadline of a timer that is due sooner.
  func start(_ name: Name, within delay: Duration) {
    let latest = ContinuousClock.now + delay
    deadlines[name] = min(deadlines[name] ?? latest, latest)
  }

  func stop(_ name: Name) { deadlines[name] = nil }

  func fireDue(_ fire: (Name) -> Void) {
    for (name, deadline) in deadlines where deadline <= .now {
      stop(name)
      fire(name)
    }
  }
}
