import JSONValue
import Platform

/// Messages over a pair of streams. Sending never blocks, so a peer that is itself busy writing, or
/// has stopped reading, cannot stall this side.
package final class Connection {
  /// In bytes: what a pipe holds at first.
  private static let longMessage = 64 << 10

  package let input: Descriptor
  package let output: Descriptor
  package private(set) var inputIsOpen = true
  package private(set) var outputIsOpen = true

  private var framer = MessageFramer()
  /// In pieces, since joining them would copy a long list of diagnostics again.
  private var unsent: ArraySlice<ArraySlice<UInt8>> = []
  /// The bytes that the peer has yet to take.
  package private(set) var backlog = 0

  package init(input: Descriptor, output: Descriptor) {
    self.input = input
    self.output = output
    signal(SIGPIPE, SIG_IGN)
    output.setBlocking(false)
  }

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
    let header = MessageFramer.header(for: body)
    if body.count < Self.longMessage {
      // In one piece, it wakes the peer once.
      unsent.append((header + body)[...])
    } else {
      output.enlargePipe()
      unsent += [header[...], body[...]]
    }
    backlog += header.count + body.count
    flush()
  }

  package func flush() {
    while let piece = unsent.first {
      let count = output.writeSome(piece)
      if count < piece.count && errno != EAGAIN { outputIsOpen = false }
      backlog -= count
      unsent[unsent.startIndex] = piece.dropFirst(count)
      guard count == piece.count else { break }
      // A slice keeps what it drops.
      unsent[unsent.startIndex] = []
      unsent.removeFirst()
    }
    if backlog == 0 || !outputIsOpen { (unsent, backlog) = ([], 0) }
  }
}
