import Lexicon
import Syntax
import TextModel

/// A word that needs a closer look, with what the passage's first language said.
typealias DoubtfulWord = (index: Int, hash: WordHash, result: LookupResult)

/// What one set of languages, and the user's own words, make of a passage's doubtful words.
struct Examination {
  private(set) var view: PassageView
  private(set) var tally: PassageTally
  /// The words that are flagged or rejected.
  private(set) var pending: [PendingFinding] = []
  /// Those that are right in some national spelling.
  private(set) var nationalWords: [Int] = []

  init(
    of doubtful: [DoubtfulWord], in view: consuming PassageView, under resolved: ResolvedSettings
  ) {
    tally = PassageTally(accepted: view.passage.words.count - doubtful.count)
    self.view = view
    for (index, hash, first) in doubtful {
      let result = lookUp(wordAt: index, firstResult: first)
      if resolved.flaggedWords.mayContain(hash),
        let flagged = flagged(wordAt: index, under: resolved)
      {
        pending.append(flagged)
      } else if result == .term && resolved.usesVocabulary {
        tally.terms += 1
      } else if result == .uncovered {
        tally.uncovered += 1
      } else if result != .accepted, let rejected = rejected(wordAt: index, under: resolved) {
        pending.append(rejected)
      } else {
        tally.accepted += 1
      }
    }
    tally.rejected = pending.count
  }

  private mutating func lookUp(wordAt index: Int, firstResult: LookupResult) -> LookupResult {
    let (word, languages) = (view.chunk.words[index], view.languages)
    if view.chunk.withSpelling(of: word, in: view.text, { languages.national?[$0] }) != nil {
      nationalWords.append(index)
      return .accepted
    }
    return languages.languages.count == 1
      ? firstResult : view.chunk.withSpelling(of: word, in: view.text, languages.lookUp)
  }

  private func flagged(wordAt index: Int, under resolved: ResolvedSettings) -> PendingFinding? {
    var finding = view.pendingFinding(wordAt: index)
    let compound = view.compound(around: index)
    if let compound, compound.indices.lowerBound == index,
      resolved.flaggedWords.corrections(for: compound.spelling) != nil
    {
      finding.occurrence?.word = compound.spelling
      finding.range = finding.range.union(
        view.chunk.words[compound.indices.upperBound - 1].range)
    }
    guard
      let corrections = finding.occurrence.flatMap({
        resolved.flaggedWords.corrections(for: $0.word)
      })
    else { return nil }
    finding.occurrence?.namedCorrections = corrections
    return finding
  }

  /// Nil if the user's words, its dot, its hyphen or its compound make it right after all.
  private mutating func rejected(wordAt index: Int, under resolved: ResolvedSettings)
    -> PendingFinding?
  {
    let word = view.chunk.spelling(ofWordAt: index, in: view.text)
    let configuration = resolved.configuration
    // A lone letter is a symbol or an initial.
    guard !word.unicodeScalars.dropFirst().isEmpty, !configuration.accepts(word) else { return nil }
    let compound = view.compound(around: index)?.spelling
    guard !view.isRightAsAWhole(word, at: index, compound: compound, under: resolved),
      !view.isDividedRightly(at: index)
    else { return nil }
    view.rankLanguages()
    var finding = view.pendingFinding(wordAt: index)
    finding.occurrence?.whole =
      view.passage.kind == .identifier ? view.text[view.passage.range].string : compound
    finding.occurrence?.markRejected()
    return finding
  }
}
