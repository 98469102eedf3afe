import LanguageServerProtocol
import Syntax
import TextModel
import Workspace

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
    workspace.withSettings { $0.refresh() }
    let configuration = workspace.configuration(forFile: request.uri?.path)
    return .now(!configuration.scopes(thatLearned: request.word).isEmpty)
  }

  func documentLinks(_ request: DocumentLinkRequest) throws -> Answer<[DocumentLink]> {
    let snapshot = try checkedDocument(request.uri)
    var locator = snapshot.locator
    let settings = snapshot.document.settings
    return .now(
      snapshot.document.detections.compactMap { detection in
        let isLink = detection.kind == .link || detection.kind == .email
        guard let target = detection.target,
          isLink ? settings.linkDetection : settings.dataDetection
        else { return nil }
        return DocumentLink(range: locator.positions(of: detection.range), target: target)
      })
  }

  func status(_ request: StatusRequest) -> Answer<ServerStatus> {
    let document = request.uri.flatMap { documents[$0] }?.checker.result
    let configuration =
      document?.configuration ?? workspace.configuration(forFile: request.uri?.path)
    let languages = document?.requestedLanguages ?? configuration.languages
    let (found, missing) = configuration.dictionaries(for: languages)
    return .now(
      ServerStatus(
        version: productVersion,
        openDocumentCount: documents.count,
        fileType: document?.fileType.name,
        allowsRewriting: document?.allowsRewriting,
        languages: languages,
        dictionaries: found.map { ($0.language, $0.basePath + ".dic") },
        availableLanguages: configuration.availableLanguages,
        projectRoot: configuration.project?.root,
        settingsSources: configuration.settingsSources,
        settings: configuration.writtenValues.json,
        wordLists: configuration.wordLists.map { ($0.path, $0.count) },
        problems: (configuration.problems + missing).map(\.message)))
  }
}
