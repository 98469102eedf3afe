import JSONValue
import LanguageServerProtocol
import Platform
import SpellwrightKit

extension Server {
  func initialize(_ request: Request) throws -> JSON? {
    guard request.params.members != nil else {
      throw ResponseError(.invalidParams, "initialize takes an object")
    }
    client = ClientCapabilities(request.params)
    let root = request.params["rootUri"].uri?.path ?? request.params["rootPath"].string
    let folders = Self.folders(in: request.params["workspaceFolders"])
    setWorkspaceFolders(
      folders.isEmpty ? root.map { [Path.absolute($0, from: "/")] } ?? [] : folders)
    takeGivenSettings(request.params["initializationOptions"])
    checker.prepare(forFile: nil)
    phase = .running
    return [
      "capabilities": capabilities,
      "serverInfo": ["name": "spellwright", "version": .string(productVersion)],
    ]
  }

  func shutDown(_ request: Request) throws -> JSON? {
    if let id = workspaceCheck.requestID { cancel(id) }
    guard unanswered.isEmpty else { throw NotReady() }
    phase = .shutDown
    unpublished = []
    return .null
  }

  /// Everything is offered whatever the settings, so that turning a feature on needs no restart.
  private var capabilities: JSON {
    [
      "positionEncoding": .string(client.encoding.rawValue),
      "textDocumentSync": ["openClose": true, "change": 2, "save": true],
      "codeActionProvider": client.takesActionLiterals
        ? ["codeActionKinds": JSON([CodeActions.quickFixKind, CodeActions.fixAllKind])] : true,
      "executeCommandProvider": [
        "commands": JSON(Command.allCases.map(\.name)), "workDoneProgress": true,
      ],
      "completionProvider": [:],
      "inlineCompletionProvider": true,
      "documentLinkProvider": [:],
      "documentOnTypeFormattingProvider": [
        "firstTriggerCharacter": .string(Document.substitutionTriggers[0]),
        "moreTriggerCharacter": JSON(Document.substitutionTriggers.dropFirst()),
      ],
      "workspace": ["workspaceFolders": ["supported": true, "changeNotifications": true]],
    ]
  }

  func didChangeWorkspaceFolders(_ params: JSON) {
    let removed = Self.folders(in: params["event"]["removed"])
    let kept = checker.withSettings(\.workspaceFolders).filter { !removed.contains($0) }
    setWorkspaceFolders(kept + Self.folders(in: params["event"]["added"]))
  }

  private func setWorkspaceFolders(_ folders: [String]) {
    checker.withSettings { $0.workspaceFolders = folders }
  }

  /// Zed names a lone file as its workspace folder.
  private static func folders(in list: JSON) -> [String] {
    (list.array ?? []).compactMap { $0["uri"].uri?.path }.compactMap {
      FileStamp($0)?.kind == .regular ? Path.parent(of: $0) : $0
    }
  }
}
