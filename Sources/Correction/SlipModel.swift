import Lexicon
import TextModel

/// The tables that tell an English slip from a new term.
final class SlipModel: Sendable {
  let usage: HashedTable
  let letters: LetterModel
  let english: EnglishModel
  /// Judges the string alone.
  let wordNetwork: Network
  /// Judges one occurrence, given that first opinion.
  let placeNetwork: Network

  init(_ tables: Tables) {
    usage = HashedTable(tables["usage"])
    letters = LetterModel(tables)
    english = EnglishModel(tables)
    wordNetwork = Network(tables["word-network"])
    placeNetwork = Network(tables["place-network"])
  }

  func usage(of word: UInt32) -> Usage { usage[word: word].map(Usage.init(byte:)) ?? Usage() }
}

/// The two readings of a rejected string: as a slip from a near word, and as a word of its own.
package struct Readings {
  package var inputs: Network.Inputs
  /// The likeliest word that it could be a slip from.
  var nearest: Candidate?
  /// Whether it could be two words with the space lost.
  var splits: Bool
}

extension Corrector {
  /// A German slip may be some project's abbreviation. This level is six projects.
  private static let levelKnownInAnyLanguage: UInt8 = 4
  /// What English adds to a word to make a new one, beyond what dictionaries list.
  private static let suffixes = [
    "s", "es", "ed", "er", "ers", "or", "ors", "ing", "able", "ability", "ly", "ness", "less",
    "ful",
    "ize", "ized", "izes", "izing", "ization", "ify", "ified", "ish", "ity", "y", "al",
  ].map { Array($0.utf16) }
  private static let prefixes = ["un", "re", "de", "pre", "sub", "non", "mis", "co", "up"]
    .map { Array($0.utf16) }

  /// What the string alone says about a word that Hunspell rejected. It costs a few look-ups, and
  /// remembers the searches that its verdicts need, so callers keep it.
  package func suspicion(of word: String, usesVocabulary: Bool) -> Suspicion {
    let stem = Self.stem(of: word)
    let hash = FoldedHash.of(stem ?? word)
    let usage = slips.usage(of: hash)
    guard english != nil else {
      let isKnown = usage.standing == .term && usage.proseLevel >= Self.levelKnownInAnyLanguage
      return isKnown && usesVocabulary ? .knownTerm : .unmodelled
    }
    if regional.contains(hash) { return .otherSpelling }
    let typed = TypedWord(stem ?? word)
    if usesVocabulary, usage.standing == .term {
      let listed = index.graph.node(after: typed.letters).flatMap {
        index.graph.ending(at: $0, roles: .word)
      }
      return typed.casing == .lower && listed?.capitals == 1 ? .lowerCaseName : .knownTerm
    }
    if usesVocabulary, stem != nil, cost(ofListed: typed.letters[...]) != nil { return .knownTerm }
    let isHeeded = usesVocabulary || usage.standing == .commonTypo
    return Suspicion(
      Inquiry(
        typed, usage: isHeeded ? usage : Usage(), usesVocabulary: usesVocabulary, corrector: self))
  }

  /// Whether several mined projects write the word, and it is no known typo.
  package func isInUse(_ word: String) -> Bool {
    let usage = slips.usage(of: FoldedHash.of(word))
    return usage.proseLevel > 0 && usage.standing != .commonTypo
  }

  /// Programmers inflect any name with an apostrophe: "tuple's", "free'd", "exec'ing".
  package static func stem(of word: String) -> String? {
    guard let mark = word.utf8.lastIndex(of: UInt8(ascii: "'")), mark > word.startIndex,
      ["'s", "'d", "'ed", "'ing"].contains(word[mark...])
    else { return nil }
    return String(word[..<mark])
  }

  package func opinion(
    of typed: TypedWord, usage: Usage, usesVocabulary: Bool = true, isShallow: Bool = false
  ) -> Opinion {
    let readings = readings(
      of: typed, usage: usage, usesVocabulary: usesVocabulary, isShallow: isShallow)
    return Opinion(
      typed, usage: usage, readings: readings,
      logOdds: slips.wordNetwork.logOdds(readings.inputs))
  }

