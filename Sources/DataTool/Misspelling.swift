import Checking
import Classification
import LanguageModels
import Lexicon
import Platform
import Suggestions
import TextModel

/// A mistake and its correction.
struct Misspelling {
  static let foldCount = 5
  static let homophoneSet = "en-homophones"

  var wrong: String
  var right: String
  var neighbors = Neighbors()
  /// Such as `en-toefl`.
  var set: String

  /// What other rows give as the right word for the same mistake.
  var alternatives: Set<String> = []

  var language: String { String(set.prefix(2)) }
  /// All mistakes for one word share a fold, so that a held-out word is wholly unseen.
  var fold: Int { Int(FoldedHash.of(right)) % Self.foldCount }

  /// What its neighbors say, in a sentence that is otherwise right.
  var context: ContextFeatures {
    var context = ContextFeatures()
    context.startsSentence = neighbors.startsSentence
    (context.followsWord, context.precedesWord) = (
      neighbors.previous != nil, neighbors.next != nil
    )
    context.previousWord = neighbors.previous.map(FoldedHash.of) ?? 0
    context.nextWord = neighbors.next.map(FoldedHash.of) ?? 0
    (context.passageWordCount, context.passageAcceptedCount) = (12, 11)
    return context
  }

  func isCorrected(by guess: String) -> Bool {
    guess.lowercased() == right.plainSpelling.lowercased()
  }

  /// Training must not punish `a lot` for `alot` because another row wants `allot`.
  func allows(_ guess: String) -> Bool { isCorrected(by: guess) || alternatives.contains(guess) }

  /// The rows `wrong`, `right`, `sentence` of each `LANGUAGE-NAME.tsv`.
  static func all(in folder: String) throws -> [Misspelling] {
    let paths = files(under: folder).filter { $0.hasSuffix(".tsv") }
    guard !paths.isEmpty else { throw Failure("\(folder): no .tsv files of misspellings") }
    return try paths.flatMap { path in
      try rows(at: path).filter { $0.count == 3 }.map { row in
        Misspelling(
          wrong: row[0], right: row[1], neighbors: neighbors(of: row[0], in: row[2]),
          set: String(Path.name(of: path).dropLast(".tsv".count)))
      }
    }
  }

  private static func neighbors(of word: String, in sentence: String) -> Neighbors {
    var found: Neighbors?
    forEachChunk(of: Array(sentence.utf8), named: "sentence.txt") { chunk, text in
      let words = chunk.words
      let spellings = words.indices.map { chunk.spelling(ofWordAt: $0, in: text) }
      guard found == nil, let place = spellings.firstIndex(of: word) else { return }
      func isJoined(_ place: Int) -> Bool {
        place > 0 && place < words.count && words[place].traits.contains(.followsWord)
      }
      found = Neighbors(
        previous: isJoined(place) ? spellings[place - 1] : nil,
        next: isJoined(place + 1) ? spellings[place + 1] : nil,
        startsSentence: words[place].traits.contains(.startsSentence))
    }
    return found ?? Neighbors(startsSentence: true)
  }

  /// The mined projects' recurring typos, where the first guess leaves no doubt.
  static func mined(in folders: BuildFolders) throws -> [Misspelling] {
    let language = try folders.language("en", folders.store.packs())
    return try folders.commonTypos().compactMap { typo in
      let guess = language.suggester.guesses(
        for: Suggester.Query(typo, usesVocabulary: false), neighbors: Neighbors()
      ).first
      guard let guess, guess.confidence > 0.8 else { return nil }
      return Misspelling(wrong: typo, right: guess.word, set: "en-mined")
    }
  }

