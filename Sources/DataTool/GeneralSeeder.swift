import Lexicon
import Syntax
import TextModel

/// Puts slips into a text of any language, and the names that manuals have too few of.
struct GeneralSeeder {
  /// Of words of usual length, one in so many is spoiled, and one in so many becomes a name.
  private static let wordsPerSlip = 45
  private static let wordsPerName = 110

  private let speller: Speller
  private let knownByWord: [String: [Misspelling]]
  private let names: [String]
  private var generator = RepeatableGenerator()

  init(_ speller: Speller, known: [Misspelling], names: [String]) {
    (self.speller, self.names) = (speller, names)
    knownByWord = Dictionary(grouping: known, by: \.right)
  }

  /// The new text, and where its slips start.
  mutating func seed(_ text: [UInt8], named name: String) -> ([UInt8], Set<Int>) {
    var (seeded, starts, copied) = ([UInt8](), Set<Int>(), 0)
    forEachChunk(of: text, named: name) { chunk, bytes in
      for passage in chunk.passages where passage.words.count >= 4 {
        let words = passage.words.map { chunk.spelling(ofWordAt: $0, in: bytes) }
        for (index, word) in zip(passage.words, words) {
          let range = chunk.words[index].range
          // Long words are misspelled more often, up to twelve letters.
          let isSlip = chance(min(word.count, 12) - 2, in: 4 * Self.wordsPerSlip)
          guard isSlip || chance(1, in: Self.wordsPerName), range.lowerBound >= copied,
            speller.lookUp(word) == .accepted,
            let new = isSlip ? spoil(word, among: words) : fullName()
          else { continue }
          seeded += text[copied..<range.lowerBound]
          if isSlip { starts.insert(seeded.count) }
          seeded += new.utf8
          copied = range.upperBound
        }
      }
    }
    return (seeded + text[copied...], starts)
  }

  private mutating func chance(_ part: Int, in whole: Int) -> Bool {
    Int.random(in: 0..<whole, using: &generator) < part
  }

  private mutating func fullName() -> String? {
    (0..<(chance(1, in: 3) ? 2 : 1)).compactMap { _ in names.randomElement(using: &generator) }
      .joined(separator: " ")
  }

  /// The shares are roughly those of the published lists. `others` lend their letters.
  private mutating func spoil(_ word: String, among others: [String]) -> String? {
    let small = word.lowercased()
    var wrong: String
    if let known = knownByWord[word]?.randomElement(using: &generator), chance(1, in: 2) {
      return known.wrong
    } else if word != small, chance(1, in: 12) {
      return small
    } else if chance(2, in: 5), let changed = withWrongAccent(small, among: others) {
      wrong = changed
    } else if chance(1, in: 4) {
      wrong = withLikeLetter(small, among: others)
    } else {
      wrong = Keyboard.slip(in: small, using: &generator)
    }
    if chance(1, in: 12), wrong.count > 1 { wrong = Keyboard.slip(in: wrong, using: &generator) }
    return wrong.matchingCase(of: word)
  }

  /// One accent is dropped or, more rarely, one is taken from another word.
  private mutating func withWrongAccent(_ word: String, among others: [String]) -> String? {
    var letters = Array(word.utf16)
    func isAccented(_ letter: Letter) -> Bool {
      LetterClass.marked(letter) != LetterClass.of(letter)
    }
    let addsOne = !letters.contains(where: isAccented) && chance(1, in: 4)
    let pool = others.flatMap { $0.lowercased().utf16 }
    let choices = letters.indices.filter { addsOne || isAccented(letters[$0]) }.flatMap { place in
      pool.filter {
        $0 != letters[place] && LetterClass.of($0) == LetterClass.of(letters[place])
          && (isAccented($0) || !addsOne)
      }.map { (place, $0) }
    }
    guard let (place, letter) = choices.randomElement(using: &generator) else { return nil }
    letters[place] = letter
    return String(decoding: letters, as: UTF16.self)
  }

  /// A vowel for a vowel or a consonant for a consonant, as when spelling by ear.
  private mutating func withLikeLetter(_ word: String, among others: [String]) -> String {
    var letters = Array(word.utf16)
    let place = Int.random(in: min(1, letters.count - 1)..<letters.count, using: &generator)
    func isVowel(_ letter: Letter) -> Bool { LetterClass.isVowel(LetterClass.of(letter)) }
    let pool = others.flatMap { $0.lowercased().utf16 }.filter {
      isVowel($0) == isVowel(letters[place]) && ($0 < 0x400) == (letters[place] < 0x400)
    }
    letters[place] = pool.randomElement(using: &generator) ?? letters[place]
    return String(decoding: letters, as: UTF16.self)
  }
}
