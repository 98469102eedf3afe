import Classification
import LanguageModels
import Lexicon
import Suggestions
import Syntax
import TextModel

/// Answers whether a reported word is surely a slip, and surely for its first guess.
struct SlipProof {
  private typealias Limit = Thresholds.Rewriting

  private let document: CheckedDocument
  private let counts: WordCounts
  private let runCounts: WordCounts
  private var cachedSurvey: ProseSurvey?
  private var cachedNames: Set<String>?

  init(_ document: CheckedDocument, runWords: RunWords = RunWords()) {
    self.document = document
    counts = document.counts
    runCounts = runWords.counts
  }

  mutating func survey(_ text: Bytes) -> ProseSurvey {
    let survey = cachedSurvey ?? ProseSurvey(text, type: document.fileType)
    cachedSurvey = survey
    return survey
  }

  mutating func decision(on finding: Finding, in view: PassageView) -> FixPolicy.Outcome {
    guard let occurrence = finding.details.occurrence, let guess = finding.guesses.first,
      let fix = document.fix(for: finding, with: guess.word)
    else { return .leave(.word(.unclearCorrection)) }
    return doubt(about: occurrence, at: finding.range, becoming: guess, in: view)
      .map { .leave(.word($0)) } ?? .fix(fix)
  }

  private mutating func doubt(
    about occurrence: WordOccurrence, at range: Range<Int>, becoming guess: Guess,
    in view: PassageView
  ) -> WordDoubt? {
    if occurrence.neededCertainty { return .name }
    // The user's own rule needs no model, but a project's must not write anything but words.
    if let named = occurrence.namedCorrections {
      let isWords = guess.word.allSatisfy { $0.isLetter || $0.isNumber || " '’-.".contains($0) }
      return named.count == 1 && isWords && !guess.word.contains("--") ? nil : .unclearCorrection
    }
    guard !occurrence.languages.isFirstDetected else { return .detectedLanguage }
    guard occurrence.isRejected, let language = occurrence.languages.languages.first,
      language.pack.hasSlipModel || language.pack.allowsFixes
    else { return .noModel }
    guard !document.languages.hasDraft else { return .unclearCorrection }
    let usesVocabulary = document.resolved.usesVocabulary
    let slip = Slip(occurrence.word, for: guess.word, in: language)
    if isName(occurrence, at: range, in: view.text) { return .name }
    if Self.touchesApostrophe(range, in: view.text) { return .elision }
    guard let bigrams = language.pack.bigrams else {
      return generalDoubt(about: slip, occurrence, becoming: guess)
    }
    guard slip.status != .attested,
      let logOdds = language.classifier.logOddsOfSlip(
        occurrence.word, usesVocabulary: usesVocabulary)
    else { return .variant }
    guard !guess.word.contains(" "), slip.isCorrectionKnown,
      guess.word.first?.isUppercase == occurrence.word.first?.isUppercase,
      guess.confidence
        >= (slip.status == .notorious ? Limit.leastConfidenceIfNotorious : Limit.leastConfidence)
    else { return .unclearCorrection }
    let sides = view.spellings(around: range, reach: Limit.phraseReach)
    if sides.contains(where: { !$0.isEmpty && isForeign(slip, beside: $0) }) { return .foreign }
    guard slip.status != .notorious else { return nil }

    if slip.word.contains("'") || slip.mayDropG { return .elision }
    if isForeign(slip, beside: []) || sides.joined().contains(where: slip.isUnknownWord) {
      return .foreign
    }
    if isInIdentifier(occurrence) { return .identifier }
    if recurs(slip, occurrence) { return .recurring }
    if slip.isDerived { return .derived }
    let isLikely = logOdds + evidence(on: slip, bigrams: bigrams) >= Limit.leastLogOdds
    let entry = language.classifier.entry(for: occurrence.word, usesVocabulary: usesVocabulary)
    return isLikely && !entry.isUsedElsewhere && !slip.differsOnlyAtAnEdge ? nil : .term
  }

  /// The same in a language that has only the general model.
  private func generalDoubt(about slip: Slip, _ occurrence: WordOccurrence, becoming guess: Guess)
    -> WordDoubt?
  {
    guard !guess.word.contains(" "), slip.isCorrectionKnown,
      guess.word.first?.isUppercase == occurrence.word.first?.isUppercase,
      guess.confidence >= Limit.General.leastConfidence,
      Array(slip.word).editDistance(to: Array(slip.correction)) == 1
    else { return .unclearCorrection }
    if occurrence.context.isHyphenated || occurrence.context.isQuoted { return .term }
    if occurrence.context.rejectedNeighbors > 0 { return .foreign }
    if isInIdentifier(occurrence) { return .identifier }
    if recurs(slip, occurrence) { return .recurring }
    let context = occurrence.context(given: occurrence.facts(in: counts))
    return slip.language.classifier.isPlainSlip(occurrence.word, in: context) ? nil : .term
  }

  private func isInIdentifier(_ occurrence: WordOccurrence) -> Bool {
    [counts, runCounts].contains { occurrence.facts(in: $0).asIdentifier > 0 }
  }

  /// In nats: what the word model does not weigh.
  private func evidence(on slip: Slip, bigrams: BigramModel) -> Double {
    let letters = min(slip.word.count, Limit.lengths.longest) - Limit.lengths.neutral
    let byLength = Limit.logOddsPerLetter * Double(letters)
    guard counts[WordHash(slip.correction)].asWord == 0 else { return byLength }
    let rarity = max(0, bigrams.cost(of: FoldedHash.of(slip.correction)) - Limit.commonWordCost)
    let isLong = document.scan.languageCounts.checked >= Limit.longText.wordCount
    return byLength - rarity - (isLong ? Limit.longText.logOdds : 0)
  }

