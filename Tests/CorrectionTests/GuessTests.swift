import Correction
import Lexicon
import Platform
import TestSupport
import Testing
import TextModel

private let correctors = Locked<[String: Corrector]>([:])

func systemCorrector(_ code: String) throws -> Corrector {
  try correctors.withLock { correctors in
    let corrector =
      try correctors[code]
      ?? Corrector(
        DictionaryFiles.find(code, in: []), cacheFolder: Repository.cacheHome + "/spellwright")
    correctors[code] = corrector
    return corrector
  }
}

extension Corrector {
  /// The guesses for the word between « and », best first.
  func guesses(in text: String, extraWords: [String] = []) -> [Guess] {
    let words = text.split(separator: " ").map(String.init)
    let place = words.firstIndex { $0.hasPrefix("«") } ?? 0
    let neighbors = Neighbors(previous: words[..<place].last, next: words[(place + 1)...].first)
    return guesses(
      for: words[place].filter { !"«»".contains($0) }, neighbors: neighbors,
      extraWords: ExtraWords(extraWords), usesVocabulary: true)
  }
}

@Suite struct GuessTests {
  @Test(arguments: [
    ("en", "langauge", "language"), ("en", "Teh", "The"), ("en", "RECIEVE", "RECEIVE"),
    ("en", "thanks «alot» for", "a lot"), ("en", "«ofthe»", "of the"), ("en", "doesnt", "doesn't"),
    ("en", "shouldn’tt", "shouldn't"), ("en", "london", "London"), ("en", "HEllo", "Hello"),
    ("en", "Iphone", "iPhone"), ("en", "fotograf", "photograph"), ("en", "alot", "a lot"),
    ("en", "colour", "color"),
    ("en", "programme", "program"), ("en_GB", "color", "colour"), ("de", "Vögell", "Vögel"),
    ("de", "Vo\u{308}gell", "Vögel"), ("de", "Schlüßel", "Schlüssel"), ("de", "fuer", "für"),
    ("de", "Zeitungartikel", "Zeitungsartikel"), ("de", "Haustürschlüsel", "Haustürschlüssel"),
    ("es", "cancion", "canción"), ("fr", "l'ordinatuer", "l'ordinateur"),
    ("fr", "lordinateur", "l'ordinateur"), ("ru", "Пожалуста", "Пожалуйста"),
  ])
  func theFirstGuessIsRight(language: String, text: String, right: String) throws {
    #expect(try systemCorrector(language).guesses(in: text).first?.word == right)
  }

  @Test func neighborsDecide() throws {
    let english = try systemCorrector("en")
    #expect(english.guesses(in: "I «wnt» to").first?.word == "want")
    #expect(english.guesses(in: "something «wnt» wrong").first?.word == "went")
  }

  @Test func aCorrectWordGetsOtherWords() throws {
    let words = try systemCorrector("en").guesses(in: "form").map(\.word)
    #expect(words.contains("from") && !words.contains("form"))
  }

  @Test func learnedWordsAreOffered() throws {
    let guesses = try systemCorrector("en").guesses(in: "zorbalt", extraWords: ["Zorblat"])
    #expect(guesses.first?.word == "Zorblat")
  }

  @Test func theDocumentsOwnWordsRise() throws {
    let guesses = try systemCorrector("en").guesses(in: "trat")
    let underdog = guesses[1].word
    let ranked = Guess.ranked(guesses) { $0 == underdog }
    #expect(try #require(ranked.first { $0.word == underdog }).confidence > guesses[1].confidence)
    #expect(ranked.reduce(0) { $0 + $1.confidence } <= 1.0001)
  }

  @Test func confidenceTellsSureFromDoubtful() throws {
    let english = try systemCorrector("en")
    #expect(english.guesses(in: "neccessary")[0].confidence > 0.95)
    #expect(english.guesses(in: "tae")[0].confidence < 0.9)
  }

