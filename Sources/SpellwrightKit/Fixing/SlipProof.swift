import Correction
import Lexicon
import Syntax
import TextModel

/// Answers whether a reported word is surely a slip, and surely for its first guess.
struct SlipProof {
  /// With this confidence a guess is right 99 times in 100, if the word is a slip at all.
  private static let leastConfidence = 0.95
  /// A notorious misspelling is a slip for certain, so only the guess can be wrong.
  private static let leastConfidenceIfNotorious = 0.9
  /// In nats. Below it, more than one change in 100 on unedited sources is wrong.
  private static let leastLogOdds = 4.5
  /// Terms crowd around short words, and few long strings lie near a word by chance.
  private static let logOddsPerLetter = 0.5
  private static let lengths = (neutral: 8, longest: 11)
  /// One word in 160,000. Few people slip on a rarer one without using it rightly nearby.
  private static let commonWordCost = 12.0
  /// In a text of this many words, a slip's word is likely to stand elsewhere too.
  private static let longText = (wordCount: 2000, logOdds: 1.5)
  /// In nats: about one word in 150 is mistyped, and each way of doing so is rarer still.
  private static let slipCost = 5.0
  /// The words on either side that make a phrase.
  private static let phraseReach = 2

  private let document: Document
  private let counts: WordCounts
  private let runCounts: WordCounts
  private var cachedSurvey: ProseSurvey?
  private var cachedNames: Set<String>?

  init(_ document: Document, runWords: RunWords = RunWords()) {
    self.document = document
    counts = document.counts
    runCounts = runWords.counts
  }

  mutating func survey(_ text: Bytes) -> ProseSurvey {
    let survey = cachedSurvey ?? ProseSurvey(text, type: document.rules.fileType)
    cachedSurvey = survey
    return survey
  }

  mutating func decision(on finding: Finding, in view: PassageView) -> FixPolicy.Decision {
    guard let suspect = finding.report.suspect, let guess = finding.guesses.first,
      let fix = document.fix(for: finding, with: guess.word)
    else { return .leave(.word(.unclearCorrection)) }
    return doubt(about: suspect, at: finding.range, becoming: guess, in: view)
      .map { .leave(.word($0)) } ?? .fix(fix)
  }

  private mutating func doubt(
    about suspect: Suspect, at range: Range<Int>, becoming guess: Guess, in view: PassageView
  ) -> WordDoubt? {
    // The user's own rule needs no model, but a project's must not write anything but words.
    if let named = suspect.namedCorrections {
      let isWords = guess.word.allSatisfy { $0.isLetter || $0.isNumber || " '’-.".contains($0) }
      return named.count == 1 && isWords && !guess.word.contains("--") ? nil : .unclearCorrection
    }
    guard let suspicion = suspect.suspicion, suspicion.hasModel,
      let language = suspect.languages.languages.first, let english = language.corrector.english
    else { return .noModel }
    let slip = Slip(suspect.word, for: guess.word, in: language)
    if isName(suspect, at: range, in: view.text) { return .name }
    if Self.touchesApostrophe(range, in: view.text) { return .elision }
    guard slip.status != .attested, let logOdds = suspicion.logOddsOfSlip else { return .variant }
    guard !guess.word.contains(" "), slip.isCorrectionKnown,
      guess.word.first?.isUppercase == suspect.word.first?.isUppercase,
      guess.confidence
        >= (slip.status == .notorious ? Self.leastConfidenceIfNotorious : Self.leastConfidence)
    else { return .unclearCorrection }
    let sides = view.spellings(around: range, reach: Self.phraseReach)
    if sides.contains(where: { !$0.isEmpty && isForeign(slip, beside: $0) }) { return .foreign }
    guard slip.status != .notorious else { return nil }

    if slip.word.contains("'") || slip.word + "g" == slip.correction { return .elision }
    if isForeign(slip, beside: []) || sides.joined().contains(where: slip.isUnknownWord) {
      return .foreign
    }
    if [counts, runCounts].contains(where: { suspect.facts(in: $0).asIdentifier > 0 }) {
      return .identifier
    }
    if recurs(slip, suspect) { return .recurring }
    if slip.isDerived { return .derived }
    let isLikely = logOdds + evidence(on: slip, english: english) >= Self.leastLogOdds
    return isLikely && !suspicion.isUsedElsewhere && !slip.differsOnlyAtAnEdge ? nil : .term
  }

