import Classification
import Foundation
import Suggestions
import TestSupport
import Testing
import TextModel

extension ContextFeatures {
  /// Those of a word in mid-sentence.
  static func inSentence() -> ContextFeatures {
    var context = ContextFeatures()
    (context.followsWord, context.precedesWord) = (true, true)
    (context.previousWord, context.nextWord) = (FoldedHash.of("the"), FoldedHash.of("is"))
    (context.passageWordCount, context.passageAcceptedCount) = (12, 11)
    return context
  }
}

@Suite struct ClassifierTests {
  func classify(
    _ word: String, _ context: ContextFeatures = .inSentence(), language: String = "en",
    usesVocabulary: Bool = true
  ) throws -> WordClass {
    try systemLanguage(language).classifier.classify(
      word, in: context, usesVocabulary: usesVocabulary)
  }

  func isListed(_ word: String) throws -> Bool {
    try systemLanguage("en").pack.stats(of: FoldedHash.of(word)).label == .commonTypo
  }

  @Test(arguments: ["occured", "recieve", "teh", "doesnt"])
  func aListedTypoIsNeverExcused(word: String) throws {
    var excusing = ContextFeatures.inSentence()
    (excusing.occurrences, excusing.isPartOfIdentifier, excusing.isInString) = (20, true, true)
    #expect(try isListed(word))
    #expect(try classify(word, excusing) == .misspelling)
  }

  @Test(arguments: [
    "gardne", "kitchne", "beautifull", "neighborhod", "umbrela", "vegatable", "mountian",
    "breakfsat", "passanger", "sandwhich", "hospitla", "telephoen", "butterlfy", "chocolat",
    "furnitrue", "wednsday", "tomorow",
  ])
  func theModelsFindASlipThatNoListHas(word: String) throws {
    var (repeated, opening) = (ContextFeatures.inSentence(), ContextFeatures.inSentence())
    repeated.occurrences = 20
    (opening.startsSentence, opening.followsWord, opening.previousWord) = (true, false, 0)
    try #require(try !isListed(word))
    #expect(try classify(word) == .misspelling)
    #expect(try classify(word, repeated) == .misspelling)
    #expect(try classify(word.capitalized, opening) == .misspelling)
  }

  @Test(arguments: [
    ("Tharks", 9, 0, WordClass.silent), ("thoat", 9, 9, .silent), ("thoat", 9, 0, .misspelling),
    ("thoat", 1, 9, .misspelling), ("Recieve", 9, 9, .misspelling),
  ])
  func aFileTeachesItsNamesAndNouns(word: String, count: Int, relatives: Int, expected: WordClass)
    throws
  {
    var context = ContextFeatures.inSentence()
    (context.occurrences, context.relatives) = (count, relatives)
    #expect(try classify(word, context) == expected)
  }

