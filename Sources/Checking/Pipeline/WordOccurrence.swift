import Classification
import Configuration
import LanguageModels
import Lexicon
import Platform
import Suggestions
import Syntax
import TextModel

/// How often a file has a word.
struct WordFacts: Equatable, Sendable {
  /// No decision tells higher counts apart, so one more use need not have all others weighed again.
  fileprivate static let countLimit: Int32 = 64

  var asWord: Int32 = 0
  var asIdentifier: Int32 = 0
  /// The occurrences of other rejected words that start alike.
  var relatives: Int32 = 0
  /// Whether it has the likeliest word behind this one, and the bit width of its length.
  var usesNearestWord = false
  var doublingsOfLength: Int8 = 0
  /// For a national spelling: whether the file has more of the other kind.
  var isOutnumbered = false

  /// Too seldom for it to be meant, and in no identifier.
  var isRare: Bool { asWord < Thresholds.Terms.leastUses && asIdentifier == 0 }
}

/// One occurrence of a word, with all that its own passage says about it.
struct WordOccurrence: Sendable {
  var word: String
  private let hash: WordHash
  /// The word without an ending such as `'s`, and its hash if it has such an ending.
  let base: String
  private let baseHash: WordHash?
  /// That of its first letters, for a rejected word.
  private(set) var familyHash: WordHash?
  /// That of the likeliest word behind it, where the classifier weighs the file's use of that.
  private var nearestHash: WordHash?
  let languages: LanguageSet
  var neighbors = Neighbors()
  var kind = Passage.Kind.prose
  var escaping = Escaping.none
  /// See `Passage.isInProse` and `Word.Traits.needsCertainty`.
  private(set) var (isInProse, neededCertainty) = (true, false)
  /// Without the facts of the whole file, which change while the passage does not.
  var context = ContextFeatures()
  /// False for a word that is flagged, or only asked about.
  private(set) var isRejected = false
  /// Not nil for a right word that only one side of the Atlantic spells so.
  var nationalSpelling: NationalSpellings.Entry?
  /// Not nil if the word is flagged.
  var namedCorrections: [String]?
  /// The hyphenated compound or the identifier that it is part of.
  var whole: String?
  var nearTerm: DocumentTerms.Match?

  init(_ word: String, languages: LanguageSet) {
    self.word = word
    hash = WordHash(word)
    let uninflected = languages.languages.first?.pack.morphology.base(ofInflected: word)
    (base, baseHash) = (uninflected ?? word, uninflected.map { WordHash($0) })
    self.languages = languages.covering(word)
  }

  init(wordAt index: Int, in passage: Passage, of chunk: ChunkView, languages: LanguageSet) {
    self.init(chunk.spelling(ofWordAt: index), languages: languages)
    let traits = chunk.words[index].traits
    let nextTraits = index + 1 < passage.words.upperBound ? chunk.words[index + 1].traits : []
    let followsWord = traits.contains(.followsWord) && index > passage.words.lowerBound
    neighbors = Neighbors(
      previous: followsWord ? chunk.spelling(ofWordAt: index - 1) : nil,
      next: nextTraits.contains(.followsWord) ? chunk.spelling(ofWordAt: index + 1) : nil,
      startsSentence: traits.contains(.startsSentence))
    kind = passage.kind
    escaping = passage.escaping
    (isInProse, neededCertainty) = (passage.isInProse, traits.contains(.needsCertainty))
    context.startsSentence = neighbors.startsSentence
    context.isInString = kind == .string
    context.isInComment = kind == .comment
    context.isIdentifier = kind == .identifier
    context.isQuoted = traits.contains(.isQuoted)
    context.isHyphenated = traits.union(nextTraits).contains(.followsHyphen)
    context.followsWord = followsWord
    context.precedesWord = neighbors.next != nil
    context.nameContext = nameContext(at: chunk.words[index].range.lowerBound, in: chunk.text)
    context.previousWord = neighbors.previous?.withBytes(FoldedHash.of) ?? 0
    context.nextWord = neighbors.next?.withBytes(FoldedHash.of) ?? 0
  }

  private func nameContext(at start: Int, in text: Bytes) -> ContextFeatures.NameContext {
    func isCapitalized(_ word: String) -> Bool {
      word.startsWithCapital && word.last?.isLowercase == true
    }
    guard isCapitalized(word) else { return .none }
    let followsInitial =
      text[start - 2..<start].string == ". " && isupper(Int32(text[start - 3])) != 0
      && isalnum(Int32(text[start - 4])) == 0
    if followsInitial { return .besideName }
    return [neighbors.previous, neighbors.next].compactMap { neighbor in
      guard let neighbor, isCapitalized(neighbor) else { return nil }
      guard !languages.accepts(neighbor.lowercased()) else {
        let cost = languages.languages.first?.pack.frequencies.cost(of: FoldedHash.of(neighbor))
        let isShort = max(word.count, neighbor.count) <= Thresholds.nameLikeWord.longest
        return isShort && cost ?? 0 > Thresholds.nameLikeWord.leastCost ? .besideName : nil
      }
      return languages.accepts(neighbor) ? .besideName : .besideUnknownName
    }.max() ?? ContextFeatures.NameContext.none
  }

