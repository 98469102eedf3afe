import Checking
import Configuration
import JSONValue
import LanguageServerProtocol
import Platform

/// Everything that another thread can tell the event loop.
enum Event: Sendable {
  case languageLoaded
  case answered(RequestID, JSON)
  case weighed(DocumentURI, Weighing.Result)
  case saved(RequestID, Failure?)
  case workspaceFileChecked(run: Int, WorkspaceCheck.FileResult)
  case workspaceCheckFinished(run: Int, problems: [Problem])
}

/// Carries events to the loop, and wakes it through a pipe that it polls (the self-pipe trick).
final class Mailbox: Sendable {
  /// Readable while there are events.
  let readEnd: Descriptor
  private let writeEnd: Descriptor
  private let events = Locked<[Event]>([])

  init() throws(Failure) { (readEnd, writeEnd) = try Descriptor.makePipe() }

  func post(_ event: Event) {
    events.withLock { events in
      if events.isEmpty { writeEnd.write([0]) }
      events.append(event)
    }
  }

  /// Call it only when `readEnd` is readable.
  func take() -> [Event] {
    events.withLock { events in
      var wakeUpByte: [UInt8] = []
      _ = readEnd.read(into: &wakeUpByte, atMost: 1)
      defer { events = [] }
      return events
    }
  }
}
