import Platform

/// Searches for the word behind a string only as far as an occurrence leaves its verdict open,
/// and remembers the result. Most rejected words in code need one edit's search, or none.
final class Inquiry: Sendable {
  let usage: Usage
  private let corrector: Corrector
  private let typed: TypedWord
  private let usesVocabulary: Bool
  private let opinions = Locked<(shallow: Opinion?, deep: Opinion?)>((nil, nil))

  init(_ typed: TypedWord, usage: Usage, usesVocabulary: Bool, corrector: Corrector) {
    (self.typed, self.usage) = (typed, usage)
    (self.usesVocabulary, self.corrector) = (usesVocabulary, corrector)
  }

  var model: SlipModel { corrector.slips }

  /// Nil where no search could make it a slip.
  func opinion(given evidence: Suspicion.Evidence) -> Opinion? {
    let isNamed = evidence.isPartOfIdentifier && !evidence.isIdentifier
    // Any short name is near some word, and one that three other projects share is no slip.
    if isNamed, usage.standing != .commonTypo, typed.letters.count <= 3 || usage.identifierLevel > 1
    {
      return nil
    }
    // Against these signs, only a slip of one edit is likely enough to be reported.
    let isShallow =
      isNamed || (evidence.isInString && !evidence.hasNeighbor)
      || ((evidence.isInString || evidence.isInComment)
        && !typed.casing.suitsAWord(given: evidence))
    return opinions.withLock { opinions in
      if let known = isShallow ? opinions.shallow : opinions.deep { return known }
      let opinion = corrector.opinion(
        of: typed, usage: usage, usesVocabulary: usesVocabulary, isShallow: isShallow)
      if isShallow { opinions.shallow = opinion } else { opinions.deep = opinion }
      return opinion
    }
  }
}
