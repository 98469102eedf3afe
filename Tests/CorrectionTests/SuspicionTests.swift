import Correction
import Foundation
import Testing
import TextModel

@Suite struct SuspicionTests {
  /// The evidence on a word in mid-sentence, between `previous` and `next`.
  func evidence(after previous: String = "the", before next: String = "is") -> Suspicion.Evidence {
    var evidence = Suspicion.Evidence()
    (evidence.followsWord, evidence.precedesWord) = (true, true)
    (evidence.previousWord, evidence.nextWord) = (FoldedHash.of(previous), FoldedHash.of(next))
    (evidence.passageWordCount, evidence.passageAcceptedCount) = (12, 11)
    return evidence
  }

  func verdict(
    _ word: String, _ evidence: Suspicion.Evidence? = nil, language: String = "en",
    usesVocabulary: Bool = true
  ) throws -> Suspicion.Verdict {
    try systemCorrector(language).suspicion(of: word, usesVocabulary: usesVocabulary)
      .verdict(given: evidence ?? self.evidence())
  }

  @Test(arguments: [
    "occured", "supress", "formated", "seperate", "recieve", "teh", "wich", "untill", "paramter",
    "lenght", "existant", "dependancy", "definately", "sucessfully", "accomodate", "doesnt", "alot",
    "configurtion", "neccessary", "enviroment", "begining", "compatability", "smal", "wierd",
    "finall", "remaning", "retreive",
  ])
  func commonMisspellingsAreNeverExcused(word: String) throws {
    var excusing = evidence()
    (excusing.occurrences, excusing.isPartOfIdentifier, excusing.isInString) = (20, true, true)
    var opening = evidence()
    (opening.startsSentence, opening.followsWord, opening.previousWord) = (true, false, 0)
    #expect(try verdict(word) == .misspelling)
    #expect(try verdict(word, excusing) == .misspelling)
    #expect(try verdict(word.capitalized, opening) == .misspelling)
  }

  @Test(arguments: [
    "async", "config", "stdout", "namespace", "Kubernetes", "tuple's", "defer'd", "varint", "h's",
    "mutex",
    "deserialize",
    "repo",
  ])
  func termsAreSilentUnlessTheVocabularyIsOff(word: String) throws {
    #expect(try systemCorrector("en").suspicion(of: word, usesVocabulary: true).isKnownTerm)
    #expect(try verdict(word, usesVocabulary: false) != .silent)
  }

  @Test(arguments: ["Zorblat", "zxqvlorb", "frobnicatorize", "qzxutil", "thunkifiable"])
  func aNewTermIsAHintUntilTheFileVouchesForIt(word: String) throws {
    var vouching = evidence()
    vouching.isPartOfIdentifier = true
    #expect(try verdict(word) == .unknownWord)
    #expect(try verdict(word, vouching) == .silent)
  }

  @Test func aNameWithoutItsCapitalIsAHintInProseOnly() throws {
    var comment = evidence()
    comment.isInComment = true
    #expect(try verdict("monday") == .unknownWord && verdict("monday", comment) == .silent)
  }

  @Test func theOtherEnglishSpellingIsReported() throws {
    #expect(try verdict("behaviour") == .misspelling && verdict("initialise") == .misspelling)
    #expect(try verdict("behavior", language: "en_GB") == .misspelling)
  }

  @Test func withoutAModelOnlyWidespreadTermsPass() throws {
    #expect(try verdict("wunderbarr", language: "de") == .misspelling)
    #expect(try verdict("Zorblat", language: "de") == .misspelling)
    #expect(try verdict("stdout", language: "de") == .silent)
    #expect(try verdict("stdout", language: "de", usesVocabulary: false) == .misspelling)
  }

  @Test func termsServeAsGuessesUnlessTheVocabularyIsOff() throws {
    func guesses(usesVocabulary: Bool) throws -> [String] {
      try systemCorrector("en").guesses(
        for: "namesapce", neighbors: Neighbors(), extraWords: ExtraWords(),
        usesVocabulary: usesVocabulary
      ).map(\.word)
    }
    #expect(try guesses(usesVocabulary: true).first == "namespace")
    #expect(try !guesses(usesVocabulary: false).contains("namespace"))
  }
}
