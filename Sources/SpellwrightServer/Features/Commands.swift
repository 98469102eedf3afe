import JSONValue
import LanguageServerProtocol
import Lexicon
import Platform
import SpellwrightKit

enum Command: String, CaseIterable {
  case learnWord, unlearnWord, flagWord, ignoreWord, markMisspelled, setLanguage
  case checkDocument, checkWorkspace, applyEdits

  var name: String { "spellwright." + rawValue }
}

extension Server {
  func executeCommand(_ request: Request) throws -> JSON? {
    let name = try request.params.require("command", \.string)
    guard let command = Command.allCases.first(where: { $0.name == name }) else {
      throw ResponseError(.invalidParams, "Unknown command \(name)")
    }
    let argument = request.params["arguments"][0]
    switch command {
    case .learnWord, .unlearnWord, .flagWord:
      try changeWordList(command, argument, for: request)
      return nil
    case .ignoreWord:
      let word = try argument.require("word", \.string)
      update(try openDocument(argument)) { $0.ignore(word) }
    case .markMisspelled:
      let (range, encoding) = (try argument.require("range", \.range), client.encoding)
      update(try openDocument(argument)) {
        $0.mark(range.offsets(in: $0.text, encoding), misspelled: argument["marked"] != false)
      }
    case .setLanguage: return try setLanguage(argument, for: request)
    case .checkDocument:
      update(try openDocument(argument)) { document in
        document.widenScope()
        document.typing.settle()
      }
    case .checkWorkspace:
      try checkWorkspace(request)
      return nil
    case .applyEdits: try applyEdits(argument)
    }
    return .null
  }

  /// Runs `write` off the event loop, and answers when it is done. Cancelling does not stop it.
  private func save(for request: Request, _ write: @escaping @Sendable () throws(Failure) -> Void) {
    unanswered[request.id] = Cancellation()
    writeQueue.async { [mailbox] in
      do throws(Failure) {
        try write()
        mailbox.post(.saved(requestID: request.id, nil))
      } catch {
        mailbox.post(.saved(requestID: request.id, error))
      }
    }
  }

  func finishSaving(requestID: JSON, _ failure: Failure?) {
    guard let failure else { return finishRequest(requestID, .success(.null)) }
    // Some editors only log a command's error.
    tell(Problem("Nothing was saved. \(failure)"))
    finishRequest(requestID, .failure(ResponseError(.requestFailed, failure.description)))
  }

  /// For clients whose actions cannot hold an edit.
  private func applyEdits(_ argument: JSON) throws {
    guard try openDocument(argument).version == argument.require("version", \.int) else {
      throw ResponseError(.requestFailed, "The text has changed, so nothing was corrected")
    }
    ask("workspace/applyEdit", ["label": "Spellwright", "edit": argument["edit"]])
  }

  private func changeWordList(_ command: Command, _ argument: JSON, for request: Request) throws {
    let word = try argument.require("word", \.string)
    let path = argument["uri"].uri?.path
    let named =
      argument["scope"].isNull
      ? nil : try argument.require("scope") { $0.string.flatMap(WordScope.init) }
    save(for: request) { [checker] () throws(Failure) in
      let existing = WordScope.allCases.filter {
        (try? checker.wordList(for: $0, file: path)).flatMap(FileStamp.init) != nil
      }
      for scope in named.map({ [$0] }) ?? (command == .unlearnWord ? existing : [.user]) {
        try checker.updateWordList(at: checker.wordList(for: scope, file: path)) {
          (list) throws(Failure) in
          if command == .unlearnWord {
            list.remove(WordSet([word]))
          } else {
            try list.add([WordList.Entry(word, isFlagged: command == .flagWord)])
          }
        }
      }
    }
  }

  /// An empty list goes back to the settings' languages.
  private func setLanguage(_ argument: JSON, for request: Request) throws -> JSON? {
    let open = try openDocument(argument)
    let codes = try argument.require("languages", \.strings)
    update(open) { $0.setLanguages(codes.isEmpty ? nil : codes) }
    guard argument["remember"] == true, !codes.isEmpty, let path = open.path else { return .null }
    save(for: request) { [checker] () throws(Failure) in
      try checker.rememberLanguages(codes, forFile: path)
    }
    return nil
  }
}
