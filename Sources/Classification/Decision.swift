import Suggestions

/// What becomes of one occurrence of a rejected word.
package enum WordClass: Sendable { case silent, unknownWord, misspelling }

/// The one place that decides it. These are pure functions of their arguments.
package enum Decision {
  /// `score` is that of a search to `searchDepth(for:in:)`, with the model that weighs it in context.
  package static func classify(
    _ entry: WordEntry, in context: ContextFeatures, score: (TypoScore, ContextModel)?
  ) -> WordClass {
    // A hint on part of a name would be noise: names are made of anything.
    let hint = context.isIdentifier ? WordClass.silent : .unknownWord
    switch entry.kind {
    case .knownTerm: return .silent
    case .otherSpelling, .unmodelled: return .misspelling
    case .tooLong: return hint
    case .lowerCaseName:
      return context.isInComment || context.isInString || context.isPartOfIdentifier
        ? .silent : hint
    case .unlisted:
      if let (score, model) = score, isSlip(score, in: context, model: model) {
        return .misspelling
      }
      return isVouchedFor(entry, in: context) ? .silent : hint
    }
  }

  /// How far to look for the word behind it; nil where no find could make it a slip. Most rejected
  /// words in code need one edit's search, or none.
  package static func searchDepth(for entry: WordEntry, in context: ContextFeatures) -> SearchDepth?
  {
    guard entry.kind == .unlisted else { return nil }
    if context.isNamedElsewhere, entry.stats.label != .commonTypo,
      entry.length <= Thresholds.shortNameLength
        || entry.stats.identifierLevel >= Thresholds.sharedNameLevel
    {
      return nil
    }
    // Against these signs, only a slip of one edit is likely enough to be reported.
    let isAloneInString = context.isInString && !context.hasNeighbor
    let isNameInCode =
      (context.isInString || context.isInComment) && !isWrittenAsAWord(entry.casing, in: context)
    return context.isNamedElsewhere || isAloneInString || isNameInCode ? .shallow : .deep
  }

  private static func isSlip(_ score: TypoScore, in context: ContextFeatures, model: ContextModel)
    -> Bool
  {
    guard score.hasCorrection, !isPartOfName(score, in: context) else { return false }
    // The model learned that identifiers and repeats speak for a term. People also repeat a slip,
    // and name things with it, so the surer the string, the fewer of these it is shown.
    var admitted = context
    if score.logOdds >= Thresholds.certainLogOdds { admitted.isPartOfIdentifier = false }
    if score.logOdds >= Thresholds.sureLogOdds, !admitted.isPartOfIdentifier {
      if isWrittenAsAWord(score.casing, in: context), context.hasNeighbor { return true }
      admitted.occurrences = 1
    }
    return model.logOdds(of: score, in: admitted) >= Thresholds.reportedLogOdds
  }

  /// Any surname looks like a slip from some word, and the models have seen few of them.
  private static func isPartOfName(_ score: TypoScore, in context: ContextFeatures) -> Bool {
    switch context.nameContext {
    case .none: false
    case .besideUnknownName: score.logOdds < Thresholds.certainLogOdds
    case .besideName: score.stats.label != .commonTypo
    }
  }

  /// Whether the file, other projects or a word list use it, so that it is not worth a hint.
  private static func isVouchedFor(_ entry: WordEntry, in context: ContextFeatures) -> Bool {
    context.isPartOfIdentifier || context.occurrences >= Thresholds.meantOccurrences
      || entry.stats.proseLevel > 0 || entry.stats.identifierLevel >= Thresholds.sharedNameLevel
      || entry.stats.label == .rareWord
  }

  /// As an ordinary word would be, and not as a name.
  private static func isWrittenAsAWord(_ casing: TypedWord.Casing, in context: ContextFeatures)
    -> Bool
  {
    casing == .lower || (casing == .capitalized && context.startsSentence)
  }
}
