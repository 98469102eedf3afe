import Correction
import Platform
import Syntax
import TextModel

// The corrections that may be made with nobody looking.
extension Document {
  func sureCorrection(for finding: Finding) -> String? {
    guard finding.code == .misspelling, let suspect = finding.report.suspect,
      let best = finding.guesses.first
    else { return nil }
    if let named = suspect.namedCorrections { return named.count == 1 ? best.word : nil }
    let evidence = Verdicts.evidence(for: suspect, counts: counts)
    return suspect.suspicion?.isSure(of: best, given: evidence) == true ? best.word : nil
  }

  /// Only in prose and comments: a string may be data that a program relies on.
  package var sureFixes: [Fix] {
    guard rules.fileType.isKnown else { return [] }
    return findings.compactMap { finding in
      guard finding.kind == .prose || finding.kind == .comment,
        let fix = sureCorrection(for: finding).flatMap({ fix(for: finding, with: $0) }),
        !mayBeLabel(fix.edit.range), !outgrowsUnderline(fix.edit), !isReadByTools(finding)
      else { return nil }
      return fix
    }
  }

  /// Whether it may name a target defined elsewhere: `[so]` with no address after it, or `` `so`_ ``.
  private func mayBeLabel(_ range: Range<Int>) -> Bool {
    func closer(of marks: String) -> String? {
      let opener = text.bytes[..<range.lowerBound].suffix(100).last(where: marks.utf8.contains)
      let end = text.bytes[range.upperBound...].prefix(100).firstIndex(where: marks.utf8.contains)
      return opener == marks.utf8.first ? end.map { text[$0..<$0 + 2] } : nil
    }
    return closer(of: "[]").map { $0 != "](" } == true || closer(of: "`") == "`_"
  }

  /// reStructuredText wants a title no longer than the line below it.
  private func outgrowsUnderline(_ edit: TextEdit) -> Bool {
    let line = text.line(containing: edit.range.lowerBound)
    guard edit.growth > 0, rules.fileType != .markdown, line + 1 < text.lineCount else {
      return false
    }
    let below = text.bytes[text.range(ofLine: line + 1)].prefix(200)
    return below.count >= 3
      && below.allSatisfy { $0 == below.first && "=-~^\"'`#*+".utf8.contains($0) }
  }

  /// Go gives meaning to some comments: `//export`, the C before `import "C"`, an example's output.
  private func isReadByTools(_ finding: Finding) -> Bool {
    guard rules.fileType.name == "go" else { return false }
    func content(_ line: Int) -> String { text[text.range(ofLine: line).prefix(200)].trimmed }
    let line = text.line(containing: finding.range.lowerBound)
    // Real preambles and outputs are shorter than this.
    let reach = 200
    let above = (max(line - reach, 0)...line).reversed().lazy.map(content).prefix {
      $0.hasPrefix("//")
    }
    let below = (line..<min(line + reach, text.lineCount)).lazy.map(content)
    return content(line).hasPrefix("//") && content(line).dropFirst(2).first?.isLetter == true
      || above.contains { $0.lowercased().hasSuffix("output:") || $0.hasPrefix("// Output:") }
      || below.first {
        $0.hasPrefix("import ") || $0.hasPrefix("package ") || $0.hasPrefix("func ")
      } == "import \"C\""
  }
}
