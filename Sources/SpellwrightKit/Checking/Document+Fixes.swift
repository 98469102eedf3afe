import Correction
import Lexicon
import Syntax
import TextModel

package struct Fix: Sendable {
  /// The correction as the user reads it.
  package var word: String
  /// The same, written so that it is valid in its place.
  package var edit: TextEdit
}

// The edits that mend findings.
extension Document {
  /// Best first. It is slow where `hasSlowGuesses` says so.
  package func fixes(for finding: Finding, limit: Int) -> [Fix] {
    guard finding.code != .language else { return [] }
    let guesses = finding.report.suspect.map(thoroughGuesses) ?? finding.guesses
    return Array(guesses.compactMap { fix(for: finding, with: $0.word) }.prefix(limit))
  }

  /// Nil if `correction` cannot be written there.
  package func fix(for finding: Finding, with correction: String) -> Fix? {
    let original = text[finding.range]
    guard var source = finding.report.escaping.source(for: correction, replacing: original) else {
      return nil
    }
    if finding.kind == .prose, source.contains("'"), !original.contains("'"),
      usesCurlyApostrophes(near: finding.range)
    {
      source = source.replacing("'", with: "’")
    }
    return Fix(word: correction, edit: TextEdit(finding.range, source))
  }

  /// The edits that give each finding of the same word `correction`, in that finding's own case.
  /// Identifiers are left alone: a name must change everywhere or nowhere.
  package func editsForEveryOccurrence(of finding: Finding, with correction: String) -> [TextEdit] {
    guard finding.code.isSpelling, finding.kind != .identifier else { return [] }
    let key = WordSet.key(finding.word)
    return findings.compactMap { other in
      guard other.code.isSpelling, other.kind != .identifier, WordSet.key(other.word) == key else {
        return nil
      }
      guard other.word != finding.word else { return fix(for: other, with: correction)?.edit }
      // Its own guess knows whether the word is a name, which keeps its capital anywhere.
      let own = other.guesses.first { $0.word.lowercased() == correction.lowercased() }?.word
      let base = finding.word.first?.isUppercase == true ? correction.lowercased() : correction
      return fix(for: other, with: own ?? base.matchingCase(of: other.word))?.edit
    }
  }

  /// The correction that may be made with nobody looking, if there is one.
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
    findings.compactMap { finding in
      guard finding.kind == .prose || finding.kind == .comment, rules.fileType.isKnown else {
        return nil
      }
      return sureCorrection(for: finding).flatMap { fix(for: finding, with: $0) }
    }
  }

  /// The edit that adds a directive for the whole file. Nil where there are no comments.
  package func edit(addingDirective directive: String) -> TextEdit? {
    // In plain text a directive would be part of what people read.
    guard rules.fileType != .plainText else { return nil }
    return text.bytes.withBytes {
      rules.fileType.insertion(ofDirective: "spellwright:" + directive, in: $0, before: nil)
    }.map { TextEdit($0.offset..<$0.offset, $0.text) }
  }

  /// The dictionaries that a `language` finding may be switched to.
  package func languageChoices(for finding: Finding) -> [String] {
    let folders = rules.configuration.settings.strings(.dictionaryPaths)
    if let likely = finding.guesses.first?.word {
      return [(try? DictionaryFiles.find(likely, in: folders))?.language ?? likely]
    }
    let bases = Set(DictionaryFiles.all(in: folders).map(\.baseLanguage))
    return bases.subtracting(judge.loadedLanguages().languages.map(\.dictionary.files.baseLanguage))
      .sorted()
  }

  private func usesCurlyApostrophes(near range: Range<Int>) -> Bool {
    // About a page on either side shows the writer's habit.
    let near = text[range.lowerBound - 2000..<range.upperBound + 2000].unicodeScalars
    var balance = 0
    for (mark, next) in zip(near, near.dropFirst()) where mark == "’" || mark == "'" {
      if next.properties.isLowercase { balance += mark == "’" ? 1 : -1 }
    }
    return balance > 0
  }
}