  @Test func hunspellReachesWhatCannotBeListed() throws {
    let folder = try ScratchFolder([
      "xx.aff": "TRY abcdefghijklmnopqrstuvwxyz\nCOMPLEXPREFIXES\n"
        + "PFX A Y 1\nPFX A 0 un/B .\nPFX B Y 1\nPFX B 0 re .\n",
      "xx.dic": "1\nlock/A\n",
    ])
    let corrector = Corrector(try DictionaryFiles.find("xx", in: [folder.path]), cacheFolder: nil)
    let guesses = corrector.thoroughGuesses(
      for: "reunlok", neighbors: Neighbors(), extraWords: ExtraWords(), usesVocabulary: true)
    #expect(corrector.needsHunspellGuesses && guesses.first?.word == "reunlock")
    #expect(try !systemCorrector("en").needsHunspellGuesses)
  }

  @Test(arguments: ["en", "de", "fr"])
  func anyStringGetsOnlyValidGuesses(language: String) throws {
    let (corrector, dictionary) = (try systemCorrector(language), try systemDictionary(language))
    let pieces = [
      "e", "n", "s", "ß", "l'", "É", "haus", "the", "-", " ", "\0", "😀", "İ", "\u{301}",
    ]
    var generator = SeededGenerator(seed: 3)
    for length in Array(0..<60).map({ $0 % 6 }) + [30, 60, 5000] {
      let word = (0..<length).map { _ in pieces.randomElement(using: &generator)! }.joined()
      let guesses = corrector.guesses(
        for: word, neighbors: Neighbors(), extraWords: ExtraWords(), usesVocabulary: false)
      for part in guesses.flatMap({ $0.word.split(separator: " ") }) {
        #expect(dictionary.accepts(String(part)), "\(word) -> \(part)")
      }
      _ = corrector.suspicion(of: word, usesVocabulary: true)
      _ = corrector.completions(
        of: word + "e", neighbors: Neighbors(), extraWords: ExtraWords(), limit: 3)
    }
  }
}

@Suite struct CompletionTests {
  func completions(_ prefix: String, after previous: String? = nil, extra: [String] = []) throws
    -> [String]
  {
    try systemCorrector("en").completions(
      of: prefix, neighbors: Neighbors(previous: previous), extraWords: ExtraWords(extra), limit: 5
    ).map(\.word)
  }

  @Test func theLikeliestComesFirstInThePrefixsCase() throws {
    #expect(try completions("bec").first == "because")
    #expect(try completions("Bec").first == "Because")
    #expect(try completions("BEC").first == "BECAUSE")
    #expect(try completions("the").count == 5 && !completions("the").contains("the"))
  }

  @Test func thePreviousWordCounts() throws {
    #expect(try completions("st", after: "United").first?.lowercased() == "states")
    #expect(try completions("", after: "according").first == "to")
  }

  @Test func learnedWordsComplete() throws {
    #expect(try completions("zorb", extra: ["Zorblat"]).first == "Zorblat")
  }
}

@Suite struct LanguageTests {
  @Test(
    arguments: [
      ("de", "Das Wetter ist heute schön und wir gehen in den Garten"),
      ("fr", "Nous sommes dans le jardin avec les enfants et leur chien"),
      ("es", "Mañana vamos a comer con los niños en la casa de mi madre"),
      ("it", "Questo è un libro che non ho ancora letto perché non ho tempo"),
      ("ru", "Мы сегодня идём в парк и будем там гулять до вечера"),
      ("en", "We are going to the park with the children this evening"),
      (nil, "Lorem ipsum dolor sit amet consectetur adipiscing elit sed do eiusmod"),
      (nil, "Żółta łódź płynie po jeziorze bardzo szybko i nie wraca do domu"),
      (nil, "ctx cfg fmt buf ptr idx tmp dst src"), (nil, ""),
    ] as [(String?, String)])
  func aPassagesLanguageIsNamed(language: String?, text: String) {
    #expect(Corrector.likelyLanguage(of: text.split(separator: " ").map(String.init)) == language)
  }

  @Test func englishPairsHaveAffinity() {
    func affinity(_ first: String, _ second: String) -> Double {
      EnglishModel.shared.affinity(FoldedHash.of(first), FoldedHash.of(second))
    }
    #expect(affinity("better", "than") > affinity("better", "then") + 2)
    #expect(affinity("its", "own") > affinity("it's", "own") + 2)
  }
}