  /// Other ways to write the sound of a word, from a pronouncing dictionary's names: `kash`.
  static func homophones(count: Int, in folders: BuildFolders) throws -> [Misspelling] {
    let dictionary = try HunspellDictionary.load(DictionaryFiles.find("en", in: []))
    var spellings: [Substring: [String]] = [:]
    for row in try rows(at: folders.speechFolder + "/cmudict-en-us.dict") {
      let word = row[0].prefix(while: \.isLetter)
      guard word.count > 4, let space = row[0].firstIndex(of: " "), !row[0].contains("'") else {
        continue
      }
      spellings[row[0][space...], default: []].append(String(word))
    }
    let pairs = spellings.sorted { $0.key < $1.key }.flatMap { _, words in
      let rights = words.filter(dictionary.accepts)
      return words.filter { rights.count == 1 && !dictionary.accepts($0.uppercased()) }.map {
        Misspelling(wrong: $0, right: rights[0], set: homophoneSet)
      }
    }
    var generator = RepeatableGenerator()
    return Array(pairs.shuffled(using: &generator).prefix(count))
  }

  /// Common pairs of English words with the space lost.
  static func joins(count: Int, packs: LanguagePacks, in folders: BuildFolders) throws
    -> [Misspelling]
  {
    let language = try folders.language("en", packs)
    var generator = RepeatableGenerator()
    var (joins, previous) = ([Misspelling](), "the")
    while joins.count < count {
      // A walk through the pair model meets each pair about as often as text does.
      let choices = language.completer.completions(
        of: "", neighbors: Neighbors(previous: previous), extraWords: ExtraWords(), limit: 100)
      var draw = Double.random(in: 0...choices.reduce(0) { $0 + $1.confidence }, using: &generator)
      let next =
        choices.first {
          draw -= $0.confidence
          return draw <= 0
        }?.word ?? "the"
      if !language.speller.confirms(previous + next) {
        joins.append(
          Misspelling(wrong: previous + next, right: "\(previous) \(next)", set: "en-generated"))
      }
      previous = next
    }
    return joins
  }

  /// The same and wrong accents, in the words of another language's manuals.
  static func slips(count: Int, in translations: Translations, of language: Language)
    -> [Misspelling]
  {
    var (generator, maker) = (RepeatableGenerator(), SlipMaker(known: []))
    var slips: [Misspelling] = []
    for page in translations.pages(heldOut: true).shuffled(using: &generator)
    where slips.count < count {
      forEachChunk(of: page.text, named: "page.txt") { chunk, text in
        let words = chunk.words.indices.map { chunk.spelling(ofWordAt: $0, in: text) }
        func isJoined(_ place: Int) -> Bool {
          place > 0 && place < words.count && chunk.words[place].traits.contains(.followsWord)
        }
        for (place, word) in words.enumerated()
        where generator.chance(min(word.count, 12) - 2, in: 40) {
          let wrong = maker.spoil(word, among: words)
          guard language.speller.confirms(word), !language.speller.confirms(wrong) else { continue }
          slips.append(
            Misspelling(
              wrong: wrong, right: word,
              neighbors: Neighbors(
                previous: isJoined(place) ? words[place - 1] : nil,
                next: isJoined(place + 1) ? words[place + 1] : nil,
                startsSentence: chunk.words[place].traits.contains(.startsSentence)),
              set: language.pack.language + "-generated"))
        }
      }
    }
    return slips
  }

  /// Slips of the finger in common English words. Published lists have few of them.
  static func slips(count: Int, packs: LanguagePacks) throws -> [Misspelling] {
    let files = try DictionaryFiles.find("en", in: [])
    let (list, dictionary) = (try FormList(expanding: files), try HunspellDictionary.load(files))
    guard let model = try packs.pack(for: "en").bigrams else {
      throw Failure("Run the step frequencies first")
    }
    var generator = RepeatableGenerator()
    var slips: [Misspelling] = []
    while slips.count < count, let form = list.forms.randomElement(using: &generator) {
      let word = list.spelling(of: form)
      guard form.roles.contains(.word), word.count > 3, word.allSatisfy(\.isLowercase),
        Double.random(in: 0..<1, using: &generator)
          < exp(0.7 * (7 - model.cost(of: FoldedHash.of(word))))
      else { continue }
      let wrong = Keyboard.slip(in: word, using: &generator)
      if !dictionary.accepts(wrong) {
        slips.append(Misspelling(wrong: wrong, right: word, set: "en-generated"))
      }
    }
    return slips
  }
}
