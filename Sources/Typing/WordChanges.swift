import Checking
import Syntax
import TextModel

/// The corrections and capitals due in one passage, as one edit for each word.
struct WordChanges {
  let finder: SubstitutionFinder
  let view: PassageView
  let typed: TypedText

  private var document: CheckedDocument { finder.document }
  private var traits: TypingTraits { finder.traits }
  private var text: LinedText { typed.text }

  func all(by corrector: inout FixPolicy.Autocorrector) -> [Substitution] {
    view.passage.words.compactMap { index in
      let word = view.chunk.words[index]
      guard word.range.overlaps(typed.region) else { return nil }
      let original = view.text[word.range].string
      let mayCorrect = traits.corrects && !finder.refusedWords.contains(original)
      let correction = mayCorrect ? corrector.correction(ofWordAt: index, in: view) : nil
      let changed = capitalized(correction ?? original, word)
      guard changed != original else { return nil }
      let last = view.compound(around: index).map { view.chunk.words[$0.indices.upperBound - 1] }
      guard typed.isFinished(at: (last ?? word).range.upperBound) else { return nil }
      return Substitution(
        kind: correction == nil ? .capitalization : .correction, edit: TextEdit(word.range, changed)
      )
    }
  }

  private func capitalized(_ source: String, _ word: Word) -> String {
    let isDue =
      switch traits.capitalization {
      case .none: false
      case .allCharacters: true
      case .words: !word.traits.contains(.followsHyphen)
      case .sentences:
        !isInCommitSubject(word) && (opensSentence(word) || isPronounI(source, at: word.range))
      }
    // Markup inside a word, such as an entity, has a case of its own.
    guard isDue, !source.contains("&"), !source.contains("\\") else { return source }
    if traits.capitalization == .allCharacters { return source.uppercased() }
    return source.contains(where: \.isUppercase) ? source : source.capitalizedFirst
  }

  private func isInCommitSubject(_ word: Word) -> Bool {
    document.fileType.hasSubjectLine
      && text.line(containing: word.range.lowerBound) == 0
  }

  /// Not the numeral of a list.
  private func isPronounI(_ source: String, at range: Range<Int>) -> Bool {
    source.utf8.first == UInt8(ascii: "i") && ["i", "i'", "i’"].contains(source.prefix(2))
      && view.languages.baseLanguage == "en"
      && text.character(before: range.lowerBound)?.isWhitespace != false
      && text.character(at: range.upperBound).map { $0 != "." && $0 != ")" } != false
  }

  private func opensSentence(_ word: Word) -> Bool {
    guard word.traits.contains(.startsSentence) else { return false }
    let start = max(view.passage.range.lowerBound, word.range.lowerBound - 60)
    return SentenceBoundary.follows(text[min(start, word.range.lowerBound)..<word.range.lowerBound])
    {
      view.languages.accepts($0 + ".") && !view.languages.accepts($0)
    }
  }
}
