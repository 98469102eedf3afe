import LanguageModels
import Lexicon

/// Candidates made of more than one listed form: splits, compounds and elisions.
extension Search {
  /// Two words that go together are likelier than their frequencies say.
  private static let pairDiscount: Cost = 3 * .perNat
  /// Parts that go together are likelier than their frequencies say. It is given once, as most
  /// compounds have two parts.
  private static let compoundDiscount: Cost = 6 * .perNat
  /// Or a compound of three parts would be out of reach, however common it is as a whole.
  private static let costliestOtherParts: Cost = 12 * .perNat
  /// The commonest words, such as `ein`, are not the commonest parts.
  private static let cheapestPart: Cost = 13 * .perNat
  /// Shorter parts would fit nearly anywhere.
  private static let shortestPart = 3

  /// A lost space, as in `alot`, or the lost apostrophe of `lhomme`.
  mutating func matchSplits(in index: WordIndex) {
    let (graph, letters) = (index.graph, word.letters)
    var node = graph.root
    for place in letters.indices.dropFirst() {
      guard let edge = graph.edge(from: node, along: letters[place - 1]) else { return }
      node = edge.node
      let elision = graph.edge(from: node, along: .apostrophe).flatMap {
        graph.ending(at: $0.node, roles: .elision)
      }
      for (head, separator) in [
        (graph.ending(at: node, roles: .word), Letter.space), (elision, .apostrophe),
      ] {
        guard let head, let tailNode = graph.node(after: letters[place...]),
          let tail = graph.ending(at: tailNode, roles: .word)
        else { continue }
        addSplit(at: place, by: separator, head: head, tail: tail)
      }
    }
  }

  private mutating func addSplit(
    at place: Int, by separator: Letter, head: WordIndex.Edge, tail: WordIndex.Edge
  ) {
    let letters = word.letters
    let edit = Edit(
      .omission, meant: LetterClass.of(separator), typed: 0,
      before: LetterClass.of(letters[place - 1]), after: LetterClass.of(letters[place]))
    let isSpace = separator == .space
    // Dictionaries list letters and abbreviations, which would split anything. So a short part
    // must be common: one word in 400 for one letter, and one in 8,000 for two.
    func isPlausible(_ ending: WordIndex.Edge, length: Int) -> Bool {
      length > 2 || Cost(ending.cost).nats < (length == 1 ? 6 : 9)
    }
    guard
      !isSpace
        || (isPlausible(head, length: place) && isPlausible(tail, length: letters.count - place))
    else { return }
    let headCost = isSpace ? Cost(head.cost) - Self.pairDiscount : Self.elisionCost
    let (editCost, wordCost) = (errors.cost(of: edit), max(0, headCost) + Cost(tail.cost))
    let listed = head.capitals | tail.capitals << (place + 1)
    add(
      Candidate(
        letters: letters[..<place] + [separator] + letters[place...],
        capitals: word.casing == .upper ? .max : listed | word.capitals & 1, isName: listed != 0,
        origin: isSpace ? .split : .elided, edits: [edit], editCost: editCost, wordCost: wordCost,
        cost: editCost + wordCost))
  }

  /// About one French word in twenty follows an elision.
  private static let elisionCost: Cost = 2 * .perNat

  /// A slip in what follows `l'`.
  mutating func matchAfterElision(in index: WordIndex) {
    guard let mark = word.letters.dropLast().firstIndex(of: .apostrophe),
      let node = index.graph.node(after: word.letters[...mark]),
      index.graph.ending(at: node, roles: .elision) != nil
    else { return }
    let rest = mark + 1..<word.letters.count
    match(
      Piece(range: rest, roles: .word, origin: .elided, baseCost: Self.elisionCost), in: index
    )
  }

  /// A slip in one part of a compound whose other parts are typed correctly.
  mutating func matchCompounds(in index: WordIndex) {
    let (heads, tails) = exactParts(in: index.graph)
    let count = word.letters.count
    for edits in 1...2 {
      for case (let start, let head?) in heads.enumerated() {
        for case (let end, let tail?) in tails.enumerated()
        where end - start >= Self.shortestPart + 2 * (edits - 1) && end - start < count {
          let piece = Piece(
            range: start..<end, roles: role(from: start, to: end), origin: .compound,
            baseCost: min(head + tail - Self.compoundDiscount, Self.costliestOtherParts))
          match(piece, in: index, edits: edits)
        }
      }
    }
  }

  /// For each place, the cheapest run of parts that spells all before it, and all after it.
  private func exactParts(in graph: WordIndex.Graph) -> (heads: [Cost?], tails: [Cost?]) {
    let count = word.letters.count
    var parts: [(range: Range<Int>, cost: Cost)] = []
    for start in 0..<count {
      var node = graph.root
      for end in start + 1...count {
        guard let edge = graph.edge(from: node, along: word.letters[end - 1]) else { break }
        node = edge.node
        guard end - start >= Self.shortestPart,
          let ending = graph.ending(at: node, roles: role(from: start, to: end))
        else { continue }
        parts.append(
          (start..<end, max(Cost(ending.cost), Self.cheapestPart)))
      }
    }
    var heads = [Cost?](repeating: nil, count: count + 1)
    var tails = heads
    (heads[0], tails[count]) = (0, 0)
    for (range, cost) in parts {
      guard let head = heads[range.lowerBound] else { continue }
      heads[range.upperBound] = min(heads[range.upperBound] ?? .max, head + cost)
    }
    for (range, cost) in parts.reversed() {
      guard let tail = tails[range.upperBound] else { continue }
      tails[range.lowerBound] = min(tails[range.lowerBound] ?? .max, tail + cost)
    }
    return (heads, tails)
  }

  private func role(from start: Int, to end: Int) -> FormList.Roles {
    start == 0 ? .compoundStart : end == word.letters.count ? .compoundEnd : .compoundMiddle
  }
}
