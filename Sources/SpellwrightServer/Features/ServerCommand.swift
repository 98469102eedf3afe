import Configuration
import JSONValue
import LanguageServerProtocol
import TextModel

/// A command that the client can ask the server to run. Each takes one object as its argument.
enum ServerCommand {
  enum Name: String, CaseIterable {
    case learnWord, unlearnWord, flagWord, ignoreWord, markMisspelled, setLanguage, addLanguage
    case dismissPhrase, checkDocument, checkWorkspace, applyEdits

    var identifier: String { "spellwright." + rawValue }
  }

  enum WordChange { case learn, unlearn, flag }

  /// `uri` says which project is meant.
  case changeWordList(WordChange, word: String, scope: WordScope?, uri: DocumentURI?)
  case ignoreWord(DocumentURI, word: String)
  case markMisspelled(DocumentURI, range: PositionRange, isMarked: Bool)
  /// An empty list goes back to the settings' languages.
  case setLanguage(DocumentURI, codes: [String], remembers: Bool)
  case addLanguage(DocumentURI, code: String, scope: WordScope)
  case dismissPhrase(DocumentURI, phrase: String)
  case checkDocument(DocumentURI)
  case checkWorkspace
  /// For clients whose actions cannot hold an edit.
  case applyEdits(DocumentURI, version: Int, edit: JSON)

  init(_ request: ExecuteCommandRequest) throws {
    guard let name = Name.allCases.first(where: { $0.identifier == request.command }) else {
      throw ResponseError(.invalidParams, "Unknown command \(request.command)")
    }
    let argument = request.arguments.first ?? .null
    func changeWordList(_ change: WordChange) throws -> ServerCommand {
      try .changeWordList(
        change, word: argument.require("word", \.string),
        scope: argument.optional("scope") { $0.string.flatMap(WordScope.init) },
        uri: argument["uri"].uri)
    }
    switch name {
    case .learnWord: self = try changeWordList(.learn)
    case .unlearnWord: self = try changeWordList(.unlearn)
    case .flagWord: self = try changeWordList(.flag)
    case .ignoreWord:
      let word = try argument.require("word", \.string)
      self = try .ignoreWord(argument.requireDocumentURI(), word: word)
    case .markMisspelled:
      let range = try argument.require("range", \.range)
      self = try .markMisspelled(
        argument.requireDocumentURI(), range: range, isMarked: argument["marked"] != false)
    case .setLanguage:
      self = try .setLanguage(
        argument.requireDocumentURI(), codes: argument.require("languages", \.strings),
        remembers: argument["remember"] == true)
    case .addLanguage:
      self = try .addLanguage(
        argument.requireDocumentURI(), code: argument.require("language", \.string),
        scope: argument.optional("scope") { $0.string.flatMap(WordScope.init) } ?? .user)
    case .dismissPhrase:
      let phrase = try argument.require("phrase", \.string)
      self = try .dismissPhrase(argument.requireDocumentURI(), phrase: phrase)
    case .checkDocument: self = try .checkDocument(argument.requireDocumentURI())
    case .checkWorkspace: self = .checkWorkspace
    case .applyEdits:
      self = try .applyEdits(
        argument.requireDocumentURI(), version: argument.require("version", \.int),
        edit: argument["edit"])
    }
  }

  /// The inverse of `init`, for a code action to offer.
  func call(titled title: String) -> CommandCall {
    func call(_ name: Name, _ argument: JSON) -> CommandCall {
      CommandCall(title: title, command: name.identifier, arguments: [argument])
    }
    switch self {
    case .changeWordList(let change, let word, let scope, let uri):
      let name: Name =
        switch change {
        case .learn: .learnWord
        case .unlearn: .unlearnWord
        case .flag: .flagWord
        }
      return call(name, ["word": word.json, "scope": JSON(scope?.rawValue), "uri": uri.json])
    case .ignoreWord(let uri, let word):
      return call(.ignoreWord, ["word": word.json, "uri": uri.json])
    case .markMisspelled(let uri, let range, let isMarked):
      return call(.markMisspelled, ["range": range.json, "marked": isMarked.json, "uri": uri.json])
    case .setLanguage(let uri, let codes, let remembers):
      return call(
        .setLanguage, ["languages": codes.json, "remember": remembers.json, "uri": uri.json])
    case .addLanguage(let uri, let code, let scope):
      return call(
        .addLanguage, ["language": code.json, "scope": scope.rawValue.json, "uri": uri.json])
    case .dismissPhrase(let uri, let phrase):
      return call(.dismissPhrase, ["phrase": phrase.json, "uri": uri.json])
    case .checkDocument(let uri): return call(.checkDocument, ["uri": uri.json])
    case .checkWorkspace: return call(.checkWorkspace, [:])
    case .applyEdits(let uri, let version, let edit):
      return call(.applyEdits, ["uri": uri.json, "version": version.json, "edit": edit])
    }
  }
}
