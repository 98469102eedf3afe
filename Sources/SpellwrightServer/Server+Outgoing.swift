import JSONValue
import LanguageServerProtocol
import Platform
import SpellwrightKit

struct OutgoingState {
  fileprivate var lastID = 0
  fileprivate var responseHandlers: [JSON: (JSON?) -> Void] = [:]
  var shownProblems: Set<Problem> = []
  var loadingProgress: WorkProgress?
}

/// A progress bar in the client.
final class WorkProgress {
  let token: JSON
  fileprivate var hasBegun = false
  fileprivate var hasEnded = false

  fileprivate init(token: JSON) { self.token = token }
}

// What the server says of its own accord.
extension Server {
  /// More popups at once would bury the editor. The rest follow with later checks.
  private static let messageLimit = 5

  func notify(_ method: String, _ params: JSON) {
    connection.send(.notification(method: method, params: params))
  }

  /// `then` gets nil if the client answers with an error.
  func ask(_ method: String, _ params: JSON, then: ((JSON?) -> Void)? = nil) {
    outgoing.lastID += 1
    outgoing.responseHandlers[.int(outgoing.lastID)] = then
    connection.send(.request(id: .int(outgoing.lastID), method: method, params: params))
  }

  func takeResponse(id: JSON, result: JSON?) {
    outgoing.responseHandlers.removeValue(forKey: id)?(result)
  }

  /// Through the client, which may never read our standard error.
  func log(_ text: String) {
    notify("window/logMessage", ["type": 2, "message": .string(text.printable)])
  }

  /// Each problem is shown once.
  func show(_ problems: [Problem]) {
    var count = 0
    for problem in problems
    where count < Self.messageLimit && outgoing.shownProblems.insert(problem).inserted {
      count += 1
      tell(problem)
    }
  }

  func tell(_ problem: Problem) {
    notify(
      "window/showMessage",
      ["type": problem.isError ? 1 : 2, "message": "Spellwright: \(problem.message.printable)"])
  }

  /// `token` is one that the client sent with its request, or null.
  func beginProgress(_ title: String, token: JSON = .null, isCancellable: Bool = false)
    -> WorkProgress
  {
    let progress = WorkProgress(token: token.isNull ? "spellwright-\(outgoing.lastID)" : token)
    func begin() {
      guard !progress.hasEnded else { return }
      progress.hasBegun = true
      report(
        ["kind": "begin", "title": .string(title), "cancellable": .bool(isCancellable)],
        on: progress)
    }
    if !token.isNull {
      begin()
    } else if client.showsProgress {
      ask("window/workDoneProgress/create", ["token": progress.token]) { if $0 != nil { begin() } }
    }
    return progress
  }

  func report(_ value: JSON, on progress: WorkProgress) {
    if progress.hasBegun && !progress.hasEnded {
      notify("$/progress", ["token": progress.token, "value": value])
    }
  }

  func end(_ progress: WorkProgress?) {
    if let progress { report(["kind": "end"], on: progress) }
    progress?.hasEnded = true
  }
}
