import Lexicon
import TextModel

/// Spoils a word of any language as people do.
struct SlipMaker {
  private let knownByWord: [String: [Misspelling]]
  private var generator = RepeatableGenerator()

  init(known: [Misspelling]) { knownByWord = Dictionary(grouping: known, by: \.right) }

  /// The shares are roughly those of the published lists. `others` lend their letters.
  mutating func spoil(_ word: String, among others: [String]) -> String {
    let small = word.lowercased()
    var wrong: String
    if let known = knownByWord[word]?.randomElement(using: &generator), generator.chance(1, in: 2) {
      return known.wrong
    } else if word != small, generator.chance(1, in: 12) {
      return small
    } else if generator.chance(2, in: 5), let changed = withWrongAccent(small, among: others) {
      wrong = changed
    } else if generator.chance(1, in: 4) {
      wrong = withLikeLetter(small, among: others)
    } else if generator.chance(1, in: 4), small.count > 3 {
      // A lost letter is the slip that proofreading misses most.
      var letters = Array(small)
      letters.remove(at: Int.random(in: letters.indices, using: &generator))
      wrong = String(letters)
    } else {
      wrong = Keyboard.slip(in: small, using: &generator)
    }
    if generator.chance(1, in: 12), wrong.count > 1 {
      wrong = Keyboard.slip(in: wrong, using: &generator)
    }
    return wrong.matchingCase(of: word)
  }

  /// One accent is dropped or, more rarely, one is taken from another word.
  private mutating func withWrongAccent(_ word: String, among others: [String]) -> String? {
    var letters = Array(word.utf16)
    func isAccented(_ letter: Letter) -> Bool {
      LetterClass.marked(letter) != LetterClass.of(letter)
    }
    let addsOne = !letters.contains(where: isAccented) && generator.chance(1, in: 4)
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
