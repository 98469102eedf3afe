import Classification
import Lexicon
import Syntax
import TextModel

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
    let word = view.chunk.bytes(ofWordAt: index)
    if view.languages.national?[word] != nil {
      nationalWords.append(index)
      return .accepted
    }
    return view.languages.languages.count == 1 ? firstResult : view.languages.lookUp(word)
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

  private func isSureTypo(_ word: String, at index: Int, under resolved: ResolvedSettings) -> Bool {
    guard let language = view.languages.languages.first,
      language.classifier.isSureTypo(word, usesVocabulary: resolved.usesVocabulary)
    else { return false }
    // `adress` is a typo among English words, and right among Swedish ones.
    let near = (index - 2..<index + 3).clamped(to: view.passage.words).filter { $0 != index }
    let known = near.count { view.languages.lookUp(view.chunk.bytes(ofWordAt: $0)) == .accepted }
    let isAmongOwnWords = known > 0 && 4 * known >= 3 * near.count
    let limit = near.isEmpty ? Thresholds.Sure.foreignCostAlone : Thresholds.Sure.foreignCost
    return isAmongOwnWords
      || language.identifier.leastCost(of: [word]) { $0 != language.pack.language } > limit
  }

  /// Nil if the user's words, its dot, its hyphen or its compound make it right after all.
  private mutating func rejected(wordAt index: Int, under resolved: ResolvedSettings)
    -> PendingFinding?
  {
    let word = view.chunk.spelling(ofWordAt: index)
    let configuration = resolved.configuration
    // A lone letter is a symbol or an initial.
    guard !word.unicodeScalars.dropFirst().isEmpty, !configuration.accepts(word) else { return nil }
    let needsCertainty = view.chunk.words[index].traits.contains(.needsCertainty)
    guard !needsCertainty || isSureTypo(word, at: index, under: resolved) else { return nil }
    let compound = view.compound(around: index)?.spelling
    guard !view.isRightAsAWhole(word, at: index, compound: compound, under: resolved),
      !view.isDividedRightly(at: index)
    else { return nil }
    view.rankLanguages()
    var finding = view.pendingFinding(wordAt: index)
    finding.occurrence?.whole =
      view.passage.kind == .identifier && !needsCertainty
      ? view.text[view.passage.range].string : compound
    finding.occurrence?.markRejected()
    return finding
  }
}
