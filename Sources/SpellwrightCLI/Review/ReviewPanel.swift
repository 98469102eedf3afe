import Checking
import Platform
import TextModel

/// The spelling panel: shows a finding, and acts on a key.
struct ReviewPanel {
  private static let keys = (
    forText: "1-5 change   a change all in this file   r type a replacement   space skip",
    forName: "space skip   (nothing is renamed here)",
    forAll: "i ignore everywhere   l learn for me   p learn for the project   u undo   q quit"
  )

  var session: ReviewSession
  private(set) var hasShownAny = false
  private var notice = ""

  init(session: ReviewSession) { self.session = session }

  /// False when the review is over.
  mutating func takeTurn() -> Bool {
    do {
      guard let (part, found) = session.current() else {
        guard hasShownAny else { return false }
        Terminal.show([
          "No more findings. " + session.summary, "", "u undo   any other key quits", notice,
        ])
        guard Terminal.readKey() == "u" else { return false }
        try session.undo()
        return true
      }
      hasShownAny = true
      let fixes = part.document.fixes(for: found.finding, limit: 5)
      let screen = screen(for: found, in: part, fixes: fixes)
      Terminal.show(screen + [notice])
      notice = ""
      return try act(on: found.finding, in: part.document, fixes: fixes, screen: screen)
    } catch {
      notice = Console.styled(error.description.printable, .red)
      return true
    }
  }

  private mutating func act(
    on finding: Finding, in document: CheckedDocument, fixes: [Fix], screen: [String]
  ) throws(Failure) -> Bool {
    guard let key = Terminal.readKey(), key != "q" else { return false }
    func chosenFix(_ key: String) -> Fix? {
      Int(key).flatMap { $0 >= 1 ? fixes.dropFirst($0 - 1).first : nil }
    }
    switch key {
    case " ", "s", "n": session.skip(finding)
    case "i": session.ignore(finding)
    case "l", "p":
      guard finding.code.isSpelling else { throw Failure("Only a word can be learned.") }
      try session.learn(finding, scope: key == "l" ? .user : .project)
    case "u": try session.undo()
    case "r", "a":
      let first = fixes.first.map { " (Enter for \"\($0.word.printable)\", or a number)" } ?? ""
      let answer = Terminal.readLine(
        prompt: key == "a" ? "Change all to\(first): " : "Change to: ", below: screen)
      if case .quit = answer { return false }
      guard case .typed(let typed) = answer else { break }
      let word = key == "a" ? chosenFix(typed.isEmpty ? "1" : typed)?.word ?? typed : typed
      guard !word.isEmpty else { break }
      guard let fix = document.fix(for: finding, with: word) else {
        throw Failure("That cannot be written here.")
      }
      let all = key == "a" ? document.editsForEveryOccurrence(of: finding, with: word) : []
      try session.apply(all.isEmpty ? [fix.edit] : all, for: finding)
    default:
      if let fix = chosenFix(key) { try session.apply([fix.edit], for: finding) }
    }
    return true
  }

  private func screen(for found: LocatedFinding, in part: ReviewSession.Part, fixes: [Fix])
    -> [String]
  {
    let (text, path) = (part.document.text, part.shownPath)
    func context(_ lines: Range<Int>) -> [String] {
      lines.clamped(to: 0..<text.lineCount).map { line in
        let range = text.range(ofLine: line)
        return "    " + Console.styled(Excerpt.shown(text[range.prefix(140)]), .dim)
      }
    }
    let line = found.start.line - 1
    let place = Console.styled("\(path.printable):\(found.start.line):\(found.start.column)", .bold)
    var lines = ["\(place)  (\(session.progress))", found.message.printable, ""]
    lines +=
      context(line - 2..<line)
      + Excerpt.lines(showing: found.finding.range, in: text).map { "    " + $0 }
    lines += context(line + 1..<line + 3) + [""]
    lines += fixes.enumerated().map { "  \($0 + 1)  \(Console.styled($1.word.printable, .green))" }
    return lines + ["", part.isName ? Self.keys.forName : Self.keys.forText, Self.keys.forAll, ""]
  }
}
