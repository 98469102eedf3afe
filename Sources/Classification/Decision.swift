import Suggestions

/// What becomes of one occurrence of a rejected word.
package enum WordClass: Sendable { case silent, unknownWord, misspelling }

/// Decides it, by pure functions of their arguments. What the user has accepted, ignored or flagged
/// never gets here.
package enum Decision {
  /// What a search found out about the string, with the model that weighs it in its context.
  package enum Evidence {
    /// No search was needed, or the language has no model.
    case none
    /// From a search to `searchDepth(for:in:)`.
    case own(TypoScore, ContextModel)
    case general(GeneralFeatures, GeneralModel)
  }

  package static func classify(
    _ entry: WordEntry, in context: ContextFeatures, given evidence: Evidence
  )
    -> WordClass
  {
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
      switch evidence {
      case .none: break
      case .own(let score, let model):
        if isSlip(score, in: context, model: model) { return .misspelling }
      case .general(let word, let model):
        if isSlip(word, in: context, model: model) { return .misspelling }
        if word.isLoan { return .silent }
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
    guard score.hasCorrection, !isPartOfName(score, in: context),
      !isFilesOwnTerm(score, in: context)
    else { return false }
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

  private static func isSlip(
    _ word: GeneralFeatures, in context: ContextFeatures, model: GeneralModel
  )
    -> Bool
  {
    // A wrong accent or a missing capital is a slip however often it recurs.
    let hasSameLetters = word.nearest?.edits.allSatisfy { $0.kind == .accent } == true
    let familyCount = context.occurrences + min(context.relatives, Thresholds.mostRelatives)
    guard hasSameLetters || familyCount < Thresholds.termOccurrences else { return false }
    // Only an accent tells against a common English word: dictionaries list `The` from titles.
    let lacksAccent = hasSameLetters && word.nearest?.edits.isEmpty == false
    guard lacksAccent || word.loanCost >= Thresholds.Loan.commonCost else { return false }
    let mayBeName = !word.capitalizesNouns && !isWrittenAsAWord(word.casing, in: context)
    let handicap = mayBeName && !hasSameLetters ? Thresholds.nameHandicap : 0
    return model.logOdds(of: word, in: context) - handicap >= Thresholds.generalReportedLogOdds
  }

  /// A story's hero or a made-up noun can look just like a slip. But nobody repeats a slip with a
  /// capital in mid-sentence, and few repeat one in several forms.
  private static func isFilesOwnTerm(_ score: TypoScore, in context: ContextFeatures) -> Bool {
    guard score.stats.label != .commonTypo, context.occurrences >= Thresholds.termOccurrences else {
      return false
    }
    return !isWrittenAsAWord(score.casing, in: context)
      || context.relatives >= Thresholds.termOccurrences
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
