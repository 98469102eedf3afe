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
extension CheckedDocument {
  /// Best first. It is slow where `hasSlowGuesses` says so.
  package func fixes(for finding: Finding, limit: Int) -> [Fix] {
    guard finding.code != .language else { return [] }
    let guesses = finding.details.occurrence.map(thoroughGuesses) ?? finding.guesses
    return Array(guesses.compactMap { fix(for: finding, with: $0.word) }.prefix(limit))
  }

  /// Nil if `correction` cannot be written there.
  package func fix(for finding: Finding, with correction: String) -> Fix? {
    fix(
      replacing: finding.range, with: correction, escaping: finding.details.escaping,
      isProse: finding.kind == .prose)
  }

  func fix(replacing range: Range<Int>, with correction: String, escaping: Escaping, isProse: Bool)
    -> Fix?
  {
    let original = text[range]
    guard var source = escaping.source(for: correction, replacing: original) else { return nil }
    if isProse, source.contains("'"), !original.contains("'"), usesCurlyApostrophes(near: range) {
      let curly = correction.replacing("'", with: "’")
      source = escaping.source(for: curly, replacing: original) ?? source
    }
    return Fix(word: correction, edit: TextEdit(range, source))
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

  /// The edit that adds a directive for the whole file, or from `offset` on. Nil without comments.
  package func edit(addingDirective directive: String, at offset: Int? = nil) -> TextEdit? {
    guard fileType.hidesDirectives else { return nil }
    return text.bytes.withBytes {
      fileType.insertion(ofDirective: "spellwright:" + directive, in: $0, before: offset)
    }.map { TextEdit($0.offset..<$0.offset, $0.text) }
  }

  /// The languages in force at a finding, and the start of its passage if the text itself names
  /// them, which a directive at the top would not outweigh.
  package func languages(at finding: Finding) -> (codes: [String], namedAt: Int?) {
    var found: (codes: [String], namedAt: Int?) = (languages.usual.names, nil)
    forEachPassage(near: finding.range) { view in
      if view.passage.range.overlaps(finding.range), !view.passage.languages.isEmpty {
        found = (view.languages.names, view.passage.range.lowerBound)
      }
    }
    return found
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
