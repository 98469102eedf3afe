import LanguageModels
import Lexicon
import Syntax
import TextModel

/// Counts the words, pairs and identifiers of one project after another.
struct Miner {
  struct Use {
    var spelling: String
    var isLowerCase = false
    var sentenceCount = 0
  }

  struct Tally {
    var words: [UInt32: Use] = [:]
    var pairs: [UInt64: Int] = [:]
    var identifierParts: Set<UInt32> = []
  }

  /// With fewer words, a passage is a label or a key, and may well recur without being a copy.
  private static let shortestSentence = 4

  let english: HunspellDictionary
  var tally = Tally()
  /// A license, a template or a copied file counts once, for the first project that has it.
  private var seenPassages: Set<UInt64> = []
  private var isAccepted: [UInt32: Bool] = [:]

  init(english: HunspellDictionary) { self.english = english }

  mutating func add(_ chunk: ProseChunk, _ text: Bytes) {
    tally.identifierParts.formUnion(
      chunk.identifierParts(in: text).map { FoldedHash.of(text[$0]) })
    for passage in chunk.passages {
      let words = passage.words
      let hashes = chunk.withView(in: text) { words.map($0.bytes).map(FoldedHash.of) }
      func spelling(_ index: Int) -> String { chunk.spelling(ofWordAt: index, in: text) }
      let isSentence = words.count >= Self.shortestSentence
      if isSentence {
        guard seenPassages.insert(hashes.reduce(0) { $0.mixed(with: $1) }).inserted else {
          continue
        }
        let accepted = zip(words, hashes).count { word, hash in
          if isAccepted[hash] == nil {
            isAccepted[hash] = english.accepts(spelling(word).uppercased())
          }
          return isAccepted[hash] == true
        }
        // Translations and sample text would pass for terms.
        guard accepted * 5 >= words.count * 3 else { continue }
      }
      var previous = BigramModel.sentenceStart
      for (index, hash) in zip(words, hashes) {
        let word = chunk.words[index]
        if tally.words[hash]?.isLowerCase != true {
          let spelling = spelling(index)
          let isLowerCase = !spelling.unicodeScalars.contains(where: \.properties.isUppercase)
          if isLowerCase || tally.words[hash] == nil {
            tally.words[hash, default: Use(spelling: spelling)].isLowerCase = isLowerCase
            tally.words[hash]?.spelling = spelling
          }
        }
        guard isSentence else { continue }
        tally.words[hash]?.sentenceCount += 1
        if word.traits.contains(.startsSentence) {
          previous = BigramModel.sentenceStart
          tally.words[previous, default: Use(spelling: "<s>")].sentenceCount += 1
        }
        if !word.traits.isDisjoint(with: [.startsSentence, .followsWord]) {
          tally.pairs[HashedTable.key(previous, hash), default: 0] += 1
        }
        previous = hash
      }
    }
  }
}