  mutating func markRejected() {
    isRejected = true
    // The hyphen keeps it apart from any word.
    familyHash = WordHash(word.prefix(Thresholds.familyPrefixLength).lowercased() + "-")
  }

  /// It may take a search, so it is done only for a word that is about to be classified.
  mutating func findNearestWord(usesVocabulary: Bool) {
    guard isRejected, let language = languages.languages.first else { return }
    nearestHash = language.classifier.nearestWord(to: word, usesVocabulary: usesVocabulary).map {
      WordHash($0)
    }
    guard !language.pack.hasSlipModel else { return }
    context.rejectedNeighbors = [neighbors.previous, neighbors.next].count {
      $0.map(language.speller.lookUp)?.isAccepted == false
    }
  }

  /// What the file says for a name holds for its possessive.
  func facts(in counts: WordCounts) -> WordFacts {
    let (own, base) = (counts[hash], baseHash.map { counts[$0] })
    let uses = own.asWord + (base?.asWord ?? 0)
    let inFamily = familyHash.map { counts[$0].asWord } ?? 0
    var facts = WordFacts(
      asWord: min(uses, WordFacts.countLimit),
      asIdentifier: min(own.asIdentifier + (base?.asIdentifier ?? 0), WordFacts.countLimit),
      relatives: min(max(0, inFamily - uses), WordFacts.countLimit))
    if let nearestHash {
      // The same letters in another case have the same hash.
      facts.usesNearestWord = nearestHash != hash && counts[nearestHash].asWord > 0
      facts.doublingsOfLength = Int8(Int.bitWidth - counts.total.leadingZeroBitCount)
    }
    return facts
  }

  /// The same, with what the file's national style says about it.
  func facts(in counts: WordCounts, style: NationalStyle) -> WordFacts {
    guard let variety = nationalSpelling?.variety else { return facts(in: counts) }
    return WordFacts(isOutnumbered: style.isMixed && style.prefersBritish != (variety == .british))
  }

  func context(given facts: WordFacts) -> ContextFeatures {
    var context = context
    context.relatives = Int(facts.relatives)
    context.occurrences = max(Int(facts.asWord), 1)
    context.isPartOfIdentifier = facts.asIdentifier > 0
    context.usesNearestWord = facts.usesNearestWord
    context.doublingsOfLength = Int(facts.doublingsOfLength)
    return context
  }

  /// Nil unless a dictionary rejected it.
  func wordClass(given facts: WordFacts, under resolved: ResolvedSettings) -> WordClass? {
    guard isRejected else { return nil }
    return languages.languages.first?.classifier.classify(
      word, in: context(given: facts), usesVocabulary: resolved.usesVocabulary)
  }

  /// Nil if it is best left alone. The classifier decides, unless the user or the caller has.
  func code(given facts: WordFacts, under resolved: ResolvedSettings) -> FindingCode? {
    if nationalSpelling != nil { return facts.isOutnumbered ? .mixedSpelling : nil }
    if namedCorrections != nil || resolved.options.reportsEveryRejectedWord { return .misspelling }
    // Text of no known kind has no context to weigh.
    if neededCertainty, kind == .identifier, isRejected { return .misspelling }
    return switch wordClass(given: facts, under: resolved) {
    case .misspelling: .misspelling
    case .unknownWord: .unknownWord
    case .silent, nil: nil
    }
  }

  var hasSlowGuesses: Bool { languages.languages.contains(where: \.suggester.needsHunspell) }

  /// In the file's national spelling. A correction that the user named stays as it is.
  func respelled(_ guesses: [Guess], in style: NationalStyle, counts: WordCounts) -> [Guess] {
    guard let national = languages.national, nationalSpelling == nil, namedCorrections == nil else {
      return guesses
    }
    return style.respelled(guesses, of: word, by: national, counts: counts)
  }

  /// Before the document's own words and spelling are favored.
  func guesses(under resolved: ResolvedSettings, effort: Suggester.Effort = .usual) -> [Guess] {
    if let namedCorrections, !namedCorrections.isEmpty {
      return namedCorrections.map { Guess(word: $0.matchingCase(of: word), confidence: 1) }
    }
    if let twin = nationalSpelling?.twin {
      return [Guess(word: twin.matchingCase(of: word), confidence: 1)]
    }
    guard word.utf8.count <= Speller.wordLengthLimit else { return [] }
    let query = Suggester.Query(
      word, extraWords: resolved.configuration.extraWords, usesVocabulary: resolved.usesVocabulary,
      effort: effort)
    let guesses = languages.merging { $0.suggester.guesses(for: query, neighbors: neighbors) }
    return withNearTerm(guesses)
      .filter { $0.word != word && resolved.flaggedWords.corrections(for: $0.word) == nil }
  }

  private func withNearTerm(_ guesses: [Guess]) -> [Guess] {
    guard let nearTerm else { return guesses }
    let odds = Thresholds.Terms.confidence(nearTerm.nearness)
    let spelling = nearTerm.term.matchingCase(of: word) + word.dropFirst(base.count)
    return [Guess(word: spelling, confidence: odds)]
      + guesses.map { $0.scaled(by: 1 - odds) }
  }
}
