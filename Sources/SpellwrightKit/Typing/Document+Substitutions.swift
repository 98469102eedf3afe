import Syntax
import TextModel

// The typing traits that rewrite text.
extension Document {
  /// The keys after which a substitution may be due.
  package static let substitutionTriggers = [
    " ", "\n", ",", ";", "!", "?", ")", "\"", "'",
  ]

  /// The findings, less any on the word that the last keystroke ended in.
  package var findingsApartFromWordBeingTyped: [Finding] {
    guard let cursor = typing.keystrokeEnd else { return findings }
    // After "doesn'" the word goes on.
    let end =
      typing.lastKey == "'" || typing.lastKey == "’" ? cursor - typing.lastKey.utf8.count : cursor
    return findings.filter {
      $0.range.lowerBound >= cursor || $0.range.upperBound < end || $0.code == .language
    }
  }

  /// The substitutions due in what was just typed, with any that the editor dropped before.
  ///
  /// `trigger` is where an editor says that a key was typed. It vouches for the word before it,
  /// even if that word arrived as one edit.
  package mutating func takeSubstitutions(trigger: Int?, isEnter: Bool = false) -> [TextEdit] {
    if let trigger, trigger > 0 {
      // Enter finishes the last word of the line above, but nothing further up.
      let line = text.line(containing: trigger)
      let end = isEnter && line > 0 ? text.range(ofLine: line - 1).upperBound : trigger - 1
      let start = text.token(around: end..<end).lowerBound
      typing.extendRun(to: start..<trigger)
    }
    guard let run = typing.run else { return [] }
    let due = substitutions(in: run, traits: TypingTraits(rules), isTyping: true).filter {
      let (range, original) = ($0.edit.range, text[$0.edit.range])
      return !typing.wasSubstituted(original, at: range.lowerBound) && !typing.wasWritten(range)
        && !typing.refusedWords.contains(original)
    }
    for substitution in due { typing.offer(substitution, replacing: text[substitution.edit.range]) }
    return due.map(\.edit)
  }

  /// Ascending and disjoint. While `isTyping`, the text at the end of `region` is unfinished.
  func substitutions(in region: Range<Int>, traits: TypingTraits, isTyping: Bool) -> [Substitution]
  {
    guard !traits.isEmpty else { return [] }
    let typed = TypedText(text: text, region: region, isUnfinished: isTyping)
    var (wordChanges, proof): ([Substitution], _) = ([], SlipProof(self))
    var passages: [(range: Range<Int>, language: String?)] = []
    forEachPassage(near: region) { view in
      passages.append((view.passage.range, view.languages.codes.first))
      guard view.passage.kind == .prose else { return }
      wordChanges += WordChanges(document: self, view: view, typed: typed, traits: traits).all(
        proof: &proof)
    }
    let usualLanguage = loadedLanguages.first ?? ""
    let punctuation = SmartPunctuation(typed: typed).substitutions(traits) { offset in
      let passage = passages[..<passages.partitionPoint { $0.range.lowerBound > offset }].last
      let lineStart = text.range(ofLine: text.line(containing: offset)).lowerBound
      let start = passage.flatMap { $0.range.upperBound >= lineStart ? $0.range.lowerBound : nil }
      return (passage?.language ?? usualLanguage, start ?? lineStart)
    }
    let shortcuts = typed.expansions(of: traits.replacements, capitalizedLike: wordChanges)
    let allowed = rewritableRanges(near: region)
    var end = 0
    // The sort is stable, so a shortcut wins over what else starts at its place.
    return (shortcuts + wordChanges + punctuation)
      .filter { allowed.encloses($0.edit.range) && !typed.looksLikeMarkup(at: $0.edit.range) }
      .sorted { $0.edit.range.lowerBound < $1.edit.range.lowerBound }
      .filter { substitution in
        guard substitution.edit.range.lowerBound >= end else { return false }
        end = substitution.edit.range.upperBound
        return true
      }
  }
}
