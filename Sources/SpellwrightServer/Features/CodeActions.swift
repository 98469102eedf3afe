import LanguageServerProtocol
import Platform

extension Server {
  func codeActions(_ request: CodeActionRequest) throws -> Answer<CodeActionRequest.Reply> {
    let wantsFixes = request.wants(.quickFix)
    let wantsFixAll = request.wants(.fixAll)
    // Editors ask for other kinds on every save, and wait for the answer.
    guard wantsFixes || wantsFixAll else { return .now(.actions([])) }
    let snapshot = try checkedDocument(request.uri.get())
    let range = snapshot.offsets(of: try request.range.get())
    let builder = CodeActionBuilder(
      snapshot: snapshot, workspaceFolder: snapshot.document.path.flatMap(innermostWorkspaceFolder))
    let namesKinds = request.only != nil
    let build: @Sendable () -> CodeActionRequest.Reply = {
      let fixes = wantsFixes ? builder.quickFixes(in: range) : []
      // Unasked, it is offered beside a word's own fixes, and only if it does more than they do.
      let offersFixAll = wantsFixAll && (namesKinds || !fixes.isEmpty)
      let all = fixes + (offersFixAll ? builder.fixAll(atLeast: namesKinds ? 1 : 2) : [])
      return snapshot.client.takesActionLiterals
        ? .actions(all) : .commands(all.map(builder.command))
    }
    // Weighing a bulk fix reads the whole document, and asks the disk about its folders.
    let weighsFixAll = wantsFixAll && (namesKinds || !snapshot.document.findings(at: range).isEmpty)
    let isSlow =
      weighsFixAll || wantsFixes && snapshot.document.hasSlowGuesses(forFindingsIn: range)
    return isSlow ? .inBackground(build) : .now(build())
  }

  private func innermostWorkspaceFolder(containing path: String) -> String? {
    workspace.withSettings(\.workspaceFolders).filter { Path.relative(path, to: $0) != nil }
      .max { $0.count < $1.count }
  }
}
