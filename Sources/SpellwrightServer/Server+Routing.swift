import JSONValue
import LanguageServerProtocol
import Platform
import SpellwrightKit

/// Thrown by a handler whose document is not checked yet. It will be called again.
struct NotReady: Error {}

struct Request: Sendable {
  let id: JSON
  let params: JSON
}

// Which handler gets each message, and when.
extension Server {
  /// Returns nil if the answer will come later, through `finishRequest`.
  private typealias RequestHandler = (Request) throws -> JSON?

  private func handler(forRequest method: String) -> RequestHandler? {
    switch method {
    case "initialize": initialize
    case "shutdown": shutDown
    case "textDocument/codeAction": codeActions
    case "textDocument/completion": completions
    case "textDocument/inlineCompletion": inlineCompletions
    case "textDocument/onTypeFormatting": onTypeFormatting
    case "textDocument/documentLink": documentLinks
    case "workspace/executeCommand": executeCommand
    case "spellwright/guesses": guesses
    case "spellwright/nextMisspelling": nextMisspelling
    case "spellwright/hasLearnedWord": hasLearnedWord
    case "spellwright/smartInsertDelete": smartInsertDelete
    case "spellwright/status": status
    default: nil
    }
  }

  private func handler(forNotification method: String) -> ((JSON) throws -> Void)? {
    switch method {
    case "initialized": { _ in self.askForSettings(isFirst: true) }
    case "textDocument/didOpen": didOpen
    case "textDocument/didChange": didChange
    case "textDocument/didSave": didSave
    case "textDocument/didClose": didClose
    case "workspace/didChangeConfiguration": didChangeConfiguration
    case "workspace/didChangeWorkspaceFolders": didChangeWorkspaceFolders
    case "workspace/didChangeWatchedFiles": { _ in self.watchFiles() }
    case "window/workDoneProgress/cancel": cancelProgress
    default: nil
    }
  }

  /// A cancellation or a response overtakes what is waiting; all else joins the queue.
  func receive(_ message: Message) {
    switch message {
    case .notification("$/cancelRequest", let params): cancel(params["id"])
    case .response(let id, let result, let error):
      takeResponse(id: id, result: error.isNull ? result : nil)
    default: inbox.append(message)
    }
  }

  /// Messages about one document keep their order, but do not wait for another document's check.
  func handleInbox() {
    let messages = inbox
    inbox = []
    var blocked: Set<DocumentURI?> = []
    for message in messages where exitCode == nil {
      let uri = message.params.documentURI
      // A message about no document that waits, as `shutdown` does, holds up all that follow.
      let mustWait =
        blocked.contains(nil) || blocked.contains(uri) || message.isShutdown && !blocked.isEmpty
      if mustWait || !handle(message) {
        inbox.append(message)
        blocked.insert(uri)
      }
    }
  }

  /// False if the message must wait.
  private func handle(_ message: Message) -> Bool {
    do {
      switch message {
      case .request(let id, let method, let params):
        takeUpChangedSettings()
        let result = try permittedHandler(forRequest: method)(Request(id: id, params: params))
        if let result { connection.send(.reply(to: id, .success(result))) }
      case .notification("exit", _): exitCode = phase == .shutDown ? 0 : 1
      case .notification(let method, let params):
        if phase == .running { try handler(forNotification: method)?(params) }
      case .invalid(let id, let error):
        connection.send(message)
        if id.isNull && phase == .running && error.code == .invalidRequest {
          show([Problem(error.message)])
        }
      case .response: break
      }
    } catch is NotReady {
      return false
    } catch {
      let error = error as? ResponseError ?? ResponseError(.requestFailed, "\(error)")
      if case .request(let id, _, _) = message {
        connection.send(.reply(to: id, .failure(error)))
      } else {
        log("A notification was dropped: \(error.message)")
      }
    }
    return true
  }

  private func permittedHandler(forRequest method: String) throws(ResponseError) -> RequestHandler {
    switch (phase, method == "initialize") {
    case (.new, false): throw ResponseError(.serverNotInitialized, "Send initialize first")
    case (.running, true): throw ResponseError(.invalidRequest, "Already initialized")
    case (.shutDown, _): throw ResponseError(.invalidRequest, "The server is shut down")
    default: break
    }
    guard let handler = handler(forRequest: method) else {
      throw ResponseError(.methodNotFound, "Unknown method \(method)")
    }
    return handler
  }

  /// Runs `work` off the event loop, and answers with what it returns.
  func answerLater(_ request: Request, _ work: @escaping @Sendable () -> JSON) {
    let cancellation = Cancellation()
    unanswered[request.id] = cancellation
    slowQueue.async { [mailbox] in
      if !cancellation.isCancelled { mailbox.post(.answered(id: request.id, work())) }
    }
  }

  func finishRequest(_ id: JSON, _ result: Result<JSON, ResponseError>) {
    if unanswered.removeValue(forKey: id) != nil { connection.send(.reply(to: id, result)) }
  }

  func cancel(_ id: JSON) {
    if let index = inbox.firstIndex(where: {
      if case .request(id, _, _) = $0 { true } else { false }
    }) {
      inbox.remove(at: index)
      connection.send(.reply(to: id, .failure(.cancelled)))
    }
    unanswered[id]?.cancel()
    finishRequest(id, .failure(.cancelled))
  }
}

extension Message {
  fileprivate var params: JSON {
    switch self {
    case .request(_, _, let params), .notification(_, let params): params
    case .response, .invalid: .null
    }
  }

  fileprivate var isShutdown: Bool {
    if case .request(_, "shutdown", _) = self { true } else { false }
  }
}
