import LanguageModels
import Lexicon
import Platform
import Syntax
import TextModel

/// Puts slips into English text, as people make them.
struct EnglishSeeder {
  private let dictionary: HunspellDictionary
  private let errors: ErrorModel
  private let letters: LetterModel
  private let knownByWord: [String: [Misspelling]]
  private var generator = RepeatableGenerator()

  init(known: [Misspelling], packs: LanguagePacks) throws {
    dictionary = try HunspellDictionary.english()
    let pack = try packs.pack(for: "en")
    guard let letters = pack.letters else { throw Failure("Run the step frequencies first") }
    (errors, self.letters) = (try ErrorModel(pack), letters)
    knownByWord = Dictionary(grouping: known, by: \.right)
  }

  /// The text with slips, and where they start.
  mutating func seed(_ text: [UInt8], named name: String, oneIn rarity: Int) -> ([UInt8], Set<Int>)
  {
    var (seeded, starts, copied) = ([UInt8](), Set<Int>(), 0)
    forEachChunk(of: text, named: name) { chunk, bytes in
      for passage in chunk.passages {
        for word in chunk.words[passage.words] where word.decoded.isEmpty {
          let weight = Misspelling.proneness(ofLength: word.range.count)
          // Labels and keys are seldom misspelled: something would break.
          guard generator.chance(weight, in: (passage.words.count < 3 ? 6 : 2) * rarity),
            word.range.lowerBound >= copied
          else { continue }
          // About one real mistake in fifty is a lost space.
          let next = chunk.words[passage.words].first {
            $0.range.lowerBound == word.range.upperBound + 1
          }
          let isJoined =
            next != nil && bytes[word.range.upperBound] == 0x20 && generator.chance(1, in: 50)
          let spelling = bytes[word.range].string
          guard let wrong = isJoined ? spelling : spoil(spelling) else { continue }
          seeded += text[copied..<word.range.lowerBound]
          starts.insert(seeded.count)
          seeded += wrong.utf8
          copied = word.range.upperBound + (isJoined ? 1 : 0)
        }
      }
    }
    return (seeded + text[copied...], starts)
  }

  private mutating func spoil(_ word: String) -> String? {
    let small = word.lowercased()
    guard small.utf8.allSatisfy({ $0 >= 0x61 && $0 <= 0x7A }), dictionary.accepts(word),
      word.dropFirst() == small.dropFirst()
    else { return nil }
    var wrong: String
    if generator.chance(1, in: 4) {
      wrong = Keyboard.slip(in: small, using: &generator)
    } else if generator.chance(1, in: 2),
      let known = knownByWord[small]?.randomElement(using: &generator)
    {
      wrong = known.wrong.lowercased()
    } else {
      // The mistakes that survive in a text are those that look like words.
      wrong = (0..<3).map { _ in likelyEdit(of: small) }.min { oddness($0) < oddness($1) } ?? small
      // About one real mistake in five takes a second edit, and they are in long words.
      if generator.chance(small.count - 4, in: 16) { wrong = likelyEdit(of: wrong) }
    }
    if word != small { wrong = wrong.capitalizedFirst }
    return dictionary.accepts(wrong) ? nil : wrong
  }

  private func oddness(_ word: String) -> Cost { letters.cost(of: Array(word.utf16)).worst }

  /// Draws a kind of edit as often as real mistakes have it, then one by the error model's odds.
  private mutating func likelyEdit(of word: String) -> String {
    let letters = Array(word.utf8)
    let classes = [0] + letters.map { $0 &- 0x60 } + [0, 0]
    let shares: [Edit.Kind] = [
      .omission, .omission, .omission, .insertion, .insertion, .substitution, .substitution,
      .transposition,
    ]
    let wanted = shares.randomElement(using: &generator)
    var (total, chosen) = (0.0, letters)
    for place in 0...letters.count {
      func offer(_ kind: Edit.Kind, typed: UInt8, removing count: Int, adding new: [UInt8]) {
        guard kind == wanted, place + count <= letters.count,
          !letters[place..<place + count].elementsEqual(new)
        else { return }
        let edit = Edit(
          kind, meant: count == 0 ? 0 : classes[place + 1], typed: typed, before: classes[place],
          after: classes[place + count + 1])
        // The model leans to what tells candidates apart, and is flatter than real mistakes.
        let odds = exp(-1.3 * errors.cost(of: edit).nats)
        total += odds
        guard Double.random(in: 0..<total, using: &generator) < odds else { return }
        chosen = letters
        chosen.replaceSubrange(place..<place + count, with: new)
      }
      offer(.omission, typed: 0, removing: 1, adding: [])
      offer(
        .transposition, typed: classes[place + 2], removing: 2,
        adding: letters[place...].prefix(2).reversed())
      for letter in UInt8(1)...26 {
        offer(.insertion, typed: letter, removing: 0, adding: [letter + 0x60])
        offer(.substitution, typed: letter, removing: 1, adding: [letter + 0x60])
      }
    }
    return String(decoding: chosen, as: UTF8.self)
  }
}
