import JSONValue
import LanguageServerProtocol

/// Thrown by a handler that cannot answer yet, mostly because its document is still being checked.
///
/// The loop never blocks, so the message stays in the `Inbox` and its handler is called again, from
/// the top, in each later turn. Whatever a handler does before it throws must be safe to repeat.
struct NotReady: Error {}

/// The messages that are not handled yet, in order of arrival.
final class Inbox {
  private var messages: [Message] = []

  var isEmpty: Bool { messages.isEmpty }

  func append(_ message: Message) { messages.append(message) }

  /// False if no such request is waiting.
  func removeRequest(_ id: RequestID) -> Bool {
    let index = messages.firstIndex { if case .request(id, _, _) = $0 { true } else { false } }
    guard let index else { return false }
    messages.remove(at: index)
    return true
  }

  /// Handles what can be handled now, and keeps the rest. Messages about one document keep their
  /// order, but do not wait for another document's check.
  func drain(_ handle: (Message) throws(NotReady) -> Void) {
    let arrived = messages
    messages = []
    // Nil stands for a waiting message that names no document. It holds up all that follow.
    var blocked: Set<DocumentURI?> = []
    for message in arrived {
      let uri = message.params.documentURI
      let mustWait =
        blocked.contains(nil) || blocked.contains(uri) || message.isShutdown && !blocked.isEmpty
      do throws(NotReady) {
        if mustWait { throw NotReady() }
        try handle(message)
      } catch {
        messages.append(message)
        blocked.insert(uri)
      }
    }
  }
}

extension Message {
  fileprivate var params: JSON {
    switch self {
    case .request(_, _, let params), .notification(_, let params): params
    case .response, .invalid: .null
    }
  }

  fileprivate var isShutdown: Bool {
    if case .request(_, ShutdownRequest.method, _) = self { true } else { false }
  }
}
