import Dispatch
import JSONValue
import LanguageServerProtocol

/// Sees that each handled request gets exactly one reply, even if it is cancelled meanwhile.
final class PendingRequests {
  private let connection: Connection
  private let mailbox: Mailbox
  /// Serial, since Hunspell makes one guess at a time.
  private let backgroundQueue = DispatchQueue(label: "guesses")
  private var cancellations: [RequestID: Cancellation] = [:]

  init(connection: Connection, mailbox: Mailbox) {
    self.connection = connection
    self.mailbox = mailbox
  }

  var isEmpty: Bool { cancellations.isEmpty }

  func reply(to id: RequestID, with answer: Answer<JSON>) {
    switch answer {
    case .now(let reply): connection.send(.reply(to: id, .success(reply)))
    case .inBackground(let work):
      let cancellation = begin(id)
      backgroundQueue.async { [mailbox] in
        if !cancellation.isCancelled { mailbox.post(.answered(id, work())) }
      }
    case .later(let start): start(id, begin(id))
    }
  }

  /// Does nothing if the request was cancelled.
  func finish(_ id: RequestID, _ result: Result<JSON, ResponseError>) {
    if cancellations.removeValue(forKey: id) != nil { connection.send(.reply(to: id, result)) }
  }

  func cancel(_ id: RequestID) {
    cancellations[id]?.cancel()
    finish(id, .failure(.cancelled))
  }

  private func begin(_ id: RequestID) -> Cancellation {
    let cancellation = Cancellation()
    cancellations[id] = cancellation
    return cancellation
  }
}