  @Test func aDecisionOwesNothingToEarlierOnes() throws {
    var generator = SeededGenerator(seed: 13)
    let cases = ["gardne", "gardne's", "npattern", "Zorblat", "fooo", "stdout", "recievd"].flatMap {
      word in
      (0..<20).map { _ in
        var context = ContextFeatures.inSentence()
        for flag in [
          \ContextFeatures.isInString, \.isPartOfIdentifier, \.followsWord, \.precedesWord,
        ] {
          context[keyPath: flag] = .random(using: &generator)
        }
        return (word, context, Bool.random(using: &generator))
      }
    }
    let english = try systemLanguage("en")
    for (word, context, usesVocabulary) in cases.shuffled(using: &generator) {
      let fresh = try Classifier(english.suggester, loans: nil)
      #expect(
        english.classifier.classify(word, in: context, usesVocabulary: usesVocabulary)
          == fresh.classify(word, in: context, usesVocabulary: usesVocabulary))
    }
  }

  @Test(arguments: [
    "async", "config", "stdout", "namespace", "Kubernetes", "tuple's", "defer'd", "varint", "h's",
    "mutex",
    "deserialize",
    "repo",
  ])
  func termsAreSilentUnlessTheVocabularyIsOff(word: String) throws {
    #expect(try systemLanguage("en").speller.lookUp(word) == .term)
    #expect(try classify(word, usesVocabulary: false) != .silent)
  }

  @Test(arguments: ["Zorblat", "zxqvlorb", "frobnicatorize", "qzxutil", "thunkifiable"])
  func aNewTermIsAHintUntilTheFileVouchesForIt(word: String) throws {
    var vouching = ContextFeatures.inSentence()
    vouching.isPartOfIdentifier = true
    #expect(try classify(word) == .unknownWord)
    #expect(try classify(word, vouching) == .silent)
  }

  @Test func aNameWithoutItsCapitalIsAHintInProseOnly() throws {
    var comment = ContextFeatures.inSentence()
    comment.isInComment = true
    #expect(try classify("monday") == .unknownWord && classify("monday", comment) == .silent)
  }

  @Test func theOtherEnglishSpellingIsReported() throws {
    #expect(try classify("behaviour") == .misspelling && classify("initialise") == .misspelling)
    #expect(try classify("behavior", language: "en_GB") == .misspelling)
  }

  /// Dutch and Polish were not trained on, and have no error model. Polish has no pack at all.
  @Test(arguments: [
    ("de", "wunderbarr"), ("de", "Fahrad"), ("fr", "fenetre"), ("es", "version"),
    ("es", "ciudda"), ("ru", "пожалуста"), ("nl", "gebruikre"), ("pl", "ksiazka"),
    ("pl", "komputre"),
  ])
  func theGeneralModelFindsASlip(language: String, word: String) throws {
    #expect(try classify(word, language: language) == .misspelling)
  }

  @Test(arguments: [
    ("de", "stdout"), ("de", "workaround"), ("fr", "d'async"), ("es", "framework"), ("pl", "the"),
    ("nl", "throughput"),
  ])
  func englishPassesInOtherLanguages(language: String, word: String) throws {
    #expect(try classify(word, language: language) == .silent)
  }

  @Test func withoutTheVocabularyEnglishDoesNotPass() throws {
    #expect(try classify("stdout", language: "de", usesVocabulary: false) != .silent)
  }

  @Test(arguments: [("es", "Keira"), ("ru", "Хемсворт"), ("en", "Barratt")])
  func aKnownNameIsSilent(language: String, word: String) throws {
    #expect(try classify(word, language: language) == .silent)
  }

  @Test(arguments: [("fr", "Zorblat"), ("pl", "Kowalczykiewski")])
  func aNameInAnotherLanguageIsAHint(language: String, word: String) throws {
    #expect(try classify(word, language: language) == .unknownWord)
  }

  @Test func repeatsMakeATermButNeverExcuseAnAccent() throws {
    var (repeated, inflected, beside) = (
      ContextFeatures.inSentence(), ContextFeatures.inSentence(), ContextFeatures.inSentence()
    )
    repeated.occurrences = 9
    (inflected.occurrences, inflected.relatives) = (2, 9)
    beside.relatives = 9
    #expect(try classify("рендера", repeated, language: "ru") == .silent)
    #expect(try classify("рендера", inflected, language: "ru") != .misspelling)
    #expect(try classify("пожалуста", beside, language: "ru") == .misspelling)
    #expect(try classify("fenetre", repeated, language: "fr") == .misspelling)
  }

  @Test func termsServeAsGuessesUnlessTheVocabularyIsOff() throws {
    func guesses(usesVocabulary: Bool) throws -> [String] {
      try systemLanguage("en").suggester.guesses(
        for: Suggester.Query("namesapce", usesVocabulary: usesVocabulary), neighbors: Neighbors()
      ).map(\.word)
    }
    #expect(try guesses(usesVocabulary: true).first == "namespace")
    #expect(try !guesses(usesVocabulary: false).contains("namespace"))
  }
}
