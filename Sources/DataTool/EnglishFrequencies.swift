import LanguageModels
import Platform
import TextModel

/// Builds the tables behind `BigramModel`, from speech and from software documentation.
struct EnglishFrequencies {
  /// People check prose of every kind, and comments.
  private static let speechShare = 0.6
  /// At 3.5 bytes each, more would take the packs past 32 MB in all.
  private static let mostPairs = 1_300_000
  /// Taken off each pair's count, and shared among the pairs that were not seen.
  private static let discount = 0.9

  /// The probabilities that one source gives.
  private struct Source {
    var words: [UInt32: Double] = [:]
    var conditionals: [UInt64: Double] = [:]
    var backoffs: [UInt32: Double] = [:]
  }

  private let speech: Source
  private let technical: Source
  private var words: [UInt32: Double] = [:]

  static func build(_ folders: BuildFolders) throws {
    let lists = try WordLists(folders)
    let frequencies = try EnglishFrequencies(folders, lists: lists)
    try folders.store.save(Table("en", .words, wordTable(frequencies.words)))
    try folders.store.save(Table("en", .pairs, frequencies.pairTable()))
    try folders.store.save(Table("en", .sounds, frequencies.soundTable(lists)))
    try folders.store.save(Table("en", .regional, lists.regionalTable()))
  }

  private init(_ folders: BuildFolders, lists: WordLists) throws {
    let counts = try TextCounts(folders, withPairs: true)
    technical = Self.source(counts)
    speech = Self.source(try SpeechModel(path: folders.speechFolder + "/en-us.lm.bin"))
    for (word, share) in speech.words { words[word, default: 0] += Self.speechShare * share }
    for (word, share) in technical.words where counts.words[word]?.projects ?? 0 > 1 {
      words[word, default: 0] += (1 - Self.speechShare) * share
    }
    // Both sources miss bookish words. A size class of 10 stands for e^-13, and 60 for e^-19.
    for (word, size) in lists.sizes(in: ["english", "american"], upTo: 60)
    where !word.hasSuffix("'s") {
      words[FoldedHash.of(word), default: 0] += exp(-11.8 - 0.12 * Double(size))
    }
    // The sources are American, but an index holds only its own dictionary's twin.
    for (british, american) in lists.twins {
      let (first, second) = (FoldedHash.of(british), FoldedHash.of(american))
      if let share = words[second], share > words[first] ?? 0 { words[first] = share }
    }
  }

  private static func source(_ model: SpeechModel) -> Source {
    let hashes = model.words.map(FoldedHash.of)
    var source = Source()
    for (index, hash) in hashes.enumerated() {
      source.words[hash] = model.probabilities[index]
      source.backoffs[hash] = model.backoffs[index]
    }
    source.words[BigramModel.sentenceStart] = source.words[FoldedHash.of("</s>")]
    for (first, second, conditional) in model.pairs {
      source.conditionals[HashedTable.key(hashes[first], hashes[second])] = conditional
    }
    return source
  }

  private static func source(_ counts: TextCounts) -> Source {
    let total = counts.words.values.reduce(0) { $0 + $1.weight }
    var source = Source(
      words: counts.words.filter { $1.weight > 0 }.mapValues { $0.weight / total })
    // Damping shrinks a word's count more than the sum of its pairs'.
    var followers: [UInt32: (weight: Double, count: Double)] = [:]
    for (key, weight) in counts.pairs {
      let sum = followers[key.first] ?? (0, 0)
      followers[key.first] = (sum.weight + weight, sum.count + 1)
    }
    // The pairs seen once were dropped; there are about as many again as there are others.
    source.backoffs = followers.mapValues { (1 + discount) * $0.count / ($0.weight + $0.count) }
    for (key, weight) in counts.pairs {
      guard let sum = followers[key.first] else { continue }
      let unseen = (source.backoffs[key.first] ?? 1) * (source.words[key.second] ?? 0)
      source.conditionals[key] = (weight - discount) / (sum.weight + sum.count) + unseen
    }
    return source
  }

  /// Mixes the sources by how likely each is to have said `first`.
  private func conditional(_ key: UInt64) -> Double? {
    guard let first = words[key.first], let second = words[key.second] else { return nil }
    var (joint, unexplained) = (0.0, first)
    for (source, share) in [(speech, Self.speechShare), (technical, 1 - Self.speechShare)] {
      let weight = min(unexplained, share * (source.words[key.first] ?? 0))
      let unseen = (source.backoffs[key.first] ?? 1) * (source.words[key.second] ?? 0)
      joint += weight * (source.conditionals[key] ?? unseen)
      unexplained -= weight
    }
    return (joint + unexplained * second) / first
  }

  /// Only the words that are at least one in ten million: a guess by sound at a rarer one is wrong.
  private func soundTable(_ lists: WordLists) -> [UInt8] {
    let common = lists.sizes(in: ["english", "american", "british"], upTo: 60).keys.sorted().filter
    {
      $0.allSatisfy(\.isASCII) && !$0.hasSuffix("'s") && words[FoldedHash.of($0)] ?? 0 > 1e-7
    }
    return HashedTable.encode(
      texts: common.map { (SoundKey.hash(SoundKey.of(Array($0.utf16))), Array($0.utf8)) })
  }

  /// Keeps the pairs whose loss would change the most.
  private func pairTable() -> [UInt8] {
    var pairs: [(key: UInt64, conditional: Double, affinity: Double, worth: Double)] = []
    for key in Set(speech.conditionals.keys).union(technical.conditionals.keys) {
      guard let conditional = conditional(key), let first = words[key.first],
        let second = words[key.second], conditional > 0
      else { continue }
      let affinity = log(conditional / second)
      pairs.append((key, conditional, affinity, first * conditional * abs(affinity + 1)))
    }
    pairs.sort { ($0.worth, $0.key) > ($1.worth, $1.key) }
    var affinities: [UInt64: Double] = [:]
    var covered: [UInt32: (after: Double, anywhere: Double)] = [:]
    for pair in pairs.prefix(Self.mostPairs) {
      affinities[pair.key] = pair.affinity
      let sum = covered[pair.key.first] ?? (0, 0)
      covered[pair.key.first] =
        (sum.after + pair.conditional, sum.anywhere + (words[pair.key.second] ?? 0))
    }
    for (first, sum) in covered {
      // The floors guard against sources that do not quite add up to one.
      let rest = max(0.03, 1 - sum.after) / max(0.1, 1 - sum.anywhere)
      affinities[HashedTable.key(first, BigramModel.anyWord)] = min(0, log(rest))
    }
    return HashedTable.encode(
      affinities.mapValues { Cost(nats: $0).signedByte })
  }
}
