import JSONValue
import LanguageServerProtocol
import Lexicon
import Platform
import SpellwrightKit

enum Command: String, CaseIterable {
  case learnWord, unlearnWord, flagWord, ignoreWord, markMisspelled, setLanguage
  case checkDocument, checkWorkspace

  var name: String { "spellwright." + rawValue }
}

extension Server {
  func executeCommand(_ request: Request) throws -> JSON? {
    let name = try request.params.require("command", \.string)
    guard let command = Command.allCases.first(where: { $0.name == name }) else {
      throw ResponseError(.invalidParams, "Unknown command \(name)")
    }
    let argument = request.params["arguments"][0]
    do {
      switch command {
      case .learnWord, .unlearnWord, .flagWord: try changeWordList(command, argument)
      case .ignoreWord:
        let word = try argument.require("word", \.string)
        update(try openDocument(argument)) { $0.ignore(word) }
      case .markMisspelled:
        let (range, encoding) = (try argument.require("range", \.range), client.encoding)
        update(try openDocument(argument)) {
          $0.mark(range.offsets(in: $0.text, encoding), misspelled: argument["marked"] != false)
        }
      case .setLanguage: try setLanguage(argument)
      case .checkDocument:
        update(try openDocument(argument)) { document in
          document.widenScope()
          document.typing.settle()
        }
      case .checkWorkspace:
        try checkWorkspace(request)
        return nil
      }
    } catch let failure as Failure {
      // Some editors only log a command's error.
      tell(Problem("Nothing was saved. \(failure)"))
      throw failure
    }
    return .null
  }

  private func changeWordList(_ command: Command, _ argument: JSON) throws {
    let word = try argument.require("word", \.string)
    let path = argument["uri"].uri?.path
    let named =
      argument["scope"].isNull
      ? nil : try argument.require("scope") { $0.string.flatMap(WordScope.init) }
    let inUse = checker.configuration(forFile: path).wordLists.map(\.path)
    let existing = WordScope.allCases.filter {
      (try? checker.wordList(for: $0, file: path)).map(inUse.contains) == true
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

  /// An empty list goes back to the settings' languages.
  private func setLanguage(_ argument: JSON) throws {
    let open = try openDocument(argument)
    let codes = try argument.require("languages", \.strings)
    update(open) { $0.setLanguages(codes.isEmpty ? nil : codes) }
    if argument["remember"] == true, !codes.isEmpty, let path = open.path {
      try checker.rememberLanguages(codes, forFile: path)
    }
  }
}
