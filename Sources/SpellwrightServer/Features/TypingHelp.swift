import LanguageServerProtocol
import SpellwrightKit
import TextModel

// Completion, prediction, and substitutions such as autocorrect and smart quotes.
extension Server {
  /// More than a completion menu shows at once.
  private static let completionLimit = 12

  func completions(_ request: CompletionRequest) throws -> Answer<CompletionList> {
    guard try rules(for: request.uri).isOn(.completion) else {
      return .now(CompletionList(isIncomplete: false, items: []))
    }
    let snapshot = try checkedDocument(request.uri)
    let offset = snapshot.offset(of: try request.position.get())
    // An editor that only refreshes its menu must be able to close it when the word ends.
    let isRefresh = request.triggerKind == .incompleteCompletions
    let fixes = snapshot.document.completions(at: offset, limit: Self.completionLimit)
      .filter { !isRefresh || !$0.edit.range.isEmpty }
    var locator = snapshot.locator
    let items = fixes.enumerated().map { rank, fix in
      // Editors sort these as text, so every rank has three digits.
      CompletionItem(
        label: fix.word, kind: .text, sortText: String(100 + rank), filterText: fix.edit.text,
        edit: locator.positioned(fix.edit))
    }
    // Incomplete, so that the editor asks again as the word grows.
    return .now(CompletionList(isIncomplete: !items.isEmpty, items: items))
  }

  func inlineCompletions(_ request: InlineCompletionRequest) throws -> Answer<InlineCompletionList>
  {
    guard try rules(for: request.uri).isOn(.inlinePrediction) else {
      return .now(InlineCompletionList([]))
    }
    let snapshot = try checkedDocument(request.uri)
    let edit = snapshot.document.prediction(at: snapshot.offset(of: try request.position.get()))
    return .now(InlineCompletionList(edit.map { snapshot.positioned([$0]) } ?? []))
  }

  func onTypeFormatting(_ request: OnTypeFormattingRequest) throws -> Answer<[PositionedEdit]> {
    guard try rules(for: request.uri).rewritesTyping else { return .now([]) }
    let offset = try checkedDocument(request.uri).offset(of: request.position.get())
    let open = try openDocument(request.uri)
    // The client pulls the substitutions, so they must not be pushed as well.
    open.endsInTrigger = false
    let edits = checker.withDocument(open.tag) {
      $0.takeSubstitutions(trigger: offset, isEnter: request.typedCharacter == "\n")
    }
    return .now(snapshot(of: open)?.positioned(edits ?? []) ?? [])
  }

  /// For clients without on-type formatting. Only a versioned edit is safe: the user may have
  /// typed on.
  func pushSubstitutions(to open: OpenDocument) {
    guard !client.formatsOnType, client.appliesEdits, client.takesVersionedEdits,
      let edits = checker.withDocument(open.tag, { $0.takeSubstitutions(trigger: nil) }),
      !edits.isEmpty,
      let snapshot = snapshot(of: open)
    else { return }
    messenger.sendRequest(
      ApplyEditRequest(label: Self.editLabel, edit: snapshot.workspaceEdit(edits)))
  }

  func smartInsertDelete(_ request: SmartInsertDeleteRequest) throws -> Answer<[PositionedEdit]> {
    guard try rules(for: request.uri).isOn(.smartInsertDelete) else { return .now([]) }
    let snapshot = try checkedDocument(request.uri)
    let range = snapshot.offsets(of: try request.range.get())
    return .now(snapshot.positioned(snapshot.document.spacingEdits(around: range)))
  }

  /// Does not wait for a check, so that a feature that is off answers at once. Throws `NotReady`
  /// until the editor's settings are known.
  private func rules(for uri: DocumentURI) throws -> Rules {
    let open = try openDocument(uri)
    guard !editorSettings.isAwaited, let rules = checker.withDocument(open.tag, { $0.rules }) else {
      throw NotReady()
    }
    return rules
  }
}
