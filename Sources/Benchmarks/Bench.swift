import Harness
import JSONValue
import LanguageServerProtocol
import Platform
import TextModel

/// What all benchmarks share: the inputs, a clean home, and ways to time a thing.
struct Bench {
  static let typos = [
    "recieve", "seperate", "langauge", "paramter", "occured", "wierd", "becuase", "thier",
  ]

  let program: String
  let inputs: String
  var environment = Subprocess.environment

  var scratch: String { Path.join(inputs, "scratch") }

  init(program: String, inputs: String) throws(Failure) {
    self.program = program
    self.inputs = inputs
    environment["XDG_CONFIG_HOME"] = Path.join(scratch, "config")
    environment["XDG_CACHE_HOME"] = Path.join(scratch, "cache")
    try File.createFolder(scratch)
  }

  // MARK: Inputs

  /// `size` bytes of an input, repeated if it is shorter, and cut at a line end.
  func text(_ name: String, size: Int) throws(Failure) -> String {
    Self.repeating(try File.read(Path.join(inputs, name), limit: .max), size: size)
  }

  static func repeating(_ bytes: [UInt8], size: Int) -> String {
    let long = repeatElement(bytes, count: size / max(bytes.count, 1) + 1).joined().prefix(size)
    let whole = Array(long)
    return String(decoding: whole[...(whole.lastIndex(of: 0x0a) ?? whole.count - 1)], as: UTF8.self)
  }

  /// Paragraphs of dictionary words, the nth as likely as 1/n, with 16 misspellings among them.
  func generatedProse(size: Int) throws(Failure) -> String {
    let dictionary = String(
      decoding: try File.read("/usr/share/hunspell/en_US.dic", limit: .max), as: UTF8.self)
    let entries = dictionary.split(separator: "\n").map { $0.split(separator: "/") }
    let vocabulary = entries.filter {
      $0.count == 2 && $0[1].count > 1 && $0[0].count < 10 && $0[0].allSatisfy(\.isLowercase)
    }.map { String($0[0]) }
    srand48(1)
    var words: [String] = []
    while words.count < size / 7 {
      // Multiplying by a prime scatters the ranks over the alphabet.
      let word = vocabulary[Int(pow(Double(vocabulary.count), drand48())) * 7919 % vocabulary.count]
      if word != words.last { words.append(word) }
    }
    for index in 0..<16 {
      words[words.count * index / 16 + 3] = Self.typos[index % Self.typos.count]
    }
    return words.indices.map {
      ($0 % 10 == 0 ? "See " : "") + words[$0]
        + ($0 % 50 == 49 ? ".\n\n" : $0 % 10 == 9 ? ".\n" : " ")
    }.joined()
  }

  func write(_ text: String, to name: String) throws(Failure) -> String {
    let path = Path.join(scratch, name)
    try File.rewrite(path, limit: .max) { _ in Array(text.utf8) }
    return path
  }

  // MARK: Timing

  /// In milliseconds.
  func time(_ work: () throws -> Void) rethrows -> Double {
    try ContinuousClock().measure(work) / .milliseconds(1)
  }

  func time(rounds: Int, _ work: (Int) throws -> Void) rethrows -> Timing {
    Timing(try (0..<rounds).map { round in try time { try work(round) } })
  }

  /// `$0` is the program, whose status 1 only says that there are findings.
  @discardableResult
  func shell(_ script: String, in folder: String? = nil) throws(Failure) -> Subprocess.Outcome {
    let outcome = try Subprocess(
      ["sh", "-c", "cd \"$1\" && \(script) >/dev/null", program, folder ?? scratch],
      environment: environment
    ).finish(within: .seconds(600))
    // The peers' codes for findings go up to 65.
    guard outcome.status < (script.contains("$0") ? 2 : 126) else {
      throw Failure("\(script): \(outcome.errors)")
    }
    return outcome
  }

  func times(of commands: [String], rounds: Int = 9) throws -> [Timing] {
    try times(of: commands, rounds: rounds) { try shell("exec " + $0) }
  }

