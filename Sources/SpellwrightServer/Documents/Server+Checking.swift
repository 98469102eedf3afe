import Checking
import LanguageServerProtocol

// Checks documents in slices of time, and acts on each finished check.
extension Server {
  private enum CheckState { case done, outOfTime, waitingForLanguage, waitingForSettings }

  /// The document with its findings current. Throws `NotReady` until they are.
  func checkedDocument(_ uri: DocumentURI) throws -> DocumentSnapshot {
    let open = try openDocument(uri)
    guard advance(open) == .done else { throw NotReady() }
    return snapshot(of: open)
  }

  /// Works through the documents that changed, until this turn's time is up.
  func checkChangedDocuments() {
    let deadline = ContinuousClock.now + Self.timeSlice * 2
    var unfinished: [OpenDocument] = []
    var isLoading = false
    while publisher.isReady, .now < deadline, let open = unpublished.pop() {
      let state = advance(open)
      if state == .done { finishCheck(of: open) } else { unfinished.append(open) }
      if state == .waitingForLanguage { isLoading = true }
    }
    if publisher.isReady && !unpublished.isEmpty { hasWorkLeft = true }
    unpublished.postpone(unfinished)

    if unpublished.isEmpty {
      loadingIndicator.hide()
    } else if isLoading {
      loadingIndicator.showSoon()
    }
  }

  /// Gives a document's check one slice of time.
  private func advance(_ open: OpenDocument) -> CheckState {
    guard !editorSettings.isAwaited else { return .waitingForSettings }
    switch open.checker.check(until: .now + Self.timeSlice) {
    case .done: return .done
    case .waitingForLanguage: return .waitingForLanguage
    case .outOfTime:
      hasWorkLeft = true
      return .outOfTime
    }
  }

  private func finishCheck(of open: OpenDocument) {
    let document = open.checker.result
    let heldFinding = publishFindings(of: document, as: open)
    let heldProblem = showProblems(of: document, isTyping: open.typing.keystrokeEnd != nil)
    setHoldsWord(heldFinding || heldProblem, in: open)
    if open.endsInTrigger && open.rewritesTyping { pushSubstitutions(to: open) }
    open.endsInTrigger = false
    queueWeighing(of: open)
  }

  /// Returns whether the word being typed was held back.
  private func publishFindings(of document: CheckedDocument, as open: OpenDocument) -> Bool {
    let shown = open.typing.withoutWordBeingTyped(document.findings)
    publisher.publish(
      .init(shown, in: document, uri: open.uri, version: open.version, encoding: client.encoding))
    return shown.count < document.findings.count
  }

  /// Returns whether a problem was held back: it may come from a directive that is half typed.
  private func showProblems(of document: CheckedDocument, isTyping: Bool) -> Bool {
    if isTyping { return !document.problems.allSatisfy(messenger.hasShown) }
    messenger.showOnce(document.problems)
    return false
  }
}
