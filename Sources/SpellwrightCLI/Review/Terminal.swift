import Platform

/// The terminal as a full screen that reads single keys. It is put back however the program ends.
enum Terminal {
  /// Written before the signal handlers are set, and only read afterwards.
  nonisolated(unsafe) private static var original = termios()

  static func withScreen(_ body: () throws(Failure) -> Void) throws(Failure) {
    guard Descriptor.standardOutput.isTerminal, tcgetattr(0, &original) == 0 else {
      throw Failure("review needs a terminal; `spellwright check` does not")
    }
    for number in [SIGTERM, SIGHUP, SIGINT, SIGQUIT] {
      signal(number) { number in
        Terminal.restore()
        _exit(128 + number)
      }
    }
    // Ctrl-C arrives as a key, so it cannot fall in the middle of a write.
    var raw = original
    raw.c_lflag &= ~tcflag_t(ICANON | ECHO | ISIG)
    tcsetattr(0, TCSANOW, &raw)
    Descriptor.standardOutput.write("\u{1b}[?1049h")
    defer { restore() }
    try body()
  }

  private static func restore() {
    let leave: StaticString = "\u{1b}[?1049l"
    _ = write(1, leave.utf8Start, leave.utf8CodeUnitCount)
    tcsetattr(0, TCSANOW, &original)
  }

  static func show(_ lines: [String]) {
    Descriptor.standardOutput.write("\u{1b}[H\u{1b}[J" + lines.joined(separator: "\n"))
  }

  /// One character. Nil for Ctrl-C, Ctrl-D and the end of input; empty for an arrow or function key.
  static func readKey() -> String? {
    var bytes: [UInt8] = []
    func next() -> Bool { Descriptor.standardInput.read(into: &bytes, atMost: 1) > 0 }
    guard next(), bytes[0] != 3, bytes[0] != 4 else { return nil }
    if bytes[0] == 0x1b {
      // The rest of a key's sequence follows at once; after Escape itself, nothing does.
      while Descriptor.standardInput.waitUntilReadable(.now + .milliseconds(25)), next() {
        if bytes.count > 2, bytes[bytes.count - 1] >= 0x40 { break }
      }
      return bytes.count == 1 ? "\u{1b}" : ""
    }
    // In UTF-8, the leading ones of a character's first byte count its bytes.
    while bytes.count < (~bytes[0]).leadingZeroBitCount, next() {}
    return String(decoding: bytes, as: UTF8.self)
  }

  enum Answer {
    case typed(String)
    case cancelled, quit
  }

  static func readLine(prompt: String, below screen: [String]) -> Answer {
    var line = ""
    while true {
      show(screen + [prompt + line])
      switch readKey() {
      case nil: return .quit
      case "\n", "\r": return .typed(line)
      case "\u{1b}": return .cancelled
      case "\u{7f}", "\u{8}": _ = line.popLast()
      case let key?: if key.printable == key { line += key }
      }
    }
  }
}
