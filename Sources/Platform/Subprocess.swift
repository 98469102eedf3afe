#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// A child program with pipes to its standard streams. No shell reads its arguments.
package final class Subprocess {
  package let id: pid_t
  package let input: Descriptor
  package let output: Descriptor
  package let errors: Descriptor
  private let name: String
  private var inputIsOpen = true
  private var status: Int32?

  /// This program's, as it was when first asked for.
  package static let environment = ProcessInfo.processInfo.environment

  package init(
    _ command: [String], environment: [String: String] = Subprocess.environment
  ) throws(Failure) {
    let pipes = [try Descriptor.makePipe(), try Descriptor.makePipe(), try Descriptor.makePipe()]
    let childEnds = [pipes[0].reading, pipes[1].writing, pipes[2].writing]
    #if canImport(Glibc)
      var actions = posix_spawn_file_actions_t()
    #else
      var actions: posix_spawn_file_actions_t?
    #endif
    posix_spawn_file_actions_init(&actions)
    for (stream, end) in childEnds.enumerated() {
      posix_spawn_file_actions_adddup2(&actions, end.number, Int32(stream))
    }
    let arguments = command.map { strdup($0) } + [nil]
    let variables = environment.map { strdup("\($0)=\($1)") } + [nil]
    defer {
      posix_spawn_file_actions_destroy(&actions)
      for string in arguments + variables { free(string) }
      for end in childEnds { close(end.number) }
    }
    (input, output, errors) = (pipes[0].writing, pipes[1].reading, pipes[2].reading)
    name = command.first ?? ""
    var child: pid_t = 0
    let result = posix_spawnp(&child, name, &actions, nil, arguments, variables)
    id = child
    guard result == 0 else {
      status = -1
      errno = result
      throw .system(name)
    }
  }

  deinit {
    if status == nil { kill(id, SIGKILL) }
    wait()
    closeInput()
    close(output.number)
    close(errors.number)
  }

  /// Writes to its input. False if it has ended, which raises no `SIGPIPE` here.
  package func send(_ bytes: [UInt8]) -> Bool {
    var brokenPipe = sigset_t()
    var previous = sigset_t()
    var atOnce = timespec()
    sigaddset(&brokenPipe, SIGPIPE)
    pthread_sigmask(SIG_BLOCK, &brokenPipe, &previous)
    defer { pthread_sigmask(SIG_SETMASK, &previous, nil) }
    if input.write(bytes) { return true }
    sigtimedwait(&brokenPipe, nil, &atOnce)
    return false
  }

  /// For a child that may crash: it leaves no core file, and cannot take the machine's memory.
  package static func confineSelf(toMoreMemory bytes: Int) {
    let statistics = (try? File.read("/proc/self/statm", limit: 1 << 10)) ?? []
    let pages =
      Int(String(decoding: statistics.prefix { $0 != UInt8(ascii: " ") }, as: UTF8.self)) ?? 0
    let size = rlim_t(pages * Int(getpagesize()) + bytes)
    var noCore = rlimit()
    var memory = rlimit(rlim_cur: size, rlim_max: size)
    setrlimit(__rlimit_resource_t(RLIMIT_CORE.rawValue), &noCore)
    setrlimit(__rlimit_resource_t(RLIMIT_AS.rawValue), &memory)
  }

  package func closeInput() {
    if inputIsOpen { close(input.number) }
    inputIsOpen = false
  }

  /// The exit code, or 128 plus the signal that ended it.
  @discardableResult package func wait() -> Int32 {
    if let status { return status }
    var raw: Int32 = 0
    while waitpid(id, &raw, 0) < 0, errno == EINTR {}
    // Swift does not import the macros WIFEXITED, WEXITSTATUS and WTERMSIG.
    let code = raw & 0x7f == 0 ? (raw >> 8) & 0xff : 128 + raw & 0x7f
    status = code
    return code
  }

  package struct Outcome: Sendable {
    package var status: Int32
    package var outputBytes: [UInt8]
    package var errors: String

    package var output: String { String(decoding: outputBytes, as: UTF8.self) }
  }

  /// Closes its input, and collects what it prints until it ends.
  package func finish(within timeout: Duration) throws(Failure) -> Outcome {
    closeInput()
    let deadline = ContinuousClock.now + timeout
    var streams = [output, errors].map { pollfd(fd: $0.number, events: Int16(POLLIN), revents: 0) }
    var printed: [[UInt8]] = [[], []]
    while streams.contains(where: { $0.fd >= 0 }) {
      let ready = poll(&streams, 2, deadline.millisecondsFromNow)
      guard ready != 0 else { throw Failure("\(name) gave no answer within \(timeout)") }
      for index in streams.indices where ready > 0 && streams[index].revents != 0 {
        if Descriptor(streams[index].fd).read(into: &printed[index]) <= 0 { streams[index].fd = -1 }
      }
    }
    return Outcome(
      status: wait(), outputBytes: printed[0], errors: String(decoding: printed[1], as: UTF8.self))
  }
}
