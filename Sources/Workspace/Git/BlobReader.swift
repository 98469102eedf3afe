import Checking
import Platform

/// Reads git's objects through one process, since starting git takes longer than checking a file.
final class BlobReader: Sendable {
  /// It is used only under the lock.
  private struct State: @unchecked Sendable { var process: Subprocess? }

  let git: Git
  private let state: Locked<State>

  init(_ git: Git) throws(Failure) {
    (self.git, state) = (git, Locked(State(process: try Self.start(git))))
  }

  private static func start(_ git: Git) throws(Failure) -> Subprocess {
    try git.start(["cat-file", "--batch"])
  }

  func read(_ object: String) throws(Failure) -> [UInt8] {
    try state.withLock { (state) throws(Failure) in
      // After a failure it may be in the middle of an answer, so it is not put back.
      let running =
        if let running = state.process.take() { running } else { try Self.start(git) }
      let bytes = try Self.read(object, from: running)
      state.process = running
      return bytes
    }
  }

  /// The answer is a line of `OBJECT blob SIZE`, the bytes, and a line end.
  private static func read(_ object: String, from process: Subprocess) throws(Failure) -> [UInt8] {
    let deadline = ContinuousClock.now + Git.timeLimit
    let failure = Failure("git cannot read the staged object \(object)")
    var answer: [UInt8] = []
    func readMore() throws(Failure) {
      guard process.output.waitUntilReadable(deadline), process.output.read(into: &answer) > 0
      else { throw failure }
    }
    guard process.send(Array((object + "\n").utf8)) else { throw failure }
    while !answer.contains(0x0a) { try readMore() }
    let header = String(decoding: answer.prefix { $0 != 0x0a }, as: UTF8.self)
    guard let size = header.split(separator: " ").last.flatMap({ Int($0) }) else { throw failure }
    guard size <= Document.sizeLimit else {
      throw Failure("a staged file is larger than \(Document.sizeLimit >> 20) MB")
    }
    let start = header.utf8.count + 1
    while answer.count <= start + size { try readMore() }
    return Array(answer[start..<start + size])
  }
}
