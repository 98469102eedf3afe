import Grammar
import Suggestions
import Syntax
import TextModel

// Completion and inline prediction.
extension CheckedDocument {
  /// A prediction shown unasked must be right more often than wrong.
  private static let predictionConfidence = 0.5
  /// A term is as likely as a middling word of the dictionary, before its use here is favored.
  private static let termConfidence = 0.05
  private static let shortestTermPrefix = 2
  private static let mostTerms = 3
  /// A menu that opens unasked must save more keys than choosing from it takes, and often.
  private static let worthAMenu = (typed: 4, saved: 4, confidence: 0.15)
  /// With so many technical terms, a text is about software. The word being typed may be one.
  private static let leastTermsOfTechnicalText = 3

  /// Edits that finish the word before `offset`, likeliest first. None outside prose, comments and
  /// strings.
  package func completions(at offset: Int, limit: Int) -> [Fix] {
    settings.completion ? rankedCompletions(at: offset, limit: limit).map(\.fix) : []
  }

  /// For an editor that asks at every key: only those that save real typing.
  package func unaskedCompletions(at offset: Int, limit: Int) -> [Fix] {
    guard settings.completion, text.character(at: offset)?.isLetter != true else { return [] }
    let least = Self.worthAMenu
    return rankedCompletions(at: offset, limit: limit).filter { fix, confidence in
      let typed = text[fix.edit.range].count
      return typed >= least.typed && fix.word.count - typed >= least.saved
        && confidence >= least.confidence
    }.map(\.fix)
  }

  /// The rest of the word, or the next word, if one is likely.
  package func prediction(at offset: Int) -> TextEdit? {
    let next = text.character(at: offset)
    guard allowsRewriting, settings.inlinePrediction, next?.isLetter != true,
      let best = rankedCompletions(at: offset, limit: 5).first,
      best.confidence >= Self.predictionConfidence,
      best.fix.edit.text.hasPrefix(text[best.fix.edit.range]), best.fix.edit.growth > 0
    else { return nil }
    return rewritableRanges(near: offset..<offset).encloses(best.fix.edit.range)
      ? best.fix.edit : nil
  }

  /// Whatever the settings say.
  package func rankedCompletions(at offset: Int, limit: Int) -> [(fix: Fix, confidence: Double)] {
    guard let (range, partial, expectation) = partialWord(before: offset) else { return [] }
    let isTechnical =
      !partial.isInProse || scan.languageCounts.terms >= Self.leastTermsOfTechnicalText
    let guesses =
      termCompletions(of: partial)
      + partial.languages.merging {
        $0.completer.completions(
          of: partial.word, neighbors: partial.neighbors, extraWords: configuration.extraWords,
          limit: limit, offersTerms: isTechnical && resolved.usesVocabulary,
          affinity: $0.sentenceModel == nil ? nil : expectation?.affinity)
      }
    let original = text[range]
    // The partial word is itself in the document, which says nothing in its favor.
    let best = ranked(guesses.filter { $0.word != partial.word }, for: partial)
    return best.prefix(limit).compactMap { guess in
      guard resolved.flaggedWords.corrections(for: guess.word) == nil,
        let source = partial.escaping.source(for: guess.word, replacing: original)
      else { return nil }
      return (Fix(word: guess.word, edit: TextEdit(range, source)), guess.confidence)
    }
  }

  /// The document's own terms, less those that are reported.
  private func termCompletions(of partial: WordOccurrence) -> [Guess] {
    guard partial.word.count >= Self.shortestTermPrefix else { return [] }
    let terms = scan.terms.completions(of: partial.word).lazy.filter { term in
      !findings.contains { $0.code == .misspelling && $0.wordToLearn == term }
    }
    return terms.prefix(Self.mostTerms).map {
      Guess(word: $0.matchingCase(of: partial.word), confidence: Self.termConfidence)
    }
  }

  /// The part of a word before `offset`; empty one space after a word.
  private func partialWord(before offset: Int) -> (Range<Int>, WordOccurrence, Expectation?)? {
    var found: (Range<Int>, WordOccurrence, Expectation?)?
    forEachPassage(near: offset - 1..<offset) { view in
      guard view.passage.kind != .identifier,
        let index = view.passage.words.last(where: {
          view.chunk.words[$0].range.lowerBound < offset
        })
      else { return }
      let word = view.chunk.words[index].range
      var occurrence = view.occurrence(wordAt: index)
      if offset <= word.upperBound
        || ["'", "’"].contains(text[word.upperBound..<min(offset, word.upperBound + 4)])
      {
        if offset != word.upperBound {
          occurrence.word = text[word.lowerBound..<offset].plainSpelling
        }
        let expectation =
          occurrence.neighbors.startsSentence ? nil : view.expectation(at: word.lowerBound)
        found = (word.lowerBound..<offset, occurrence, expectation)
      } else if offset == word.upperBound + 1, text.character(before: offset) == " " {
        occurrence.neighbors = Neighbors(previous: occurrence.word)
        occurrence.word = ""
        found = (offset..<offset, occurrence, view.expectation(at: offset))
      }
    }
    return found
  }
}

extension PassageView {
  /// Nil in a language that has no model of context.
  fileprivate func expectation(at offset: Int) -> Expectation? {
    guard let model = languages.languages.first?.sentenceModel else { return nil }
    var before = passage
    before.range = passage.range.lowerBound..<offset
    before.words = passage.words.prefix { chunk.words[$0].range.upperBound <= offset }
    return model.checker.withLabels(for: before, of: chunk, model.expectation)
  }
}
