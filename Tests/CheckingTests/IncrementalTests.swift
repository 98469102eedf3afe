import Checking
import JSONValue
import Syntax
import TestSupport
import Testing
import TextModel

struct IncrementalTests {
  /// What opens and closes fences, comments and strings, and what changes a file-wide fact.
  static let pieces = [
    "```", "```\n", "~~~\n", "`", "$$\n", "/*", "*/", "// ", "# ", "-- ", "--[[", "]]", "% ", "\"",
    "'", "\"\"\"", "<!--", "-->", "<p>", "</p>",
    "<<EOF\n", "\nEOF\n", "\\begin{verbatim}", "\\end{verbatim}", "::\n\n  ", "{", "}", "\\", "\n",
    "\n\n", "\r\n", " ", "> ", "---\n", "😀",
    "recieve ", "smal ", "small ", "zorblat ", "zorblatCount ", "the the ", "Teh ", "well-knwon ",
    "note ", "ID: wierd ", "zorblat's ", "zxqvlorb's ", "zxqvlorb ", "colour ", "color ",
    "nieghbor ", "neighbor ", "Kaelith ", "Kaelith ", "Kealith ", "zorbalt ", "Gartenn ",
    "Tämä kappale on kirjoitettu suomeksi, eikä sitä siksi tarkisteta lainkaan.\n\n",
    "\n# spellwright:ignore smal\n", "\n// spellwright:disable\n",
    "\n<!-- spellwright:enable -->\n", "\n# spellwright:disable-next-line\n",
    "\n// cspell:flag note\n", "\n<!-- spellwright:language de -->\n",
    "Das Wetter ist heute sehr schön und wir gehen in den Garten.\n\n",
    "This is a line of plain words that makes the text long enough to span several checkpoints.\n\n",
    "// This is a comment of plain words that makes the text long enough to span several of them.\n\n",
  ]

  private func summary(of document: EditedDocument) -> [String] {
    document.findings.map { "\($0.range) \($0.code) \($0.message) \($0.guesses.map(\.word))" }
      + document.detections.map { "\($0)" }
  }