  /// In nats: what the word network does not weigh.
  private func evidence(on slip: Slip, english: EnglishModel) -> Double {
    let letters = min(slip.word.count, Self.lengths.longest) - Self.lengths.neutral
    let byLength = Self.logOddsPerLetter * Double(letters)
    guard counts[QuickHash.folded(slip.correction)].asWord == 0 else { return byLength }
    let rarity = max(0, english.cost(of: FoldedHash.of(slip.correction)) - Self.commonWordCost)
    let isLong = document.scan.nativeWordCount >= Self.longText.wordCount
    return byLength - rarity - (isLong ? Self.longText.logOdds : 0)
  }

  /// Again in the file, in any form; or in the run, and there more often than its correction.
  private func recurs(_ slip: Slip, _ suspect: Suspect) -> Bool {
    let inRun = suspect.facts(in: runCounts).asWord
    return suspect.facts(in: counts).asWord > 1
      || inRun > max(1, runCounts[QuickHash.folded(slip.correction)].asWord)
      || Derivation.relatives(of: slip.word).contains {
        counts[QuickHash.folded($0)].asWord > 0 && slip.isUnknownWord($0)
      }
  }

  /// Whether the phrase is likelier as it stands in another language than as English with a slip.
  private func isForeign(_ slip: Slip, beside neighbors: [String]) -> Bool {
    // A rare correction must not lose to a string that no language has.
    let asEnglish = min(
      Corrector.englishCost(of: neighbors + [slip.correction]) + Self.slipCost,
      Corrector.englishCost(of: neighbors + [slip.word]))
    return Corrector.leastForeignCost(of: neighbors + [slip.word]) < asEnglish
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
  private mutating func isName(_ suspect: Suspect, at range: Range<Int>, in text: Bytes) -> Bool {
    func key(_ suspect: Suspect) -> String { WordSet.withoutPossessive(suspect.word.lowercased()) }
    if Self.looksLikeName(suspect, at: range, in: text) { return true }
    if cachedNames == nil {
      var names: Set<String> = []
      let uses = document.suspects.filter {
        $0.suspect.kind != .identifier && $0.suspect.word.contains(where: \.isLowercase)
          && Self.looksLikeName($0.suspect, at: $0.range, in: text)
          && $0.suspect.facts(in: counts).asWord > 1
      }
      document.forEachPassage(holding: uses, range: \.range) { use, view in
        guard !survey(text).isInHeading(use.range, in: view.passage, text: text) else { return }
        names.insert(key(use.suspect))
      }
      cachedNames = names
    }
    return cachedNames?.contains(key(suspect)) == true
  }

  private static func looksLikeName(_ suspect: Suspect, at range: Range<Int>, in text: Bytes)
    -> Bool
  {
    guard suspect.word.first?.isUppercase == true else { return false }
    // As in a list of references: `Wich, M.`, `Wich, Manuel` or `Magn. Reson. Med.`
    let after = text[range.upperBound..<range.upperBound + 6].string
    let precedesGivenName =
      after.hasPrefix(", ") && after.dropFirst(2).first?.isUppercase == true
      && !after.hasPrefix(", I ")
    return suspect.evidence.mayBeName || suspect.evidence.company != .ordinary || precedesGivenName
      || suspect.word.hasSuffix("'s") || after.hasPrefix(".")
  }
}

/// A supposed slip and its correction, in lower case and without a possessive ending.
private struct Slip {
  let word: String
  let correction: String
  let status: SpellingRecord.Status?
  /// False for a guess from another active language.
  let isCorrectionKnown: Bool
  private let language: Language

  init(_ written: String, for guess: String, in language: Language) {
    word = WordSet.withoutPossessive(written.lowercased())
    correction = WordSet.withoutPossessive(guess.lowercased())
    status = language.corrector.record[word]
    isCorrectionKnown = guess.withBytes(language.standing) != .rejected
    self.language = language
  }

  private func isReal(_ other: String) -> Bool { other.withBytes(language.standing) != .rejected }

  /// Neither a word, a name nor a plain mistake.
  func isUnknownWord(_ other: String) -> Bool {
    other.first?.isLowercase == true && !isReal(other)
      && language.corrector.record[other] != .notorious
  }

  var isDerived: Bool {
    (Derivation.stems(of: word) + Derivation.roots(of: word)).contains {
      isReal($0) || language.corrector.isInUse($0)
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
