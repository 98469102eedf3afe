import LanguageServerProtocol
import Platform
import Typing
import Workspace

extension Server {
  func initialize(_ request: InitializeRequest) -> Answer<InitializeRequest.Reply> {
    client = request.capabilities
    messenger.clientShowsProgress = client.showsProgress
    let folders = Self.folders(at: request.workspaceFolders)
    let root = request.rootPath.map { [Path.absolute($0, from: "/")] } ?? []
    setWorkspaceFolders(folders.isEmpty ? root : folders)
    workspace.withSettings { $0.watchesDictionaries = true }
    editorSettings.takePushed(request.initializationOptions)
    workspace.prepare(workspace.configuration(forFile: nil))
    phase = .running
    return .now(
      InitializeRequest.Reply(
        capabilities: capabilities, serverName: "spellwright", serverVersion: productVersion))
  }

  func initialized(_: InitializedNotification) {
    if client.answersConfiguration { editorSettings.pullAndAwait() }
  }

  func shutDown(_: ShutdownRequest) throws -> Answer<NullReply> {
    workspaceCheck.cancelRequest()
    guard pendingRequests.isEmpty else { throw NotReady() }
    phase = .shutDown
    unpublished = UnpublishedDocuments()
    return .now(NullReply())
  }

  /// Everything is offered whatever the settings, so that turning a feature on needs no restart.
  private var capabilities: ServerCapabilities {
    ServerCapabilities(
      encoding: client.encoding, sync: .incremental,
      codeActionKinds: client.takesActionLiterals ? [.quickFix, .fixAll] : nil,
      commands: ServerCommand.Name.allCases.map(\.identifier),
      onTypeTriggers: TypingSession.triggers)
  }

  func didChangeWorkspaceFolders(_ change: DidChangeWorkspaceFoldersNotification) {
    let removed = Self.folders(at: change.removed)
    let kept = workspace.withSettings(\.workspaceFolders).filter { !removed.contains($0) }
    setWorkspaceFolders(kept + Self.folders(at: change.added))
  }

  private func setWorkspaceFolders(_ folders: [String]) {
    workspace.withSettings { $0.workspaceFolders = folders }
  }

  /// Zed names a lone file as its workspace folder.
  private static func folders(at uris: [DocumentURI]) -> [String] {
    uris.compactMap(\.path).compactMap {
      FileStamp($0)?.kind == .regular ? Path.parent(of: $0) : $0
    }
  }
}
