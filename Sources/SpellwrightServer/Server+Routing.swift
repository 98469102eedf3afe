import Configuration
import JSONValue
import LanguageServerProtocol

extension Router {
  /// Every handler. `$/cancelRequest` and `exit` need none: they steer the loop itself.
  fileprivate mutating func addHandlers() {
    add(request: Server.initialize)
    add(request: Server.shutDown)
    add(request: Server.codeActions)
    add(request: Server.completions)
    add(request: Server.inlineCompletions)
    add(request: Server.onTypeFormatting)
    add(request: Server.documentLinks)
    add(request: Server.executeCommand)
    add(request: Server.guesses)
    add(request: Server.nextMisspelling)
    add(request: Server.hasLearnedWord)
    add(request: Server.smartInsertDelete)
    add(request: Server.status)

    add(notification: Server.initialized)
    add(notification: Server.didOpen)
    add(notification: Server.didChange)
    add(notification: Server.didSave)
    add(notification: Server.didClose)
    add(notification: Server.didChangeConfiguration)
    add(notification: Server.didChangeScopedSettings)
    add(notification: Server.didChangeWorkspaceFolders)
    add(notification: Server.didChangeWatchedFiles)
    add(notification: Server.cancelProgress)
  }
}

// Which handler gets each message, and when.
extension Server {
  static func makeRouter() -> Router {
    var router = Router()
    router.addHandlers()
    return router
  }

  /// A cancellation or a response overtakes what is waiting; all else joins the queue.
  func receive(_ message: Message) {
    switch message {
    case .notification(CancelRequestNotification.method, let params):
      let id = CancelRequestNotification(params: params).id
      if inbox.removeRequest(id) { connection.send(.reply(to: id, .failure(.cancelled))) }
      pendingRequests.cancel(id)
    case .response(let id, let result, let error):
      messenger.takeResponse(id: id, result: error.isNull ? result : nil)
    default: inbox.append(message)
    }
  }

  /// Calls the message's handler, and tells the client of any error.
  func handle(_ message: Message) throws(NotReady) {
    guard exitCode == nil else { return }
    do {
      try dispatch(message)
    } catch let notReady as NotReady {
      throw notReady
    } catch {
      let error = error as? ResponseError ?? ResponseError(.requestFailed, "\(error)")
      if case .request(let id, _, _) = message {
        connection.send(.reply(to: id, .failure(error)))
      } else {
        messenger.log("A notification was dropped: \(error.message)")
      }
    }
  }

  private func dispatch(_ message: Message) throws {
    switch message {
    case .request(let id, let method, let params):
      takeUpChangedSettings()
      pendingRequests.reply(to: id, with: try permittedHandler(forRequest: method)(self, params))
    case .notification(ExitNotification.method, _): exitCode = phase.exitCode
    case .notification(let method, let params):
      if phase == .running { try router.notifications[method]?(self, params) }
    case .invalid(let id, let error):
      connection.send(message)
      // No request waits for an error without an ID, so the user would never hear of it.
      if id.isNull && phase == .running && error.code == .invalidRequest {
        messenger.showOnce([Problem(error.message)])
      }
    case .response: break
    }
  }

  private func permittedHandler(forRequest method: String) throws(ResponseError)
    -> Router.RequestHandler
  {
    switch (phase, method == InitializeRequest.method) {
    case (.new, false): throw ResponseError(.serverNotInitialized, "Send initialize first")
    case (.running, true): throw ResponseError(.invalidRequest, "Already initialized")
    case (.shutDown, _): throw ResponseError(.invalidRequest, "The server is shut down")
    default: break
    }
    guard let handler = router.requests[method] else {
      throw ResponseError(.methodNotFound, "Unknown method \(method)")
    }
    return handler
  }
}
