import JSONValue
import LanguageServerProtocol

/// What a request's handler returns. One that cannot tell yet throws `NotReady` instead.
enum Answer<Reply: JSONEncodable> {
  case now(Reply)
  /// The closure is too slow for the event loop, so another thread runs it.
  case inBackground(@Sendable () -> Reply)
  /// The closure starts work that replies when it is done, through `PendingRequests.finish`.
  case later((RequestID, Cancellation) -> Void)

  fileprivate var encoded: Answer<JSON> {
    switch self {
    case .now(let reply): .now(reply.json)
    case .inBackground(let work): .inBackground { work().json }
    case .later(let start): .later(start)
    }
  }
}

/// Finds the handler for a method. A handler's parameter type says which method it takes.
struct Router {
  typealias RequestHandler = (Server, _ params: JSON) throws -> Answer<JSON>
  typealias NotificationHandler = (Server, _ params: JSON) throws -> Void

  private(set) var requests: [String: RequestHandler] = [:]
  private(set) var notifications: [String: NotificationHandler] = [:]

  mutating func add<Request: ClientRequest>(
    request handler: @escaping (Server) -> (Request) throws -> Answer<Request.Reply>
  ) {
    requests[Request.method] = { try handler($0)(Request(params: $1)).encoded }
  }

  mutating func add<Notification: ClientNotification>(
    notification handler: @escaping (Server) -> (Notification) throws -> Void
  ) {
    notifications[Notification.method] = { try handler($0)(Notification(params: $1)) }
  }
}
