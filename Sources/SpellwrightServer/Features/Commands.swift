import Configuration
import JSONValue
import LanguageServerProtocol
import Lexicon
import Platform

extension Server {
  /// What the editor calls our edits in its undo history.
  static let editLabel = "Spellwright"

  func executeCommand(_ request: ExecuteCommandRequest) throws -> Answer<JSON> {
    let encoding = client.encoding
    switch try ServerCommand(request) {
    case .changeWordList(let change, let word, let scope, let uri):
      return changeWordList(change, word: word, scope: scope, path: uri?.path)
    case .ignoreWord(let uri, let word):
      update(try openDocument(uri)) { $0.ignore(word) }
    case .markMisspelled(let uri, let range, let isMarked):
      update(try openDocument(uri)) {
        $0.mark(range.offsets(in: $0.document.text, encoding), misspelled: isMarked)
      }
    case .setLanguage(let uri, let codes, let remembers):
      let open = try openDocument(uri)
      update(open) { $0.setLanguages(codes.isEmpty ? nil : codes) }
      guard remembers, !codes.isEmpty, let path = open.path else { break }
      return save { [workspace] () throws(Failure) in
        try workspace.rememberLanguages(codes, forFile: path)
      }
    case .addLanguage(let uri, let code, let scope):
      let open = try openDocument(uri)
      let (present, path) = (open.checker.settings.languages, open.path)
      return save { [workspace] () throws(Failure) in
        try workspace.addLanguage(code, to: present, scope: scope, file: path)
      }
    case .dismissPhrase(let uri, let phrase):
      let path = try openDocument(uri).path
      return save { [workspace] () throws(Failure) in
        try workspace.dismiss(phrase, seenInFile: path)
      }
    case .checkDocument(let uri):
      let open = try openDocument(uri)
      open.typing.settle()
      update(open) { $0.widenScope() }
    case .checkWorkspace:
      return try workspaceCheck.start(token: request.workDoneToken, encoding: encoding)
    case .applyEdits(let uri, let version, let edit):
      guard try openDocument(uri).version == version else {
        throw ResponseError(.requestFailed, "The text has changed, so nothing was corrected")
      }
      messenger.sendRequest(ApplyEditRequest(label: Self.editLabel, encodedEdit: edit))
    }
    return .now(.null)
  }

  func cancelProgress(_ cancel: CancelProgressNotification) {
    workspaceCheck.cancelRequest(withProgress: cancel.token)
  }

  /// Without a scope, a word is added to the user's list, or removed from every list that exists.
  private func changeWordList(
    _ change: ServerCommand.WordChange, word: String, scope: WordScope?, path: String?
  ) -> Answer<JSON> {
    save { [workspace] () throws(Failure) in
      let existing = WordScope.allCases.filter {
        (try? workspace.wordList(for: $0, file: path)).flatMap(FileStamp.init) != nil
      }
      for scope in scope.map({ [$0] }) ?? (change == .unlearn ? existing : [.user]) {
        try workspace.updateWordList(at: workspace.wordList(for: scope, file: path)) {
          (list) throws(Failure) in
          if change == .unlearn {
            list.remove(WordSet([word]))
          } else {
            try list.add([WordList.Entry(word, isFlagged: change == .flag)])
          }
        }
      }
    }
  }

  /// Runs `write` off the event loop, and replies when it is done. Cancelling does not stop it.
  private func save(_ write: @escaping @Sendable () throws(Failure) -> Void) -> Answer<JSON> {
    .later { [writeQueue, mailbox] id, _ in
      writeQueue.async {
        do throws(Failure) {
          try write()
          mailbox.post(.saved(id, nil))
        } catch {
          mailbox.post(.saved(id, error))
        }
      }
    }
  }

  func finishSaving(_ id: RequestID, _ failure: Failure?) {
    guard let failure else { return pendingRequests.finish(id, .success(.null)) }
    // Some editors only log a command's error.
    messenger.showMessage(Problem("Nothing was saved. \(failure)"))
    pendingRequests.finish(id, .failure(ResponseError(.requestFailed, failure.description)))
  }
}
