import Checking
import Configuration
import LanguageServerProtocol
import TextModel
import Workspace

extension CodeActionKind {
  /// Not under `source.fixAll`, which many people run on every save.
  static let fixAll = CodeActionKind(rawValue: "source.spellwright.fixAll")
}

/// Builds the actions for one version of a document. Each is complete, so none needs resolving.
struct CodeActionBuilder: Sendable {
  private static let correctionLimit = 5
  /// A selection may hold thousands of findings; a menu has room for the actions of a few.
  private static let findingLimit = 3

  let snapshot: DocumentSnapshot
  let workspaceFolder: String?

  private var document: CheckedDocument { snapshot.document }
  private var uri: DocumentURI { snapshot.uri }

  func quickFixes(in range: Range<Int>) -> [CodeAction] {
    let findings = document.findings(at: range).prefix(Self.findingLimit)
    var diagnostics = DiagnosticBuilder(document, encoding: snapshot.client.encoding)
    return findings.flatMap { finding in
      let diagnostic = diagnostics.diagnostic(for: finding)
      return actions(for: finding, namingWord: findings.count > 1).map { action in
        var action = action
        action.diagnostic = diagnostic
        return action
      }
    } + unlearning(at: range) + adoptingDetectedLanguage(at: range)
  }

  func fixAll(atLeast count: Int) -> [CodeAction] {
    let root = document.path.flatMap { Provenance.root(of: $0, seenFrom: workspaceFolder) }
    let edits = FixRun(root: root).decisions(in: document).compactMap {
      $1.fix?.edit
    }
    guard edits.count >= count else { return [] }
    return [action("Fix all sure misspellings (\(edits.count))", kind: .fixAll, edits: edits)]
  }

  /// The action as a bare command, for clients that take nothing else.
  func command(for action: CodeAction) -> CommandCall {
    switch action.effect {
    case .command(let call): call
    case .edit(let edit):
      ServerCommand.applyEdits(uri, version: snapshot.version, edit: edit.json)
        .call(titled: action.title)
    }
  }

  private func actions(for finding: Finding, namingWord: Bool) -> [CodeAction] {
    guard finding.code != .language else { return languageSwitches(for: finding) }
    let fixes = document.fixes(for: finding, limit: Self.correctionLimit)
    let subject = namingWord ? " \"\(finding.word)\"" : ""
    var actions = fixes.map { action("Change\(subject) to \"\($0.word)\"", edits: [$0.edit]) }
    if let best = fixes.first {
      actions[0].isPreferred = true
      let edits = document.editsForEveryOccurrence(of: finding, with: best.word)
      if edits.count > 1 {
        actions.append(
          action(
            "Change every \"\(finding.word)\" to \"\(best.word)\" (\(edits.count))", edits: edits))
      }
    }
    if document.isOtherSpelling(finding) { actions.append(acceptingEveryEnglish(at: finding)) }
    return actions + (finding.code.isSpelling ? acceptances(of: finding) : dismissals(of: finding))
  }

  private func dismissals(of finding: Finding) -> [CodeAction] {
    guard let phrase = finding.phrase else { return [] }
    let range = snapshot.positions(of: finding.range)
    return [
      action("Dismiss this finding", .markMisspelled(uri, range: range, isMarked: false)),
      action("Never report \"\(phrase)\"", .dismissPhrase(uri, phrase: phrase)),
    ]
  }

  private func acceptances(of finding: Finding) -> [CodeAction] {
    let word = finding.wordToLearn
    var actions = [action("Ignore \"\(word)\" in this document", .ignoreWord(uri, word: word))]
    if let edit = document.edit(addingDirective: "ignore \(word)") {
      actions.append(action("Ignore \"\(word)\" in this file, with a comment", edits: [edit]))
    }
    // Learning would not outweigh the setting that flags it.
    guard !finding.isFlagged else { return actions }
    let scopes = document.configuration.project == nil ? [.user] : WordScope.allCases
    return actions + scopes.map { listAction("Learn", .learn, word: word, scope: $0) }
  }

  private func unlearning(at range: Range<Int>) -> [CodeAction] {
    guard let (word, scopes) = document.learnedWord(at: range) else { return [] }
    return scopes.map { listAction("Unlearn", .unlearn, word: word, scope: $0) }
  }

  private func adoptingDetectedLanguage(at range: Range<Int>) -> [CodeAction] {
    guard let code = document.detectedLanguage(at: range) else { return [] }
    let project = document.configuration.project
    let scopes = project?.followsOtherTools ?? true ? [.user] : WordScope.allCases
    return scopes.map {
      action(
        "Add \(code) to \($0 == .user ? "my" : "this project's") languages",
        .addLanguage(uri, code: code, scope: $0))
    }
  }

  /// A foreign passage adds its language to the document's. A wholly foreign document replaces it.
  private func languageSwitches(for finding: Finding) -> [CodeAction] {
    let isWhole = document.isInAnotherLanguage
    let (present, namedAt) = document.languages(at: finding)
    return document.languageChoices(for: finding).prefix(Self.correctionLimit).map { code in
      let codes = [code] + (isWhole ? [] : present)
      return action(
        "Check this file as \(codes.joined(separator: " and "))", languages: codes, at: namedAt)
    }
  }

  private func acceptingEveryEnglish(at finding: Finding) -> CodeAction {
    let (present, namedAt) = document.languages(at: finding)
    let codes = ["en"] + present.filter { !$0.hasPrefix("en_") }
    let title = "Accept every English spelling in this file"
    // In a directive, `en` means the English of the settings, so it is those that must change.
    return namedAt == nil
      ? action(title, .setLanguage(uri, codes: codes, remembers: document.path != nil))
      : action(title, languages: codes, at: namedAt)
  }

  /// With a directive where the file can hide one, and else in the settings.
  private func action(_ title: String, languages codes: [String], at offset: Int?) -> CodeAction {
    let directive = "language " + codes.joined(separator: " ")
    return document.edit(addingDirective: directive, at: offset).map { action(title, edits: [$0]) }
      ?? action(title, .setLanguage(uri, codes: codes, remembers: document.path != nil))
  }

  private func listAction(
    _ verb: String, _ change: ServerCommand.WordChange, word: String, scope: WordScope
  ) -> CodeAction {
    let title = "\(verb) \"\(word)\" for \(scope == .user ? "me" : "this project")"
    return action(title, .changeWordList(change, word: word, scope: scope, uri: uri))
  }

  private func action(_ title: String, kind: CodeActionKind = .quickFix, edits: [TextEdit])
    -> CodeAction
  {
    CodeAction(title: title, kind: kind, effect: .edit(snapshot.workspaceEdit(edits)))
  }

  private func action(_ title: String, _ command: ServerCommand) -> CodeAction {
    CodeAction(title: title, kind: .quickFix, effect: .command(command.call(titled: title)))
  }
}