  @Test(arguments: FileType.all.map(\.name).enumerated().map { ($0.element, UInt64($0.offset)) })
  func anIncrementalCheckEqualsAFreshOne(type: String, seed: UInt64) throws {
    var chance = SeededGenerator(seed: seed)
    let workspace = makeWorkspace([
      "unknownWords": true, "grammar": true, "checkIdentifiers": .bool(seed % 2 == 1),
      "ignorePatterns": ["ID: \\w+"],
    ])
    let languageID = FileType.all.first { $0.name == type }?.languageIDs.first
    func open(_ bytes: [UInt8]) -> EditedDocument {
      var document = EditedDocument(
        Document(bytes, path: nil, languageID: languageID), in: workspace)
      document.check()
      return document
    }
    func pieces(_ count: Int) -> String {
      (0..<count).map { _ in Self.pieces.randomElement(using: &chance)! }.joined()
    }
    var document = open(Array(pieces(250).utf8))
    let isMain = ["markdown", "plaintext", "swift", "python"].contains(type)
    for _ in 0..<(isMain ? 60 : 6) {
      for _ in 0...Int.random(in: 0...2, using: &chance) {
        let bytes = document.text.bytes
        func boundary(_ offset: Int) -> Int {
          (offset..<max(offset, bytes.count)).first { bytes[$0] & 0xc0 != 0x80 } ?? bytes.count
        }
        let start = boundary(.random(in: 0...bytes.count, using: &chance))
        let end = boundary(start + [0, 0, 1, 3, 20, 200].randomElement(using: &chance)!)
        document.apply(TextEdit(start..<end, pieces(.random(in: 0...4, using: &chance))))
        // A check that is cut short, and then overtaken by the next edit.
        if Bool.random(using: &chance) { document.check(until: .now) }
      }
      document.check()
      try #require(
        summary(of: document) == summary(of: open(document.text.bytes)),
        "\(document.string.debugDescription)")
    }
  }

  @Test(arguments: ["markdown", "plaintext", "python", "rust", "latex", "jinja"])
  func aCheckOnSeveralThreadsEqualsOneOnASingleThread(type: String) {
    var chance = SeededGenerator(seed: 3)
    let workspace = makeWorkspace(["unknownWords": true])
    let pieces = Self.pieces.filter { !$0.contains("disable") }
    let text = (0..<1500).map { _ in pieces.randomElement(using: &chance)! }.joined()
    let outcomes = [1, 3].map { threads in
      var options = CheckOptions()
      options.threads = threads
      let document = Document(Array(text.utf8), path: nil, languageID: type)
      let checked = workspace.check(document, options: options)
      return checked.findings.map { "\($0.range) \($0.message)" } + ["\(checked.lacksDictionary)"]
    }
    #expect(outcomes[0] == outcomes[1] && outcomes[0].count > 5)
  }

  @Test func everySmallEditOfASmallText() {
    let text = Array("teh\r\n`😀 caat".utf8)
    let boundaries = (0...text.count).filter { $0 == text.count || text[$0] & 0xc0 != 0x80 }
    let original = makeDocument(String(decoding: text, as: UTF8.self))
    for start in boundaries {
      for end in boundaries where end >= start {
        for inserted in ["", "`", "\n\n", "x "] {
          var document = original
          document.apply(TextEdit(start..<end, inserted))
          document.check()
          #expect(document.marked == makeDocument(document.string).marked)
        }
      }
    }
  }

  @Test(arguments: ["'s", "'d", "'ing"]) func anEndingCountsWithItsStem(ending: String) {
    let filler = String(repeating: "This is a line of plain words in a long text.\n\n", count: 100)
    var document = makeDocument("We like the zxqvlorb\(ending) colors.\n\n" + filler)
    #expect(document.findings.count == 1)
    let end = document.text.bytes.count
    document.apply(TextEdit(end..<end, "The zxqvlorb is here and the zxqvlorb is there.\n"))
    document.check()
    #expect(summary(of: document) == summary(of: makeDocument(document.string)))
    #expect(document.findings.allSatisfy { $0.word == "zxqvlorb" })
  }

  @Test(arguments: [true, false]) func aLongRunOfChangesEqualsTheSameOneByOne(endsAtReturn: Bool) {
    var chance = SeededGenerator(seed: 5)
    let longLine = String(repeating: "é😀 a ", count: 3000) + "\n"
    let lines = String(repeating: "A smal 😀 note\rhere.\r\nFine.\n", count: 600)
    let start = Array((longLine + lines + longLine).utf8)
    var text = LinedText(start, endsLinesAtReturn: endsAtReturn)
    var document = EditedDocument(
      Document(start, path: nil, name: "a.txt", endsLinesAtReturn: endsAtReturn))
    let changes = (0..<600).map { _ -> (range: PositionRange?, text: String) in
      let isLong = Int.random(in: 0..<4, using: &chance) == 0
      let line = isLong ? 0 : Int.random(in: 1...text.lineCount + 1, using: &chance)
      let column = isLong ? Int.random(in: 0...16_000, using: &chance) : 0
      let lines = isLong ? 0 : [0, 0, 0, 1, 9].randomElement(using: &chance)!
      let range = PositionRange(
        start: TextPosition(line: line, column: column + .random(in: 0...16, using: &chance)),
        end: TextPosition(line: line + lines, column: column + .random(in: 0...16, using: &chance)))
      let new = ["", "x", "\n", "\r", "a\r\nb\n", "é😀"].randomElement(using: &chance)!
      text.apply(TextEdit(range.offsets(in: text, .utf16), new))
      return (range, new)
    }
    document.checker.apply(changes, counting: .utf16)
    #expect(document.text.bytes == text.bytes)
    #expect(document.text.lineCount == text.lineCount)
  }

  @Test func aDocumentMayTurnForeignAndBack() {
    let german = "Das Wetter ist heute sehr schön und wir gehen in den Garten.\n\n"
    var document = makeDocument("# Teh Garten\n\nWe recieve teh mail.\n\n")
    let (start, length) = (document.text.bytes.count, german.utf8.count)
    let edits =
      repeatElement(TextEdit(start..<start, german), count: 3)
      + Array(repeating: TextEdit(start..<start + length, ""), count: 3)
    for edit in edits {
      document.apply(edit)
      document.check()
      #expect(summary(of: document) == summary(of: makeDocument(document.string)))
    }
  }

  @Test func aCheckInSlicesEqualsOneInOneGo() {
    let text = String(repeating: "We recieve a smal note from the zorblat.\n\n", count: 200)
    let whole = makeDocument(text)
    var sliced = EditedDocument(Document(Array(text.utf8), path: nil, name: "a.md"))
    var slices = 0
    while sliced.check(until: .now) != .done { slices += 1 }
    #expect(slices > 5)
    #expect(summary(of: sliced) == summary(of: whole))
  }
}
