import Configuration
import JSONValue
import LanguageServerProtocol
import Platform

/// Sends the server's own requests, notifications and messages to the user.
final class Messenger {
  /// More popups at once would bury the editor. The rest follow with later checks.
  private static let messageLimit = 5

  var clientShowsProgress = false
  private let connection: Connection
  private var lastID = 0
  private var responseHandlers: [RequestID: (JSON?) -> Void] = [:]
  private var shownProblems: Set<Problem> = []

  init(connection: Connection) { self.connection = connection }

  /// `then` gets nil if the client answers with an error.
  func sendRequest<Request: ServerRequest>(
    _ request: Request, then: ((Request.Reply?) -> Void)? = nil
  ) {
    lastID += 1
    if let then { responseHandlers[.int(lastID)] = { then($0.map(Request.reply)) } }
    connection.send(.request(id: .int(lastID), method: Request.method, params: request.params))
  }

  func takeResponse(id: RequestID, result: JSON?) {
    responseHandlers.removeValue(forKey: id)?(result)
  }

  /// Logs through the client, which may never read our standard error.
  func log(_ text: String) { connection.send(LogMessageNotification(.warning, text.printable)) }

  func showMessage(_ problem: Problem) {
    connection.send(
      ShowMessageNotification(
        problem.isError ? .error : .warning, "Spellwright: \(problem.message.printable)"))
  }

  /// Shows those that the user has not seen yet.
  func showOnce(_ problems: [Problem]) {
    var count = 0
    for problem in problems
    where count < Self.messageLimit && shownProblems.insert(problem).inserted {
      count += 1
      showMessage(problem)
    }
  }

  func hasShown(_ problem: Problem) -> Bool { shownProblems.contains(problem) }

  /// Lets `showOnce` show these again.
  func forget(_ problems: Set<Problem>) { shownProblems.subtract(problems) }

  /// `token` is one that the client sent with its request. Without it, the client must agree first.
  func beginProgress(_ title: String, token: ProgressToken? = nil, isCancellable: Bool = false)
    -> WorkProgress
  {
    let progress = WorkProgress(token: token ?? "spellwright-\(lastID)", connection: connection)
    if token != nil {
      progress.begin(title, isCancellable: isCancellable)
    } else if clientShowsProgress {
      sendRequest(CreateProgressRequest(token: progress.token)) { reply in
        if reply != nil { progress.begin(title, isCancellable: isCancellable) }
      }
    }
    return progress
  }
}
