import JSONValue
import LanguageServerProtocol
import Platform
import SpellwrightKit
import TextModel

extension Server {
  func codeActions(_ request: Request) throws -> JSON? {
    let only = request.params["context"]["only"].strings
    func isWanted(_ kind: String) -> Bool {
      only?.contains { (kind + ".").hasPrefix($0 + ".") } ?? true
    }
    let (wantsFixes, wantsFixAll) = (
      isWanted(CodeActions.quickFixKind), isWanted(CodeActions.fixAllKind)
    )
    // Editors ask for other kinds on every save, and wait for the answer.
    guard wantsFixes || wantsFixAll else { return [] }
    let snapshot = try checkedDocument(request)
    let range = try snapshot.range(in: request.params)
    let folders = checker.withSettings(\.workspaceFolders)
    let actions = CodeActions(
      snapshot: snapshot,
      workspaceFolder: snapshot.document.path.flatMap { path in
        folders.filter { Path.relative(path, to: $0) != nil }.max { $0.count < $1.count }
      })
    let build: @Sendable () -> JSON = {
      let fixes = wantsFixes ? actions.quickFixes(in: range) : []
      // Unasked, it is offered beside a word's own fixes, and only if it does more than they do.
      let offersFixAll = wantsFixAll && (only != nil || !fixes.isEmpty)
      let all = fixes + (offersFixAll ? actions.fixAll(atLeast: only == nil ? 2 : 1) : [])
      return .array(snapshot.client.takesActionLiterals ? all : all.map(actions.command))
    }
    // Weighing a bulk fix reads the whole document, and asks the disk about its folders.
    let weighsFixAll =
      wantsFixAll && (only != nil || !snapshot.document.findings(at: range).isEmpty)
    guard weighsFixAll || wantsFixes && snapshot.document.hasSlowGuesses(forFindingsIn: range)
    else {
      return build()
    }
    answerLater(request, build)
    return nil
  }
}

/// The actions for one version of a document, each complete, so that none needs resolving.
struct CodeActions: Sendable {
  static let quickFixKind = "quickfix"
  /// Not under `source.fixAll`, which many people run on every save.
  static let fixAllKind = "source.spellwright.fixAll"

  private static let correctionLimit = 5
  /// A selection may hold thousands of findings; a menu has room for the actions of a few.
  private static let findingLimit = 3

  let snapshot: DocumentSnapshot
  let workspaceFolder: String?

  private var document: Document { snapshot.document }

  func quickFixes(in range: Range<Int>) -> [JSON] {
    let findings = document.findings(at: range).prefix(Self.findingLimit)
    return findings.flatMap { finding in
      let diagnostics: JSON = [DiagnosticsWriter.json(for: finding, in: snapshot)]
      return actions(for: finding, namingWord: findings.count > 1).map { action in
        var action = action
        action["diagnostics"] = diagnostics
        return action
      }
    } + unlearning(at: range)
  }

  func fixAll(atLeast count: Int) -> [JSON] {
    let root = document.path.flatMap { Provenance.root(of: $0, seenFrom: workspaceFolder) }
    let edits = FixPolicy.bulkFixes(in: document, run: .init(root: root)).compactMap {
      $1.fix?.edit
    }
    guard edits.count >= count else { return [] }
    var action = action("Fix all sure misspellings (\(edits.count))", edits: edits)
    action["kind"] = .string(Self.fixAllKind)
    return [action]
  }

  /// The action as a bare command, for clients that take nothing else.
  func command(for action: JSON) -> JSON {
    guard action["command"].isNull else { return action["command"] }
    let argument: JSON = [
      "uri": snapshot.uri.json, "version": .int(snapshot.version), "edit": action["edit"],
    ]
    return [
      "title": action["title"], "command": .string(Command.applyEdits.name),
      "arguments": [argument],
    ]
  }

  private func actions(for finding: Finding, namingWord: Bool) -> [JSON] {
    guard finding.code != .language else { return languageSwitches(for: finding) }
    let fixes = document.fixes(for: finding, limit: Self.correctionLimit)
    let subject = namingWord ? " \"\(finding.word)\"" : ""
    var actions = fixes.map { action("Change\(subject) to \"\($0.word)\"", edits: [$0.edit]) }
    if let best = fixes.first {
      actions[0]["isPreferred"] = true
      let edits = document.editsForEveryOccurrence(of: finding, with: best.word)
      if edits.count > 1 {
        actions.append(
          action(
            "Change every \"\(finding.word)\" to \"\(best.word)\" (\(edits.count))", edits: edits))
      }
    }
    return actions + (finding.code.isSpelling ? acceptances(of: finding) : [])
  }

  private func acceptances(of finding: Finding) -> [JSON] {
    let word = finding.wordToLearn
    var actions = [
      action("Ignore \"\(word)\" in this document", .ignoreWord, ["word": .string(word)])
    ]
    if let edit = document.edit(addingDirective: "ignore \(word)") {
      actions.append(action("Ignore \"\(word)\" in this file, with a comment", edits: [edit]))
    }
    // Learning would not outweigh the setting that flags it.
    guard !finding.isFlagged else { return actions }
    let scopes = document.rules.configuration.project == nil ? [.user] : WordScope.allCases
    return actions + scopes.map { listAction("Learn", .learnWord, word: word, scope: $0) }
  }

  private func unlearning(at range: Range<Int>) -> [JSON] {
    guard let (word, scopes) = document.learnedWord(at: range) else { return [] }
    return scopes.map { listAction("Unlearn", .unlearnWord, word: word, scope: $0) }
  }

  /// A passage among others adds its language to theirs; a whole document changes over.
  private func languageSwitches(for finding: Finding) -> [JSON] {
    let isWhole = document.isInAnotherLanguage
    let (present, namedAt) = document.languages(at: finding)
    return document.languageChoices(for: finding).prefix(Self.correctionLimit).map { code in
      let codes = [code] + (isWhole ? [] : present)
      let title = "Check this file as \(codes.joined(separator: " and "))"
      let directive = "language " + codes.joined(separator: " ")
      return document.edit(addingDirective: directive, at: namedAt).map {
        action(title, edits: [$0])
      }
        ?? action(
          title, .setLanguage, ["languages": JSON(codes), "remember": .bool(document.path != nil)])
    }
  }

  private func listAction(_ verb: String, _ command: Command, word: String, scope: WordScope)
    -> JSON
  {
    let title = "\(verb) \"\(word)\" for \(scope == .user ? "me" : "this project")"
    return action(title, command, ["word": .string(word), "scope": .string(scope.rawValue)])
  }

  private func action(_ title: String, edits: [TextEdit]) -> JSON {
    [
      "title": .string(title), "kind": .string(Self.quickFixKind),
      "edit": snapshot.workspaceEdit(edits),
    ]
  }

  private func action(_ title: String, _ command: Command, _ argument: JSON) -> JSON {
    var argument = argument
    argument["uri"] = snapshot.uri.json
    let call: JSON = [
      "title": .string(title), "command": .string(command.name), "arguments": [argument],
    ]
    return ["title": .string(title), "kind": .string(Self.quickFixKind), "command": call]
  }
}
