import Checking
import LanguageModels
import Lexicon
import Platform
import Suggestions
import TestSupport
import Testing
import TextModel
import Workspace

private let languages = Locked<[String: Language]>([:])

func systemLanguage(_ code: String) throws -> Language {
  try languages.withLock { languages in
    let language =
      try languages[code]
      ?? Language(
        DictionaryFiles.find(code, in: []), cacheFolder: Repository.cacheHome + "/spellwright")
    languages[code] = language
    return language
  }
}

extension Language {
  convenience init(_ files: DictionaryFiles, cacheFolder: String?) throws {
    try self.init(files, packs: .embedded(), cacheFolder: cacheFolder)
  }

  /// The guesses for the word between « and », best first.
  func guesses(in text: String, extraWords: [String] = []) -> [Guess] {
    let words = text.split(separator: " ").map(String.init)
    let place = words.firstIndex { $0.hasPrefix("«") } ?? 0
    let neighbors = Neighbors(previous: words[..<place].last, next: words[(place + 1)...].first)
    let word = words[place].filter { !"«»".contains($0) }
    return suggester.guesses(
      for: Suggester.Query(word, extraWords: ExtraWords(extraWords)), neighbors: neighbors)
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
    #expect(try systemLanguage(language).guesses(in: text).first?.word == right)
  }

  @Test func neighborsDecide() throws {
    let english = try systemLanguage("en")
    #expect(english.guesses(in: "I «wnt» to").first?.word == "want")
    #expect(english.guesses(in: "something «wnt» wrong").first?.word == "went")
  }

  @Test func aCorrectWordGetsOtherWords() throws {
    let words = try systemLanguage("en").guesses(in: "form").map(\.word)
    #expect(words.contains("from"))
    #expect(!words.contains("form"))
  }

  @Test func learnedWordsAreOffered() throws {
    let guesses = try systemLanguage("en").guesses(in: "zorbalt", extraWords: ["Zorblat"])
    #expect(guesses.first?.word == "Zorblat")
  }

  @Test func theDocumentsOwnWordsRise() throws {
    let guesses = try systemLanguage("en").guesses(in: "trat")
    // Using one of the commonest words says nothing.
    let underdog = try #require(guesses.dropFirst().first { $0.word != "that" })
    let ranked = Guess.ranked(guesses) { $0 == underdog.word }
    #expect(
      try #require(ranked.first { $0.word == underdog.word }).confidence > underdog.confidence)
    #expect(ranked.reduce(0) { $0 + $1.confidence } <= 1.0001)
  }

  @Test func confidenceTellsSureFromDoubtful() throws {
    let english = try systemLanguage("en")
    #expect(english.guesses(in: "neccessary")[0].confidence > 0.95)
    #expect(english.guesses(in: "tae")[0].confidence < 0.9)
  }

  @Test func hunspellReachesWhatCannotBeListed() throws {
    let folder = try ScratchFolder([
      "xx.aff": "TRY abcdefghijklmnopqrstuvwxyz\nCOMPLEXPREFIXES\n"
        + "PFX A Y 1\nPFX A 0 un/B .\nPFX B Y 1\nPFX B 0 re .\n",
      "xx.dic": "1\nlock/A\n",
    ])
    let loaded = try Language(DictionaryFiles.find("xx", in: [folder.path]), cacheFolder: nil)
    let guesses = loaded.suggester.guesses(
      for: Suggester.Query("reunlok", effort: .thorough), neighbors: Neighbors())
    #expect(loaded.suggester.needsHunspell)
    #expect(guesses.first?.word == "reunlock")
    #expect(try !systemLanguage("en").suggester.needsHunspell)
  }

  @Test(arguments: ["en", "de", "fr"])
  func anyStringGetsOnlyValidGuesses(language: String) throws {
    let (loaded, dictionary) = (try systemLanguage(language), try systemDictionary(language))
    let pieces = [
      "e", "n", "s", "ß", "l'", "É", "haus", "the", "-", " ", "\0", "😀", "İ", "\u{301}",
    ]
    var generator = SeededGenerator(seed: 3)
    for length in Array(0..<60).map({ $0 % 6 }) + [30, 60, 5000] {
      let word = (0..<length).map { _ in pieces.randomElement(using: &generator)! }.joined()
      let guesses = loaded.suggester.guesses(
        for: Suggester.Query(word, usesVocabulary: false), neighbors: Neighbors())
      for part in guesses.flatMap({ $0.word.split(separator: " ") }) {
        #expect(dictionary.accepts(String(part)), "\(word) -> \(part)")
      }
      // Alone in a sentence, nothing vouches for a string, so only a term or a loan can be silent.
      let entry = loaded.classifier.entry(for: word, usesVocabulary: true)
      let wordClass = loaded.classifier.classify(word, in: .inSentence(), usesVocabulary: true)
      #expect(wordClass != .silent || entry.isUsedElsewhere || language != "en", "\(word)")
      let logOdds = loaded.classifier.logOddsOfSlip(word, usesVocabulary: true)
      let isWeighed = entry.kind == .unlisted && loaded.pack.hasSlipModel
      #expect(logOdds?.isFinite == (isWeighed ? true : nil), "\(word)")
      _ = loaded.completer.completions(
        of: word + "e", neighbors: Neighbors(), extraWords: ExtraWords(), limit: 3)
    }
  }
}

@Suite struct CompletionTests {
  func completions(_ prefix: String, after previous: String? = nil, extra: [String] = []) throws
    -> [String]
  {
    try systemLanguage("en").completer.completions(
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

@Suite struct LanguageModelTests {
  @Test func englishPairsHaveAffinity() throws {
    let bigrams = try #require(LanguagePacks.embedded().pack(for: "en").bigrams)
    func affinity(_ first: String, _ second: String) -> Double {
      bigrams.affinity(FoldedHash.of(first), FoldedHash.of(second))
    }
    #expect(affinity("better", "than") > affinity("better", "then") + 2)
    #expect(affinity("its", "own") > affinity("it's", "own") + 2)
  }
}
