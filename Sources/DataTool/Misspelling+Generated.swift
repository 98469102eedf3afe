import Checking
import LanguageModels
import Lexicon
import Platform
import Suggestions
import TextModel

// The kinds of mistake that the published lists have too few of.
extension Misspelling {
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
    let dictionary = try HunspellDictionary.english()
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

  /// Slips of the finger and wrong accents, in the words of another language's manuals.
  static func slips(count: Int, in translations: Translations, of language: Language)
    -> [Misspelling]
  {
    var (generator, maker) = (RepeatableGenerator(), SlipMaker(known: []))
    var slips: [Misspelling] = []
    for page in translations.pages(heldOut: true).shuffled(using: &generator)
    where slips.count < count {
      forEachChunk(of: page.text) { chunk, text in
        let words = chunk.spellings(in: text)
        for (place, word) in words.enumerated()
        where generator.chance(proneness(ofLength: word.count), in: 40) {
          let wrong = maker.spoil(word, among: words)
          guard language.speller.confirms(word), !language.speller.confirms(wrong) else { continue }
          slips.append(
            Misspelling(
              wrong: wrong, right: word,
              neighbors: chunk.neighbors(ofWordAt: place, among: words),
              set: language.pack.language + "-generated"))
        }
      }
    }
    return slips
  }

  /// Slips of the finger in common English words.
  static func slips(count: Int, packs: LanguagePacks) throws -> [Misspelling] {
    let dictionary = try HunspellDictionary.english()
    let list = try FormList(expanding: dictionary.files)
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
