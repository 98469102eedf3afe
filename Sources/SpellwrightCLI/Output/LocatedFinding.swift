import CUTF8Proc
import Checking
import Configuration
import Syntax
import TextModel
import Workspace

/// A finding with its place as people count it: from 1, in Unicode scalars.
struct LocatedFinding: Sendable {
  /// More guesses make a line harder to read, and are seldom right.
  private static let guessLimit = 3

  let finding: Finding
  let start: TextPosition
  let end: TextPosition
  let severity: Severity
  /// From 1, in a notebook.
  var cell: Int?
  /// Whether it is in the name of the file or folder. Its column then counts in that.
  var isInName = false

  /// What the line and column do not say.
  var place: String? { isInName ? "in the name" : cell.map { "cell \($0)" } }
  var message: String { finding.message + (place.map { " (\($0))" } ?? "") }
  var guesses: [String] { finding.guesses.prefix(Self.guessLimit).map(\.word) }

  static func all(in document: CheckedDocument) -> [LocatedFinding] {
    let cells = document.text.bytes.withBytes { Cell.all(in: $0, of: document.fileType) }
    return locate(document.findings, in: document).map { found in
      var found = found
      found.cell = cells.index(holding: found.finding.range.lowerBound).map { cells[$0].number }
      return found
    }
  }

  static func all(in name: NameCheck) -> [LocatedFinding] {
    locate(name.newMisspellings, in: name.document).map { found in
      var found = found
      found.isInName = true
      return found
    }
  }

  static func locate(_ findings: [Finding], in document: CheckedDocument) -> [LocatedFinding] {
    var locator = LinedText.Locator(document.text, .utf32)
    let hasByteOrderMark = ByteOrderMark.length(in: document.text.bytes) > 0
    func position(of offset: Int) -> TextPosition {
      let position = locator.position(of: offset)
      let isShifted = hasByteOrderMark && position.line == 0
      return TextPosition(line: position.line + 1, column: position.column + (isShifted ? 0 : 1))
    }
    return findings.map { finding in
      LocatedFinding(
        finding: finding, start: position(of: finding.range.lowerBound),
        end: position(of: finding.range.upperBound),
        severity: document.settings.severity(of: finding.code))
    }
  }
}

/// A line of source with a range underlined, safe for a terminal.
enum Excerpt {
  /// Bytes shown on either side, so that a very long line fits a screen.
  private static let margin = 70

  static func lines(showing range: Range<Int>, in text: LinedText) -> [String] {
    let line = text.range(ofLine: text.line(containing: range.lowerBound))
    let marked = range.clamped(
      to: line.lowerBound..<min(line.upperBound, range.lowerBound + margin))
    let window = (marked.lowerBound - margin..<marked.upperBound + margin).clamped(to: line)
    let before =
      (window.lowerBound > line.lowerBound ? "…" : "")
      + shown(text[window.lowerBound..<marked.lowerBound])
    let after =
      shown(text[marked.upperBound..<window.upperBound])
      + (window.upperBound < line.upperBound ? "…" : "")
    let word = shown(text[marked])
    let underline = Console.styled(String(repeating: "^", count: max(width(of: word), 1)), .red)
    return [
      before + Console.styled(word, .red) + after,
      String(repeating: " ", count: width(of: before)) + underline,
    ]
  }

  /// Without a byte order mark, or what is left of a character that the window cut.
  static func shown(_ source: String) -> String {
    source.filter { $0 != ByteOrderMark.character && $0 != "\u{fffd}" }.replacing("\t", with: "  ")
      .printable
  }

  private static func width(of text: String) -> Int {
    text.reduce(0) { width, character in
      let scalar = character.unicodeScalars.first?.value ?? 0
      return width + Int(utf8proc_charwidth(Int32(scalar)))
    }
  }
}
