import Checking
import LanguageModels
import Lexicon
import Platform
import Suggestions
import Syntax
import TextModel

/// Puts slips into a text of any language, and the names and rare words that manuals have too few of.
struct GeneralSeeder {
  /// Of words of usual length, one in so many is spoiled, and one in so many becomes a rare word.
  private static let wordsPerSlip = 50
  private static let wordsPerRareWord = 28
  /// In nats. A string on the web is a slip if a word one edit away is so much commoner, and a word
  /// of its own if none is more than a little commoner.
  private static let slipAdvantage = 3.0
  private static let wordAdvantage = 1.5

  private let language: Language
  private let english: WordFrequencies
  private var slips: SlipMaker
  private let web: WebWords
  /// The running sum of the odds with which each of its entries is drawn.
  private let cumulativeOdds: [Double]
  private let webProbabilities: OtherFrequencies.Counts
  private var generator = RepeatableGenerator()

  /// The entries of `web` from `firstUnlisted` on stand for all the words that no table has.
  init(
    _ language: Language, english: WordFrequencies, known: [Misspelling], web: WebWords,
    firstUnlisted: Int
  ) {
    (self.language, self.english, self.web) = (language, english, web)
    slips = SlipMaker(known: known)
    var sum = 0.0
    // The first few thousand are nearly all in the dictionary, and would only slow the drawing.
    cumulativeOdds = web.entries.enumerated().map { rank, entry in
      sum += min(entry.probability, 3e-6) * (rank < firstUnlisted ? 1 : 8)
      return sum
    }
    webProbabilities = OtherFrequencies.probabilities(of: web.entries)
  }

  /// The new text, and where its slips start.
  mutating func seed(_ text: [UInt8]) -> ([UInt8], Set<Int>) {
    var (seeded, starts, copied) = ([UInt8](), Set<Int>(), 0)
    forEachChunk(of: text) { chunk, bytes in
      for passage in chunk.passages where passage.words.count >= 4 {
        let words = passage.words.map { chunk.spelling(ofWordAt: $0, in: bytes) }
        for (index, word) in zip(passage.words, words) {
          let range = chunk.words[index].range
          guard range.lowerBound >= copied, let new = replacement(for: word, among: words) else {
            continue
          }
          seeded += text[copied..<range.lowerBound]
          if new.isSlip { starts.insert(seeded.count) }
          let opensSentence = chunk.words[index].traits.contains(.startsSentence)
          seeded += (opensSentence ? new.word.capitalizedFirst : new.word).utf8
          copied = range.upperBound
        }
      }
    }
    return (seeded + text[copied...], starts)
  }

  private mutating func replacement(for word: String, among others: [String])
    -> (word: String, isSlip: Bool)?
  {
    if generator.chance(Misspelling.proneness(ofLength: word.count), in: 4 * Self.wordsPerSlip) {
      guard language.speller.lookUp(word) == .accepted else { return nil }
      let untranslated = generator.chance(1, in: 6) ? englishTwin(of: word) : nil
      return (untranslated ?? slips.spoil(word, among: others), true)
    }
    return generator.chance(1, in: Self.wordsPerRareWord) ? rareWord() : nil
  }

  /// Translators leave in an English word that is one letter from their own: `example`, `exemple`.
  private func englishTwin(of word: String) -> String? {
    let letters = TypedWord(word).letters
    guard letters.count > 4 else { return nil }
    let alphabet = "abcdefghijklmnopqrstuvwxyz".utf16.map { [$0] } + [[]]
    let variants = letters.indices.dropFirst().flatMap { place in
      alphabet.flatMap { new in
        [place, place + 1].map { Array(letters[..<place] + new + letters[$0...]) }
      }
    }
    let costs = variants.filter { $0 != letters }.map {
      (letters: $0, cost: english.cost(of: FoldedHash.of(letters: $0)))
    }
    guard let best = costs.min(by: { $0.cost < $1.cost }), best.cost.nats < 11,
      best.cost < english.cost(of: FoldedHash.of(word))
    else { return nil }
    return String(decoding: best.letters, as: UTF16.self).matchingCase(of: word)
  }

  /// A string from the web that the dictionary rejects. Nil if it is hard to say what it is.
  private mutating func rareWord() -> (word: String, isSlip: Bool)? {
    guard let word = rejectedWebWord() else { return nil }
    if word.first?.isUppercase == true, generator.chance(1, in: 2), let next = rejectedWebWord(),
      next.first?.isUppercase == true
    {
      return (word + " " + next, false)
    }
    let typed = TypedWord(word)
    let nearest = language.suggester.candidates(for: typed, usesVocabulary: false, limits: .quick)
    guard let nearest = nearest.first, nearest.edits.count <= 1 else { return (word, false) }
    // The same letters with a capital may be a name, or a noun of German.
    guard let edit = nearest.edits.first else { return nil }
    let own = -log(webProbabilities[FoldedHash.of(word)] ?? 1)
    let advantage = own - nearest.wordCost.nats
    let isName = typed.casing != .lower && edit.kind != .accent
    let isLoan = english.cost(of: FoldedHash.of(word)) < WordFrequencies.unlisted
    if isName || isLoan || advantage < Self.wordAdvantage && edit.kind != .accent {
      return (word, false)
    }
    // Short strings are abbreviations, and a list without capitals is mostly names.
    guard word.count > 4, web.keepsCase else { return nil }
    if advantage < Self.slipAdvantage, edit.kind != .accent { return nil }
    return generator.chance(1, in: 2) ? (word, true) : nil
  }

  private mutating func rejectedWebWord() -> String? {
    guard let total = cumulativeOdds.last else { return nil }
    while true {
      let draw = Double.random(in: 0..<total, using: &generator)
      let word = web.entries[cumulativeOdds.partitionPoint { $0 > draw }].word
      guard language.speller.lookUp(word) == .rejected else { continue }
      if web.keepsCase { return word }
      let name = word.capitalizedFirst
      if !language.speller.confirms(name) { return generator.chance(3, in: 5) ? name : word }
    }
  }
}
