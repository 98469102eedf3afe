import LanguageServerProtocol

/// A progress bar in the client. The work may end before the client has agreed to show it.
final class WorkProgress {
  private enum State { case new, shown, ended }

  let token: ProgressToken
  private let connection: Connection
  private var state = State.new

  init(token: ProgressToken, connection: Connection) {
    self.token = token
    self.connection = connection
  }

  func begin(_ title: String, isCancellable: Bool) {
    guard state == .new else { return }
    state = .shown
    send(.begin(title: title, isCancellable: isCancellable))
  }

  func report(_ message: String, percentage: Int) {
    send(.report(message: message, percentage: percentage))
  }

  func end() {
    send(.end)
    state = .ended
  }

  private func send(_ step: ProgressNotification.Step) {
    if state == .shown { connection.send(ProgressNotification(token: token, step)) }
  }
}
