import JSONValue
import LanguageServerProtocol
import Platform
import TextModel

/// A headless editor: it starts a language server and speaks to it as a real one does.
package final class Client {
  package static let defaultCapabilities: JSON = [
    "workspace": [
      "applyEdit": true, "configuration": true, "workspaceEdit": ["documentChanges": true],
    ],
    "window": ["workDoneProgress": true],
    "textDocument": [
      "publishDiagnostics": ["versionSupport": true], "onTypeFormatting": [:],
      "codeAction": ["codeActionLiteralSupport": ["codeActionKind": ["valueSet": ["quickfix"]]]],
    ],
  ]

  package let process: Subprocess
  /// The project folder.
  package let root: String
  /// What `workspace/configuration` is answered with.
  package var settings = JSON.null
  /// Generous, since a first start builds an index.
  package var timeout = Duration.seconds(120)
  package private(set) var encoding = PositionEncoding.utf16
  /// Every message from the server, in order.
  package private(set) var received: [Message] = []

  var buffers: [DocumentURI: Buffer] = [:]
  /// Closed documents whose diagnostics the server has yet to clear.
  var closing: Set<DocumentURI> = []
  var formattingTriggers: [String] = []
  private let connection: Connection
  private var lastID = 0

  /// Starts the server, but does not initialize it.
  package init(
    command: [String], root: String, environment: [String: String] = Subprocess.environment
  ) throws(Failure) {
    process = try Subprocess(command, environment: environment)
    connection = Connection(input: process.output, output: process.input)
    self.root = root
  }

  /// Returns the server's capabilities.
  @discardableResult
  package func initialize(
    settings: JSON = .null, capabilities: JSON = defaultCapabilities, name: String = "harness"
  ) throws(Failure) -> JSON {
    self.settings = settings
    let folder = DocumentURI(path: root).json
    let params: JSON = [
      "processId": .int(Int(getpid())), "rootUri": folder,
      "workspaceFolders": [["uri": folder, "name": "project"]],
      "capabilities": capabilities, "initializationOptions": settings,
      "clientInfo": ["name": .string(name)],
    ]
    let offered = try request("initialize", params)["capabilities"]
    encoding = offered["positionEncoding"].string.flatMap(PositionEncoding.init) ?? .utf16
    if !capabilities["textDocument"]["onTypeFormatting"].isNull {
      let provider = offered["documentOnTypeFormattingProvider"]
      formattingTriggers =
        [provider["firstTriggerCharacter"].string ?? ""]
        + (provider["moreTriggerCharacter"].strings ?? [])
    }
    notify("initialized", [:])
    return offered
  }

  /// Returns the exit code.
  package func shutDown() throws(Failure) -> Int32 {
    try request("shutdown", .null)
    notify("exit", .null)
    return try process.finish(within: timeout).status
  }

  // MARK: Messages

  package func notify(_ method: String, _ params: JSON) {
    connection.send(.notification(method: method, params: params))
  }

  /// Sends any bytes as one message.
  package func send(body: String) { connection.send(body: Array(body.utf8)) }

  /// Sends a request without waiting, and returns its id.
  @discardableResult
  package func ask(_ method: String, _ params: JSON) -> JSON {
    lastID += 1
    connection.send(.request(id: .int(lastID), method: method, params: params))
    return .int(lastID)
  }

  package func response(to id: JSON) throws(Failure) -> (result: JSON, error: JSON) {
    try wait(for: "the answer to request \(id)") {
      for case .response(id, let result, let error) in received.reversed() {
        return (result, error)
      }
      return nil
    }
  }

  @discardableResult
  package func request(_ method: String, _ params: JSON) throws(Failure) -> JSON {
    let (result, error) = try response(to: ask(method, params))
    guard error.isNull else { throw Failure("\(method) failed: \(error)") }
    return result
  }

  @discardableResult
  package func execute(_ command: String, _ argument: JSON) throws(Failure) -> JSON {
    try request("workspace/executeCommand", ["command": .string(command), "arguments": [argument]])
  }

  /// For long runs, whose messages would fill the memory.
  package func forgetReceived() { received = [] }

  /// The parameters of each notification or request of this method so far.
  package func received(_ method: String) -> [JSON] {
    received.compactMap { message in
      switch message {
      case .notification(method, let params), .request(_, method, let params): params
      default: nil
      }
    }
  }

  /// Takes messages, and answers the server's requests, until `value` gives something.
  package func wait<Value>(
    for subject: String, within limit: Duration? = nil, _ value: () -> Value?
  ) throws(Failure) -> Value {
    let deadline = ContinuousClock.now + (limit ?? timeout)
    var errors = process.errors.number
    while true {
      if let value = value() { return value }
      guard connection.inputIsOpen else { throw Failure("the server exited before \(subject)") }
      var sources = connection.interests() + [pollfd(fd: errors, events: Int16(POLLIN), revents: 0)]
      guard poll(&sources, 3, deadline.millisecondsFromNow) != 0 else {
        throw Failure("no sign of \(subject)")
      }
      if sources[0].revents != 0 { connection.receive().forEach(take) }
      if sources[1].revents != 0 { connection.flush() }
      if sources[2].revents != 0 {
        var log: [UInt8] = []
        if process.errors.read(into: &log) <= 0 { errors = -1 }
        Descriptor.standardError.write(log)
      }
    }
  }

  private func take(_ message: Message) {
    received.append(message)
    switch message {
    case .notification("textDocument/publishDiagnostics", let params):
      guard let uri = params.documentURI else { return }
      // The clearing must not pass for the result of opening the document again.
      if params["version"].isNull, params["diagnostics"] == [], closing.remove(uri) != nil {
        return
      }
      guard let version = buffers[uri]?.version,
        (params["version"].int ?? version) == version
      else { return }
      buffers[uri]?.diagnostics = params["diagnostics"].array
    case .request(let id, let method, let params):
      let result: JSON =
        switch method {
        case "workspace/configuration": .array((params["items"].array ?? []).map { _ in settings })
        case "workspace/applyEdit": ["applied": .bool(apply(workspaceEdit: params["edit"]))]
        default: .null
        }
      connection.send(.reply(to: id, .success(result)))
    default: break
    }
  }
}