  /// By the wall clock, after one run to warm the caches. They take turns, so that a slow moment of
  /// the machine falls on all alike.
  func times<Work>(of rivals: [Work], rounds: Int, run: (Work) throws -> Void) throws -> [Timing] {
    let all = try (0...rounds).map { _ in try rivals.map { work in try time { try run(work) } } }
    return rivals.indices.map { index in Timing(all.dropFirst().map { $0[index] }) }
  }

  /// A server that has checked one line, so that its dictionary is loaded.
  func startServer(settings: JSON = .null) throws(Failure) -> Client {
    let client = try Client(command: [program, "lsp"], root: scratch, environment: environment)
    try client.initialize(settings: settings)
    let uri = client.open("first.md", text: "We recieve mail.\n")
    _ = try client.diagnostics(of: uri)
    client.close(uri)
    return client
  }

  /// Opens `text`, then puts `key` in at a space in its middle, or at `offset`, and takes it out
  /// again. A keystroke lasts until the client has parsed the new diagnostics. `server` is the mean
  /// processor time that the server spent on an edit.
  func measureEditing(
    _ text: String, languageID: String = "markdown", with client: Client, key: String? = nil,
    at offset: Int? = nil, rounds: Int = 41
  ) throws -> (open: Double, keystroke: Timing, server: Double, findings: Int) {
    var (uri, findings) = (DocumentURI(""), 0)
    let open = try time {
      uri = client.open("document", languageID: languageID, text: text)
      findings = try client.diagnostics(of: uri).count
    }
    let bytes = Array(text.utf8)
    let place =
      offset ?? bytes[(bytes.count / 2)...].firstRange(of: " the ".utf8)?.lowerBound ?? bytes[
        (bytes.count / 2)...
      ].firstIndex(of: 0x20) ?? 0
    var times: [Double] = []
    let busy = try client.loopTime
    for round in 0..<rounds {
      let edit = TextEdit(place..<place, key ?? " \(Self.typos[round % Self.typos.count]) ")
      times.append(
        try time {
          client.edit(uri, [edit])
          _ = try client.diagnostics(of: uri)
        })
      client.edit(uri, [TextEdit(edit.insertedRange, "")])
      _ = try client.diagnostics(of: uri)
      client.forgetReceived()
    }
    let server = (try client.loopTime - busy) / Double(2 * rounds)
    client.close(uri)
    return (open, Timing(times), server, findings)
  }

  func reportEditing(
    _ label: String, _ text: String, languageID: String = "markdown", with client: Client,
    key: String? = nil, at offset: Int? = nil
  ) throws {
    let result = try measureEditing(
      text, languageID: languageID, with: client, key: key, at: offset, rounds: 11)
    report(
      "\(label), \(Self.name(ofSize: text.utf8.count))",
      "open \(result.open.ms), keystroke \(result.keystroke.ms) (server \(result.server.ms)), "
        + "\(result.findings) findings")
  }

  // MARK: Output

  func report(_ label: String, _ result: String) {
    Descriptor.standardOutput.write(
      "  \(label)\(String(repeating: " ", count: max(44 - label.count, 1)))\(result)\n")
  }

  func compare(_ label: String, ours: Timing, with peer: String, _ theirs: Timing) {
    let ratio = (theirs.median / ours.median).rounded
    report(label, "\(ours.ms); \(peer) \(theirs.ms): \(ratio) times as fast")
  }

  static func name(ofSize size: Int) -> String {
    size >= 900_000 ? "\((size + 500_000) / 1_000_000) MB" : "\((size + 500) / 1000) KB"
  }
}

extension Client {
  /// The processor time of the server's event loop so far, in milliseconds.
  var loopTime: Double { get throws(Failure) { try statistic("schedstat", after: nil) / 1e6 } }
  var peakMegabytes: Double {
    get throws(Failure) { try statistic("status", after: "VmHWM:") / 1024 }
  }

  private func statistic(_ file: String, after name: Substring?) throws(Failure) -> Double {
    let text = String(
      decoding: try File.read("/proc/\(process.id)/\(file)", limit: .max), as: UTF8.self)
    let fields = text.split(whereSeparator: \.isWhitespace)
    return Double(fields[name.flatMap(fields.firstIndex).map { $0 + 1 } ?? 0]) ?? .nan
  }
}
