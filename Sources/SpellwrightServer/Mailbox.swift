import JSONValue
import LanguageServerProtocol
import Platform
import SpellwrightKit
import Synchronization

/// Everything that another thread can tell the event loop.
enum Event: Sendable {
  case languageLoaded
  case answered(id: JSON, JSON)
  case saved(requestID: JSON, Failure?)
  case workspaceFileChecked(run: Int, WorkspaceCheck.FileResult)
  case workspaceCheckFinished(run: Int, problems: [Problem])
}

/// Carries events to the loop, and wakes it.
final class Mailbox: Sendable {
  let bell: Descriptor
  private let rope: Descriptor
  private let events = Locked<[Event]>([])

  init() throws(Failure) { (bell, rope) = try Descriptor.makePipe() }

  func post(_ event: Event) {
    events.withLock { events in
      if events.isEmpty { rope.write([0]) }
      events.append(event)
    }
  }

  /// Call it only when `bell` is readable.
  func take() -> [Event] {
    events.withLock { events in
      var rung: [UInt8] = []
      _ = bell.read(into: &rung, atMost: 1)
      defer { events = [] }
      return events
    }
  }
}

/// Tells work on another thread that nobody wants its result any more.
final class Cancellation: Sendable {
  private let flag = Atomic(false)

  var isCancelled: Bool { flag.load(ordering: .relaxed) }

  func cancel() { flag.store(true, ordering: .relaxed) }
}
