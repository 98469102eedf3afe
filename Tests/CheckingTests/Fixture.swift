import Checking
import Configuration
import JSONValue
import TestSupport
import TextModel
import Typing
import Workspace

func makeWorkspace(_ settings: JSON = [:]) -> Workspace {
  let workspace = Workspace(
    user: UserFolders(environment: ["XDG_CACHE_HOME": Repository.cacheHome]))
  workspace.withSettings { $0.setEditorSettings(settings) }
  return workspace
}

func makeDocument(_ text: String, named name: String = "a.md", settings: JSON = [:])
  -> EditedDocument
{
  var document = EditedDocument(
    Document(Array(text.utf8), path: nil, name: name), in: makeWorkspace(settings))
  document.check()
  return document
}

/// A document as an editor holds it. Its other members are those of the last check's result.
@dynamicMemberLookup
struct EditedDocument {
  var checker: IncrementalChecker
  private var typing = TypingSession()

  init(_ document: Document, in workspace: Workspace = makeWorkspace()) {
    checker = workspace.makeChecker(for: document, options: .interactive)
  }

  var result: CheckedDocument { checker.result }

  subscript<Value>(dynamicMember path: KeyPath<CheckedDocument, Value>) -> Value {
    result[keyPath: path]
  }

  var string: String { String(decoding: result.text.bytes, as: UTF8.self) }

  /// The text with «marks» around each finding.
  var marked: String {
    let text = result.text
    let edits = result.findings.map { TextEdit($0.range, "«\(text[$0.range])»") }
    return String(decoding: text.bytes.applying(edits), as: UTF8.self)
  }

  mutating func apply(_ edit: TextEdit) {
    typing.record(checker.apply(edit), in: checker.document.text)
  }

  @discardableResult
  mutating func check(until deadline: ContinuousClock.Instant? = nil) -> Progress {
    checker.check(until: deadline)
  }

  mutating func takeSubstitutions(trigger: Int?, isEnter: Bool = false) -> [TextEdit] {
    typing.takeSubstitutions(in: result, trigger: trigger, isEnter: isEnter)
  }

  /// Types at the end as an editor does, applying the substitutions after each trigger.
  mutating func type(_ keys: String) {
    for key in keys {
      let end = result.text.bytes.count
      apply(TextEdit(end..<end, String(key)))
      guard TypingSession.triggers.contains(String(key)) else { continue }
      check()
      let edits = takeSubstitutions(trigger: result.text.bytes.count, isEnter: key == "\n")
      for edit in edits.reversed() { apply(edit) }
    }
  }
}
