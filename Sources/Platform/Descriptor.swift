import CLibcExtras

#if canImport(Glibc)
  private let (systemRead, systemWrite) = (Glibc.read, Glibc.write)
#else
  private let (systemRead, systemWrite) = (Darwin.read, Darwin.write)
#endif

/// An open file, pipe or terminal, which this value does not own.
package struct Descriptor: Sendable {
  package let number: Int32

  package init(_ number: Int32) { self.number = number }

  package static let standardInput = Descriptor(0)
  package static let standardOutput = Descriptor(1)
  package static let standardError = Descriptor(2)

  package var isTerminal: Bool { isatty(number) == 1 }

  /// Appends what one read gives, and returns its count: 0 at the end, negative on an error.
  package func read(into bytes: inout [UInt8], atMost limit: Int = 1 << 16) -> Int {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: limit) { buffer in
      var count: Int
      repeat {
        count = systemRead(number, buffer.baseAddress, limit)
      } while count < 0 && errno == EINTR
      bytes.append(contentsOf: UnsafeBufferPointer(rebasing: buffer[..<max(count, 0)]))
      return count
    }
  }

  /// `read`, which waits even where another program has made the stream non-blocking.
  package func waitAndRead(into bytes: inout [UInt8]) -> Int {
    while true {
      let count = read(into: &bytes)
      guard count < 0, waitIfBusy(for: POLLIN) else { return count }
    }
  }

  /// After a failed call: waits and returns true if the error was `EAGAIN`, so that it is retried.
  private func waitIfBusy(for event: Int32) -> Bool {
    var request = pollfd(fd: number, events: Int16(event), revents: 0)
    return errno == EAGAIN && (poll(&request, 1, -1) >= 0 || errno == EINTR)
  }

  package func readToEnd(
    after head: [UInt8] = [], named name: String, expecting size: Int = 0, limit: Int
  ) throws(Failure) -> [UInt8] {
    var bytes = head
    if size <= limit { bytes.reserveCapacity(size) }
    while max(size, bytes.count) <= limit {
      let count = waitAndRead(into: &bytes)
      guard count >= 0 else { throw .system(name) }
      if count == 0 { return bytes }
    }
    throw Failure("\(name): larger than the limit of \(limit >> 20) MB")
  }

  /// Writes until all is written or a write fails, and returns the count written.
  package func writeSome(_ bytes: ArraySlice<UInt8>) -> Int {
    bytes.withUnsafeBytes { buffer in
      var written = 0
      while let start = buffer.baseAddress, written < buffer.count {
        let count = systemWrite(number, start + written, buffer.count - written)
        if count < 0 && errno != EINTR { break }
        written += max(count, 0)
      }
      return written
    }
  }

  /// Waits for a slow reader, even where another program has made the stream non-blocking.
  @discardableResult package func write(_ bytes: [UInt8]) -> Bool {
    var written = writeSome(bytes[...])
    while written < bytes.count, waitIfBusy(for: POLLOUT) {
      written += writeSome(bytes[written...])
    }
    return written == bytes.count
  }

  @discardableResult package func write(_ text: String) -> Bool { write(Array(text.utf8)) }

  /// Whether something can be read, or the end is reached, before `deadline`.
  package func waitUntilReadable(_ deadline: ContinuousClock.Instant) -> Bool {
    var request = pollfd(fd: number, events: Int16(POLLIN), revents: 0)
    return poll(&request, 1, deadline.millisecondsFromNow) > 0
  }

  /// Both ends close when a child program starts.
  package static func makePipe() throws(Failure) -> (reading: Descriptor, writing: Descriptor) {
    var ends: [Int32] = [0, 0]
    guard pipe(&ends) == 0 else { throw .system("pipe") }
    for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    return (Descriptor(ends[0]), Descriptor(ends[1]))
  }

  /// To 1 MB, the most that Linux grants anyone. It does nothing to other streams.
  package func enlargePipe() {
    #if os(Linux)
      set_pipe_size(number, 1 << 20)
    #endif
  }

  package func setBlocking(_ blocks: Bool) {
    let flags = fcntl(number, F_GETFL)
    _ = fcntl(number, F_SETFL, blocks ? flags & ~O_NONBLOCK : flags | O_NONBLOCK)
  }
}

extension ContinuousClock.Instant {
  /// Rounded up, as a timeout for `poll`.
  package var millisecondsFromNow: Int32 {
    Int32(clamping: max(0, Int(((self - .now) / .milliseconds(1)).rounded(.up))))
  }
}
