import LanguageServerProtocol
import TextModel

// Completion, prediction, and substitutions such as autocorrect and smart quotes.
extension Server {
  /// More than a completion menu shows at once.
  private static let completionLimit = 12

  func completions(_ request: CompletionRequest) throws -> Answer<CompletionList> {
    guard try configuredDocument(request.uri).checker.settings.completion else {
      return .now(CompletionList(isIncomplete: false, items: []))
    }
    let snapshot = try checkedDocument(request.uri)
    let offset = snapshot.offset(of: try request.position.get())
    // An editor that only refreshes its menu must be able to close it when the word ends.
    let isRefresh = request.triggerKind == .incompleteCompletions
    let isUnasked = snapshot.client.popsUpCompletions
    let fixes =
      isUnasked
      ? snapshot.document.unaskedCompletions(at: offset, limit: Self.completionLimit)
      : snapshot.document.completions(at: offset, limit: Self.completionLimit)
        .filter { !isRefresh || !$0.edit.range.isEmpty }
    var locator = snapshot.locator
    let items = fixes.enumerated().map { rank, fix in
      // Editors sort these as text, so every rank has three digits.
      CompletionItem(
        label: fix.word, kind: .text, sortText: String(100 + rank), filterText: fix.edit.text,
        edit: locator.positioned(fix.edit))
    }
    // Incomplete, so that the editor asks again as the word grows.
    return .now(CompletionList(isIncomplete: isUnasked || !items.isEmpty, items: items))
  }

  func inlineCompletions(_ request: InlineCompletionRequest) throws -> Answer<InlineCompletionList>
  {
    guard try configuredDocument(request.uri).checker.settings.inlinePrediction else {
      return .now(InlineCompletionList([]))
    }
    let snapshot = try checkedDocument(request.uri)
    let edit = snapshot.document.prediction(at: snapshot.offset(of: try request.position.get()))
    return .now(InlineCompletionList(edit.map { snapshot.positioned([$0]) } ?? []))
  }

  func onTypeFormatting(_ request: OnTypeFormattingRequest) throws -> Answer<[PositionedEdit]> {
    let open = try configuredDocument(request.uri)
    guard open.rewritesTyping else { return .now([]) }
    let snapshot = try checkedDocument(request.uri)
    let offset = try snapshot.offset(of: request.position.get())
    // The client pulls the substitutions, so they must not be pushed as well.
    open.endsInTrigger = false
    let edits = open.typing.takeSubstitutions(
      in: snapshot.document, trigger: offset, isEnter: request.typedCharacter == "\n")
    return .now(snapshot.positioned(edits))
  }

  /// For clients without on-type formatting. Only a versioned edit is safe: the user may have
  /// typed on.
  func pushSubstitutions(to open: OpenDocument) {
    guard !client.formatsOnType, client.appliesEdits, client.takesVersionedEdits else { return }
    let snapshot = snapshot(of: open)
    let edits = open.typing.takeSubstitutions(in: snapshot.document, trigger: nil)
    guard !edits.isEmpty else { return }
    messenger.sendRequest(
      ApplyEditRequest(label: Self.editLabel, edit: snapshot.workspaceEdit(edits)))
  }

  func smartInsertDelete(_ request: SmartInsertDeleteRequest) throws -> Answer<[PositionedEdit]> {
    guard try configuredDocument(request.uri).checker.settings.smartInsertDelete else {
      return .now([])
    }
    let snapshot = try checkedDocument(request.uri)
    let range = snapshot.offsets(of: try request.range.get())
    return .now(snapshot.positioned(snapshot.document.spacingEdits(around: range)))
  }

  /// Does not wait for a check, so that a feature that is off answers at once. Throws `NotReady`
  /// until the editor's settings are known.
  private func configuredDocument(_ uri: DocumentURI) throws -> OpenDocument {
    let open = try openDocument(uri)
    guard !editorSettings.isAwaited else { throw NotReady() }
    return open
  }
}