  package func readings(
    of typed: TypedWord, usage: Usage, usesVocabulary: Bool = true, isShallow: Bool = false
  ) -> Readings {
    let letters = typed.letters
    let newWord = slips.letters.cost(of: letters)
    let nearest = nearestWord(
      to: typed, newWordCost: newWord.total, usesVocabulary: usesVocabulary, isShallow: isShallow)
    var writer = Network.Inputs.Writer()
    writer.add(Double(min(letters.count, 16) - 7) / 3)
    writer.add(letters.count <= 3)
    writer.add((min(newWord.total.nats, 60) - 22) / 8)
    writer.add((newWord.worst.nats - 6) / 2)
    writer.add(Double(usage.proseLevel) / 2)
    writer.add(Double(usage.identifierLevel) / 2)
    writer.add(usage.standing == .rareWord)
    writer.add(letters.contains { $0 >= 0x80 })
    let splits = describeParts(of: letters, to: &writer)
    guard let nearest else { return Readings(inputs: writer.inputs, splits: splits) }
    let nearestUsage = slips.usage(of: FoldedHash.of(letters: nearest.letters))
    writer.add(true)
    writer.add((nearest.editCost.nats - 8) / 3)
    writer.add((nearest.wordCost.nats - 11) / 3)
    writer.add(max(-20, min(20, (newWord.total - nearest.cost).nats)) / 5)
    writer.add((newWord.total - slips.letters.cost(of: nearest.letters).total).nats / 5)
    writer.add(Double(nearest.edits.count - 1))
    writer.add(Double(nearestUsage.proseLevel) / 3)
    writer.add(nearest.origin == .term)
    writer.add(nearest.isName)
    writer.add(nearest.letters.first != letters.first)
    writer.add(nearest.letters.last != letters.last)
    writer.add(nearest.edits.contains { $0.kind == .transposition })
    writer.add(nearest.edits.contains { $0.kind == .substitution })
    writer.add(nearest.edits.contains { $0.kind == .omission })
    writer.add(nearest.edits.contains { $0.isDoubling })
    return Readings(inputs: writer.inputs, nearest: nearest, splits: splits)
  }

  /// Looks little further than it takes to beat the reading as a new word, and only for the best:
  /// this runs for most distinct rejected words. A slip beyond these limits gets a hint.
  private func nearestWord(
    to typed: TypedWord, newWordCost: Cost, usesVocabulary: Bool, isShallow: Bool
  )
    -> Candidate?
  {
    guard (1...FormList.longestForm).contains(typed.letters.count) else { return nil }
    let limits = Search.Limits(
      mostEdits: isShallow || typed.letters.count < 5 ? 1 : typed.letters.count < 9 ? 2 : 3,
      margin: 0,
      rivalMargin: -Cost.perNat,
      ceiling: min((isShallow ? 26 : 38) * .perNat, newWordCost + 6 * .perNat),
      mostVisits: 200,
      doubtsFirstLetter: false)
    var search = Search(typed, errors: errors, limits: limits)
    let roles: FormList.Roles = usesVocabulary ? .wordOrTerm : .word
    search.match(
      Search.Piece(range: typed.letters.indices, roles: roles, origin: .dictionary), in: index)
    return search.best.first
  }

  /// New terms are mostly made of old words: `hardcoded`, `unparsable`. So is `ofthe`.
  /// Returns whether it is two words.
  private func describeParts(of letters: [Letter], to writer: inout Network.Inputs.Writer) -> Bool {
    var best: (place: Int, cost: Cost)?
    var node = index.graph.root
    for place in letters.indices.dropFirst().dropLast() {
      guard let edge = index.graph.edge(from: node, along: letters[place - 1]) else { break }
      node = edge.node
      guard let head = index.graph.ending(at: node, roles: .wordOrTerm),
        let tail = cost(ofListed: letters[place...])
      else { continue }
      // A short part is found by chance, unless it is very common.
      let cost =
        Cost(head.cost) + tail + max(0, 4 - min(place, letters.count - place)) * 3 * .perNat
      if cost < best?.cost ?? .max { best = (place, cost) }
    }
    writer.add(best.map { max(0, 40 - $0.cost.nats) / 10 } ?? 0)
    writer.add(best.map { Double(min($0.place, letters.count - $0.place, 5)) / 3 } ?? 0)
    writer.add(
      best.map {
        let (head, tail) = (letters[..<$0.place], letters[$0.place...])
        return slips.english.affinity(FoldedHash.of(letters: head), FoldedHash.of(letters: tail))
          / 2
      } ?? 0)

    var (stemCost, rootCost) = (Cost.max, Cost.max)
    for suffix in Self.suffixes
    where suffix.last == letters.last && letters.count > suffix.count + 2 {
      guard letters.suffix(suffix.count).elementsEqual(suffix) else { continue }
      let stem = letters.dropLast(suffix.count)
      stemCost = min(stemCost, cost(ofListed: stem) ?? cost(ofListed: stem + [0x65]) ?? .max)
    }
    for prefix in Self.prefixes
    where letters.count > prefix.count + 3 && letters.starts(with: prefix) {
      rootCost = min(rootCost, cost(ofListed: letters.dropFirst(prefix.count)) ?? .max)
    }
    for cost in [stemCost, rootCost] { writer.add(max(0, 24 - cost.nats) / 10) }
    writer.add(letters.last == 0x73)
    return best != nil
  }

  private func cost(ofListed letters: ArraySlice<Letter>) -> Cost? {
    index.graph.node(after: letters).flatMap { index.graph.ending(at: $0, roles: .wordOrTerm) }
      .map { Cost($0.cost) }
  }
}
