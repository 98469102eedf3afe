import JSONValue
import Platform

/// Messages over a pair of streams. Sending never blocks, so a peer that is itself busy writing, or
/// has stopped reading, cannot stall this side.
package final class Connection {
  package let input: Descriptor
  package let output: Descriptor
  package private(set) var inputIsOpen = true
  package private(set) var outputIsOpen = true

  private var framer = MessageFramer()
  private var unsent: [UInt8] = []
  private var sentCount = 0

  package init(input: Descriptor, output: Descriptor) {
    self.input = input
    self.output = output
    signal(SIGPIPE, SIG_IGN)
    output.setBlocking(false)
  }

  /// The bytes that the peer has yet to take.
  package var backlog: Int { unsent.count - sentCount }

  /// What to wait for before calling `receive` and `flush`, in that order.
  package func interests(reads: Bool = true) -> [pollfd] {
    [
      pollfd(fd: reads && inputIsOpen ? input.number : -1, events: Int16(POLLIN), revents: 0),
      pollfd(fd: backlog > 0 ? output.number : -1, events: Int16(POLLOUT), revents: 0),
    ]
  }

  /// Reads once, so call it when the input is readable.
  package func receive() -> [Message] {
    var bytes: [UInt8] = []
    let count = input.read(into: &bytes)
    if count == 0 || (count < 0 && errno != EAGAIN) { inputIsOpen = false }
    return framer.add(bytes)
  }

  package func send(_ message: Message) { send(body: message.json.serialized()) }

  package func send<Notification: ServerNotification>(_ notification: Notification) {
    send(.notification(method: Notification.method, params: notification.params))
  }

  package func send(body: [UInt8]) {
    unsent += MessageFramer.frame(body)
    flush()
  }

  package func flush() {
    sentCount += output.writeSome(unsent[sentCount...])
    if backlog > 0 && errno != EAGAIN { outputIsOpen = false }
    if backlog == 0 || !outputIsOpen { (unsent, sentCount) = ([], 0) }
  }
}
