import JSONValue
import LanguageServerProtocol
import SpellwrightKit
import TextModel

// Completion, prediction and the typing traits.
extension Server {
  /// More than a completion menu shows at once.
  private static let completionLimit = 12

  func completions(_ request: Request) throws -> JSON? {
    guard try rules(request).isOn(.completion) else { return ["isIncomplete": false, "items": []] }
    let snapshot = try checkedDocument(request)
    let offset = try snapshot.offset(in: request.params)
    // An editor that only refreshes its menu must be able to close it when the word ends.
    let isRefresh = request.params["context"]["triggerKind"] == 3
    let fixes = snapshot.document.completions(at: offset, limit: Self.completionLimit)
      .filter { !isRefresh || !$0.edit.range.isEmpty }
    var locator = snapshot.locator
    let items: [JSON] = fixes.enumerated().map { rank, fix in
      [
        "label": .string(fix.word), "kind": 1, "sortText": .string(String(100 + rank)),
        "filterText": .string(fix.edit.text), "textEdit": locator.json(for: fix.edit),
      ]
    }
    // Incomplete, so that the editor asks again as the word grows.
    return ["isIncomplete": .bool(!items.isEmpty), "items": .array(items)]
  }

  func inlineCompletions(_ request: Request) throws -> JSON? {
    guard try rules(request).isOn(.inlinePrediction) else { return ["items": []] }
    let snapshot = try checkedDocument(request)
    guard let edit = snapshot.document.prediction(at: try snapshot.offset(in: request.params))
    else {
      return ["items": []]
    }
    return ["items": [["insertText": .string(edit.text), "range": snapshot.json(for: edit.range)]]]
  }

  func onTypeFormatting(_ request: Request) throws -> JSON? {
    guard try rules(request).rewritesTyping else { return [] }
    let offset = try checkedDocument(request).offset(in: request.params)
    let open = try openDocument(request.params)
    // The client asks for itself, so nothing is pushed as well.
    open.endsInTrigger = false
    let edits = checker.withDocument(open.tag) {
      $0.takeSubstitutions(trigger: offset, isEnter: request.params["ch"] == "\n")
    }
    return snapshot(of: open)?.json(for: edits ?? []) ?? []
  }

  /// For clients that cannot ask. Only a versioned edit is safe: the user may have typed on.
  func pushSubstitutions(to open: OpenDocument) {
    guard !client.formatsOnType, client.appliesEdits, client.takesVersionedEdits,
      let edits = checker.withDocument(open.tag, { $0.takeSubstitutions(trigger: nil) }),
      !edits.isEmpty,
      let snapshot = snapshot(of: open)
    else { return }
    ask("workspace/applyEdit", ["label": "Spellwright", "edit": snapshot.workspaceEdit(edits)])
  }

  func smartInsertDelete(_ request: Request) throws -> JSON? {
    guard try rules(request).isOn(.smartInsertDelete) else { return [] }
    let snapshot = try checkedDocument(request)
    return snapshot.json(
      for: snapshot.document.spacingEdits(around: try snapshot.range(in: request.params)))
  }

  /// A feature that is off answers from these, without waiting for a check.
  private func rules(_ request: Request) throws -> Rules {
    let open = try openDocument(request.params)
    guard timers[.stopWaitingForSettings] == nil,
      let rules = checker.withDocument(open.tag, { $0.rules })
    else {
      throw NotReady()
    }
    return rules
  }
}
