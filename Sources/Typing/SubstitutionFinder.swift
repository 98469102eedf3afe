import Checking
import Lexicon
import Syntax
import TextModel

/// Finds the corrections, capitals, punctuation and shortcuts that are due in a stretch of text.
package struct SubstitutionFinder {
  let document: CheckedDocument
  let traits: TypingTraits
  /// Words whose correction the user took back.
  let refusedWords: WordSet

  package init(_ document: CheckedDocument, traits: TypingTraits, refusedWords: WordSet = WordSet())
  {
    (self.document, self.traits, self.refusedWords) = (document, traits, refusedWords)
  }

  /// Ascending and disjoint. If `isUnfinished`, the user is still typing at the end of `region`.
  package func substitutions(in region: Range<Int>, isUnfinished: Bool) -> [Substitution] {
    guard !traits.isEmpty else { return [] }
    let text = document.text
    let typed = TypedText(text: text, region: region, isUnfinished: isUnfinished)
    var wordChanges: [Substitution] = []
    var corrector = FixPolicy.Autocorrector(document)
    var passages: [(range: Range<Int>, language: String?)] = []
    document.forEachPassage(near: region) { view in
      passages.append((view.passage.range, view.languages.codes.first))
      guard view.passage.kind == .prose else { return }
      wordChanges += WordChanges(finder: self, view: view, typed: typed).all(by: &corrector)
    }
    let usualLanguage = document.loadedLanguages.first ?? ""
    let punctuation =
      document.fileType.setsOwnPunctuation
      ? []
      : SmartPunctuation(typed: typed).substitutions(traits) { offset in
        let passage = passages[..<passages.partitionPoint { $0.range.lowerBound > offset }].last
        let lineStart = text.range(ofLine: text.line(containing: offset)).lowerBound
        let start = passage.flatMap { $0.range.upperBound >= lineStart ? $0.range.lowerBound : nil }
        return (passage?.language ?? usualLanguage, start ?? lineStart)
      }
    let shortcuts = typed.expansions(of: traits.replacements, capitalizedLike: wordChanges)
    let allowed = document.rewritableRanges(near: region)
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
