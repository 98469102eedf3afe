import Platform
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
        if !isPartOfName(score, isListed: entry.isListedName, in: context),
          isSlip(score, in: context, model: model)
        {
          return .misspelling
        }
      case .general(let word, let model):
        if isSlip(word, in: context, model: model) { return .misspelling }
        if word.isLoan { return .silent }
        // The web has the commonest slips too, so a string that nearly is one still gets a hint.
        if word.isInUse, model.logOdds(of: word, in: context) < Thresholds.generalHintedLogOdds {
          return .silent
        }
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
    guard score.hasCorrection, !isFilesOwnTerm(score, in: context) else { return false }
    // The model learned that identifiers and repeats speak for a term. People also repeat a slip,
    // and name things with it, so the surer the string, the fewer of these it is shown.
    var admitted = context
    if score.logOdds >= Thresholds.certainLogOdds { admitted.isPartOfIdentifier = false }
    let doublings = log2(max(1, Float(context.occurrences) / Float(Thresholds.meantOccurrences)))
    let sure = Thresholds.sureLogOdds + doublings * Thresholds.sureLogOddsPerDoubling
    if score.logOdds >= min(sure, Thresholds.certainLogOdds), !admitted.isPartOfIdentifier {
      if isWrittenAsAWord(score.casing, in: context), context.hasNeighbor { return true }
      admitted.occurrences = 1
    }
    let isInList =
      context.passageWordCount >= Thresholds.Foreign.shortestForeign
      && 2 * context.passageAcceptedCount < context.passageWordCount
    let least =
      isInList
      ? Thresholds.listLogOdds
      : score.isPlainDerivation ? Thresholds.derivationLogOdds : Thresholds.reportedLogOdds
    return model.logOdds(of: score, in: admitted) >= least
  }

  private static func isSlip(
    _ word: GeneralFeatures, in context: ContextFeatures, model: GeneralModel
  )
    -> Bool
  {
    let familyCount = context.occurrences + min(context.relatives, Thresholds.mostRelatives)
    guard let least = leastLogOdds(toReport: word, in: context) else { return false }
    if familyCount < Thresholds.termOccurrences, model.logOdds(of: word, in: context) >= least {
      return true
    }
    guard familyCount > 1 else { return false }
    var alone = context
    (alone.occurrences, alone.relatives) = (1, 0)
    // Nobody makes a term by leaving out an accent.
    return model.logOdds(of: word, in: alone)
      >= (word.differsInAccentsOnly ? 0 : Thresholds.generalSureLogOdds)
  }

  /// Nil where it must pass: a part that only compounds have, as `-achtige` in Dutch, and most English
  /// words. Short ones are near some word of any language.
  private static func leastLogOdds(toReport word: GeneralFeatures, in context: ContextFeatures)
    -> Float?
  {
    guard !word.isInflectedLoan, !(context.isHyphenated && word.isCommonAsWritten) else {
      return nil
    }
    // Programs are written in lower case, whatever the dictionary says of `AMD` or `Debian`.
    if word.isLoan, word.nearest?.candidate.edits.isEmpty == true { return nil }
    let isNounOrName = word.capitalizesNouns && !isWrittenAsAWord(word.casing, in: context)
    let isWord = isWrittenAsAWord(word.casing, in: context) || isNounOrName
    guard word.isCommonLoan, !word.hasWrongAccent else {
      if isWord && (word.differsInAccentsOnly || word.differsInDoublingOnly) {
        return Thresholds.accentReportedLogOdds
      }
      return Thresholds.generalReportedLogOdds + (isNounOrName ? Thresholds.nounHandicap : 0)
    }
    if word.differsInDoublingOnly, word.length >= Thresholds.Loan.shortestDoubled {
      return Thresholds.generalReportedLogOdds
    }
    return word.length < Thresholds.Loan.shortestReported || word.differsInAccentsOnly
      ? nil : Thresholds.Loan.reportedLogOdds
  }

  /// A story's hero or a made-up noun can look just like a slip. But nobody repeats a slip with a
  /// capital in mid-sentence, and few repeat one in several forms.
  private static func isFilesOwnTerm(_ score: TypoScore, in context: ContextFeatures) -> Bool {
    guard score.stats.label != .commonTypo else { return false }
    // Names in code are often a word and a letter, as `npattern` is.
    if context.isNamedElsewhere, score.addsLetterAtEdge { return true }
    guard context.occurrences >= Thresholds.termOccurrences else { return false }
    return !isWrittenAsAWord(score.casing, in: context)
      || context.relatives >= Thresholds.termOccurrences
  }

  /// Any surname looks like a slip from some word, and the models have seen few of them.
  private static func isPartOfName(_ score: TypoScore, isListed: Bool, in context: ContextFeatures)
    -> Bool
  {
    let isDoubtful = context.usesNearestWord && context.occurrences < Thresholds.meantOccurrences
    if isListed, !isDoubtful, score.nearestIsName || score.logOdds < Thresholds.certainLogOdds {
      return true
    }
    return switch context.nameContext {
    case .none: false
    case .besideUnknownName: score.logOdds < Thresholds.certainLogOdds
    case .besideName: score.stats.label != .commonTypo
    }
  }

  /// Whether the file, other projects or a word list use it, so that it is not worth a hint.
  private static func isVouchedFor(_ entry: WordEntry, in context: ContextFeatures) -> Bool {
    context.isPartOfIdentifier || context.occurrences >= Thresholds.meantOccurrences
      || entry.stats.proseLevel > 0 || entry.stats.identifierLevel >= Thresholds.sharedNameLevel
      || entry.stats.label == .rareWord || entry.isListedName
  }

  /// As an ordinary word would be, and not as a name.
  private static func isWrittenAsAWord(_ casing: TypedWord.Casing, in context: ContextFeatures)
    -> Bool
  {
    casing == .lower || (casing == .capitalized && context.startsSentence)
  }
}
