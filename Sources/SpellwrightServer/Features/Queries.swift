import JSONValue
import LanguageServerProtocol
import Lexicon
import SpellwrightKit
import Syntax

// The requests that only ask.
extension Server {
  func guesses(_ request: Request) throws -> JSON? {
    let snapshot = try checkedDocument(request)
    let range = try snapshot.range(in: request.params)
    let build: @Sendable () -> JSON = { JSON(snapshot.document.guesses(at: range)) }
    guard snapshot.document.hasSlowGuesses(forWordAt: range) else { return build() }
    answerLater(request, build)
    return nil
  }

  func nextMisspelling(_ request: Request) throws -> JSON? {
    let snapshot = try checkedDocument(request)
    let finding = snapshot.document.misspelling(
      from: try snapshot.offset(in: request.params), backward: request.params["backward"] == true,
      wraps: request.params["wrap"] == true)
    return finding.map { snapshot.json(for: $0.range) } ?? JSON.null
  }

  func hasLearnedWord(_ request: Request) throws -> JSON? {
    let word = try request.params.require("word", \.string)
    checker.withSettings { $0.refresh() }
    let configuration = checker.configuration(forFile: request.params.documentURI?.path)
    return .bool(!configuration.scopes(thatLearned: word).isEmpty)
  }

  func documentLinks(_ request: Request) throws -> JSON? {
    let snapshot = try checkedDocument(request)
    var locator = snapshot.locator
    return .array(
      snapshot.document.detections.compactMap { detection in
        let isLink = detection.kind == .link || detection.kind == .email
        guard let target = detection.target,
          snapshot.document.rules.isOn(isLink ? .linkDetection : .dataDetection)
        else { return nil }
        return ["range": locator.json(for: detection.range), "target": .string(target)]
      })
  }

  /// For the document that the request names, else for the workspace.
  func status(_ request: Request) throws -> JSON? {
    let uri = request.params.documentURI
    let rules = uri.flatMap { documents[$0] }.flatMap(snapshot)?.document.rules
    let configuration = rules?.configuration ?? checker.configuration(forFile: uri?.path)
    let languages = rules?.languageCodes ?? configuration.settings.strings(.languages)
    let (found, missing) = configuration.dictionaries(for: languages)
    return [
      "version": .string(productVersion),
      "openDocuments": .int(documents.count),
      "fileType": JSON(rules?.fileType.name),
      "allowsRewriting": rules.map { .bool($0.allowsRewriting) } ?? .null,
      "languages": JSON(languages),
      "dictionaries": .array(
        found.map { ["language": .string($0.language), "path": .string($0.basePath + ".dic")] }),
      "availableLanguages": JSON(configuration.availableLanguages),
      "projectRoot": JSON(configuration.project?.root),
      "settingsSources": JSON(configuration.settingsSources),
      "settings": configuration.wholeSettings.json,
      "wordLists": .array(
        configuration.wordLists.map { ["path": .string($0.path), "words": .int($0.count)] }),
      "problems": JSON((configuration.problems + missing).map(\.message)),
    ]
  }
}
