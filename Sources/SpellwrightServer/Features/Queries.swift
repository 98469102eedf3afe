import LanguageServerProtocol
import Lexicon
import SpellwrightKit
import Syntax
import TextModel

// The requests that change nothing.
extension Server {
  func guesses(_ request: GuessesRequest) throws -> Answer<[String]> {
    let snapshot = try checkedDocument(request.uri)
    let range = snapshot.offsets(of: request.range)
    let guess: @Sendable () -> [String] = { snapshot.document.guesses(at: range) }
    return snapshot.document.hasSlowGuesses(forWordAt: range) ? .inBackground(guess) : .now(guess())
  }

  func nextMisspelling(_ request: NextMisspellingRequest) throws -> Answer<PositionRange?> {
    let snapshot = try checkedDocument(request.uri)
    let finding = snapshot.document.misspelling(
      from: snapshot.offset(of: request.position), backward: request.isBackward,
      wraps: request.wraps)
    return .now(finding.map { snapshot.positions(of: $0.range) })
  }

  func hasLearnedWord(_ request: HasLearnedWordRequest) -> Answer<Bool> {
    checker.withSettings { $0.refresh() }
    let configuration = checker.configuration(forFile: request.uri?.path)
    return .now(!configuration.scopes(thatLearned: request.word).isEmpty)
  }

  func documentLinks(_ request: DocumentLinkRequest) throws -> Answer<[DocumentLink]> {
    let snapshot = try checkedDocument(request.uri)
    var locator = snapshot.locator
    return .now(
      snapshot.document.detections.compactMap { detection in
        let isLink = detection.kind == .link || detection.kind == .email
        guard let target = detection.target,
          snapshot.document.rules.isOn(isLink ? .linkDetection : .dataDetection)
        else { return nil }
        return DocumentLink(range: locator.positions(of: detection.range), target: target)
      })
  }

  func status(_ request: StatusRequest) -> Answer<ServerStatus> {
    let rules = request.uri.flatMap { documents[$0] }.flatMap(snapshot)?.document.rules
    let configuration = rules?.configuration ?? checker.configuration(forFile: request.uri?.path)
    let languages = rules?.languageCodes ?? configuration.settings.strings(.languages)
    let (found, missing) = configuration.dictionaries(for: languages)
    return .now(
      ServerStatus(
        version: productVersion,
        openDocumentCount: documents.count,
        fileType: rules?.fileType.name,
        allowsRewriting: rules?.allowsRewriting,
        languages: languages,
        dictionaries: found.map { ($0.language, $0.basePath + ".dic") },
        availableLanguages: configuration.availableLanguages,
        projectRoot: configuration.project?.root,
        settingsSources: configuration.settingsSources,
        settings: configuration.wholeSettings.json,
        wordLists: configuration.wordLists.map { ($0.path, $0.count) },
        problems: (configuration.problems + missing).map(\.message)))
  }
}
