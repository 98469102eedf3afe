import Platform

/// Hunspell in a child process, for dictionaries that may be built to crash or hang it.
///
/// No check of the files can rule that out, since it may take one particular word. The child is this
/// same program. A request is a letter, a word and a NUL; a reply is a text and a NUL.
package final class HunspellProcess: HunspellEngine, @unchecked Sendable {
  /// The first argument that makes the program call `serve`.
  package static let argument = "hunspell-process"

  private enum Question: UInt8 {
    case ready = 0x72  // r
    case spell = 0x73  // s
    case suggest = 0x67  // g

    /// The processor time that it may use: several times what Hungarian and Turkish take.
    var allowance: Duration {
      switch self {
      case .ready: .seconds(8)
      case .spell: .milliseconds(5)
      case .suggest: .seconds(2)
      }
    }
  }

  /// A token bucket: unused time is saved up to this, so a few slow words pass, but not a run.
  private static let greatestReserve = Duration.milliseconds(500)
  /// In seconds by the wall clock, for a child that neither computes nor answers, or is orphaned.
  private static let longestWait: UInt32 = 60
  /// Five times what the largest dictionaries take.
  private static let memoryLimit = 1 << 30

  private let files: DictionaryFiles
  private let child: Subprocess
  private var reserve = greatestReserve
  private var timeUsed = Duration.zero

  init(_ files: DictionaryFiles, encoding: String) throws(DictionaryError) {
    self.files = files
    do {
      child = try Subprocess(["/proc/self/exe", Self.argument, files.basePath, encoding])
    } catch {
      throw DictionaryError(description: "The dictionary \(files.basePath) is not used: \(error)")
    }
    _ = try ask(.ready, about: "")
  }

  func accepts(_ word: String) throws(DictionaryError) -> Bool {
    try !ask(.spell, about: word).isEmpty
  }

  func suggestions(for word: String) throws(DictionaryError) -> [String] {
    try ask(.suggest, about: word).split(separator: UInt8(ascii: "\n")).map {
      String(decoding: $0, as: UTF8.self)
    }
  }

  private func ask(_ question: Question, about word: String) throws(DictionaryError)
    -> ArraySlice<UInt8>
  {
    func failure(_ fault: String) -> DictionaryError {
      kill(child.id, SIGKILL)
      let occasion = word.isEmpty ? "as it loads" : "on \"\(word)\""
      return DictionaryError(
        description: "The dictionary \(files.basePath).aff makes Hunspell \(fault) \(occasion), "
          + "so it is not used. Mend or replace it.")
    }
    let budget = timeUsed + reserve + question.allowance
    guard child.send([question.rawValue] + word.utf8 + [0]) else { throw failure("crash") }
    var reply: [UInt8] = []
    while reply.last != 0 {
      if child.output.waitUntilReadable(.now + .milliseconds(20)),
        child.output.read(into: &reply) <= 0
      {
        throw failure("crash")
      }
      timeUsed = max(timeUsed, ProcessorTime.of(child))
      guard timeUsed <= budget else { throw failure("take too long") }
    }
    reserve = min(Self.greatestReserve, budget - timeUsed)
    return reply.dropLast()
  }

  /// The child's side: answers until its input ends.
  package static func serve(basePath: String, encoding: String) {
    guard let transcoder = Transcoder(encoding: encoding) else { return }
    Subprocess.confineSelf(toMoreMemory: memoryLimit)
    alarm(longestWait)
    let handle = HunspellHandle(basePath: basePath, transcoder: transcoder)
    var request: [UInt8] = []
    while Descriptor.standardInput.read(into: &request) > 0 {
      guard request.last == 0 else { continue }
      alarm(longestWait)
      let word = String(decoding: request.dropFirst().dropLast(), as: UTF8.self)
      let reply =
        switch Question(rawValue: request[0]) {
        case .spell: handle.accepts(word) ? "1" : ""
        case .suggest: handle.suggestions(for: word).joined(separator: "\n")
        case .ready, nil: ""
        }
      alarm(0)
      request = []
      Descriptor.standardOutput.write(reply + "\0")
    }
  }
}