  /// Again in the file, in any form; or in the run, and there more often than its correction.
  private func recurs(_ slip: Slip, _ occurrence: WordOccurrence) -> Bool {
    let inRun = occurrence.facts(in: runCounts).asWord
    return occurrence.facts(in: counts).asWord > 1
      || inRun > max(1, runCounts[WordHash(slip.correction)].asWord)
      || slip.language.pack.morphology.relatives(of: slip.word).contains {
        counts[WordHash($0)].asWord > 0 && slip.isUnknownWord($0)
      }
  }

  /// Whether the phrase is likelier as it stands in another language than in its own with a slip.
  private func isForeign(_ slip: Slip, beside neighbors: [String]) -> Bool {
    func cost(of word: String, asOwn: Bool) -> Double {
      slip.language.identifier.leastCost(of: neighbors + [word]) {
        ($0 == slip.language.pack.language) == asOwn
      }
    }
    // A rare correction must not lose to a string that no language has.
    return cost(of: slip.word, asOwn: false)
      < min(
        cost(of: slip.correction, asOwn: true) + Limit.slipCost, cost(of: slip.word, asOwn: true))
  }

  /// `goin'` or `'Tis`.
  private static func touchesApostrophe(_ range: Range<Int>, in text: Bytes) -> Bool {
    let before = text[range.lowerBound - 7..<range.lowerBound].string
    let after = text[range.upperBound..<range.upperBound + 7].string
    return ["'", "’", "‘", "&rsquo;", "&#39;"].contains {
      before.hasSuffix($0) || after.hasPrefix($0)
    }
  }

  /// Here or anywhere in the file, it has a capital that no sentence or title explains.
  private mutating func isName(_ occurrence: WordOccurrence, at range: Range<Int>, in text: Bytes)
    -> Bool
  {
    func key(_ occurrence: WordOccurrence) -> String {
      WordSet.withoutPossessive(occurrence.word.lowercased())
    }
    if Self.looksLikeName(occurrence, at: range, in: text) { return true }
    if cachedNames == nil {
      var names: Set<String> = []
      let uses = document.occurrences.filter {
        $0.occurrence.kind != .identifier && $0.occurrence.word.contains(where: \.isLowercase)
          && Self.looksLikeName($0.occurrence, at: $0.range, in: text)
          && $0.occurrence.facts(in: counts).asWord > 1
      }
      document.forEachPassage(holding: uses, range: \.range) { use, view in
        guard !survey(text).isInHeading(use.range, in: view.passage, text: text) else { return }
        names.insert(key(use.occurrence))
      }
      cachedNames = names
    }
    return cachedNames?.contains(key(occurrence)) == true
  }

  /// In German: a long word with no other capital beside it, as a title or a given name would have.
  private static func isNoun(_ occurrence: WordOccurrence) -> Bool {
    occurrence.languages.languages.first?.pack.capitalizesNouns == true
      && occurrence.word.count >= Limit.General.shortestNoun
      && occurrence.neighbors.previous?.first?.isLowercase == true
      && occurrence.neighbors.next?.first?.isUppercase != true
  }

  private static func looksLikeName(
    _ occurrence: WordOccurrence, at range: Range<Int>, in text: Bytes
  )
    -> Bool
  {
    guard occurrence.word.first?.isUppercase == true, !isNoun(occurrence) else { return false }
    // As in a list of references: `Wich, M.`, `Wich, Manuel` or `Magn. Reson. Med.`
    let after = text[range.upperBound..<range.upperBound + 6].string
    let precedesGivenName =
      after.hasPrefix(", ") && after.dropFirst(2).first?.isUppercase == true
      && !after.hasPrefix(", I ")
    return occurrence.neighbors.capitalsSuggestAName(occurrence.word)
      || occurrence.context.nameContext != .none || precedesGivenName
      || occurrence.word.hasSuffix("'s") || after.hasPrefix(".")
  }
}

/// A supposed slip and its correction, in lower case and without a possessive ending.
private struct Slip {
  let word: String
  let correction: String
  let status: SpellingRecord.Status?
  /// False for a guess from another active language.
  let isCorrectionKnown: Bool
  let language: Language

  init(_ written: String, for guess: String, in language: Language) {
    word = WordSet.withoutPossessive(written.lowercased())
    correction = WordSet.withoutPossessive(guess.lowercased())
    status = language.pack.record?[word]
    isCorrectionKnown =
      language.speller.lookUp(guess) != .rejected || language.pack.national?[guess] != nil
    self.language = language
  }

  private func isReal(_ other: String) -> Bool { language.speller.lookUp(other) != .rejected }

  /// Neither a word, a name nor a plain mistake.
  func isUnknownWord(_ other: String) -> Bool {
    other.first?.isLowercase == true && !isReal(other)
      && language.pack.record?[other] != .notorious
  }

  var mayDropG: Bool { word.hasSuffix("in") && isReal(word + "g") }

  var isDerived: Bool {
    let morphology = language.pack.morphology
    return (morphology.stems(of: word) + morphology.roots(of: word)).contains {
      isReal($0) || language.pack.stats(of: FoldedHash.of($0)).isInUse
    }
  }

  /// That is where Latin, older English and names in code differ from our words: `functio`,
  /// `systeme`, `xcoordinate`, `kustomize`. Any short string is a word and a letter, so those do not count.
  var differsOnlyAtAnEdge: Bool {
    word.dropLast() == correction || word == correction.dropLast()
      || word.dropFirst() == correction && word.first != correction.first
      || word.dropFirst() == correction.dropFirst()
      || word.count > 5 && isReal(String(word.dropLast()))
      || word.dropLast() == correction.dropLast() && word.last.map("aeiou".contains) == true
  }
}
