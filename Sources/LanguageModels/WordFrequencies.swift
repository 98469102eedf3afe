import Lexicon
import TextModel

/// How common the words of one language are.
package struct WordFrequencies: Sendable {
  /// A word that no table lists, about one in a thousand million.
  package static let unlisted: Cost = 21 * .perNat
  /// Where a language has no table, all forms are equally likely.
  private static let uniform: Cost = 14 * .perNat
  /// A form is at least this share of its stem's commonest form: e^-6, or one in 400.
  private static let familyPenalty: Cost = 6 * .perNat
  private static let wordRole = FormList.Roles.wordOrTerm.rawValue

  private let table: HashedTable?

  init(_ table: ByteTable?) { self.table = table.map(HashedTable.init) }

  /// `word` is a `FoldedHash`.
  package func cost(of word: UInt32) -> Cost {
    guard let table else { return Self.uniform }
    return table[word: word].map(Cost.init) ?? Self.unlisted
  }

  /// The cost of each form. Tables miss most inflections, which borrow from their relatives.
  func costs(of list: FormList) -> [UInt8] {
    guard table != nil else {
      // An entry of its own is a little likelier than a derived form.
      return list.forms.map { UInt8(Self.uniform + ($0.opensFamily ? 0 : .perNat)) }
    }
    var costs = list.forms.map { form in
      var (hash, allButLast) = (FoldedHash(), FoldedHash())
      var index = Int(form.start)
      let end = index + Int(form.count)
      while index < end {
        allButLast = hash
        hash.add(letter: list.letters[index].lowercased)
        index += 1
      }
      var cost = cost(of: hash.value)
      // German "Zeitungs" occurs only in compounds, about as often as "Zeitung" does.
      if form.roles.rawValue & Self.wordRole == 0 {
        cost = min(cost, self.cost(of: allButLast.value) + .perNat)
      }
      // Half nats are precise enough for rare words, and let more of the graph be shared.
      return UInt8(clamping: cost < 14 * .perNat ? cost : cost & ~3)
    }
    var start = 0
    while start < costs.count {
      var end = start + 1
      while end < costs.count, !list.forms[end].opensFamily { end += 1 }
      // A very common word says little about its relatives: `a` about `aing`.
      let best = max(Cost(costs[start..<end].min() ?? 0), 10 * .perNat)
      let borrowed = UInt8(clamping: (best + Self.familyPenalty) & ~7)
      while start < end {
        if costs[start] > borrowed { costs[start] = borrowed }
        start += 1
      }
    }
    return costs
  }
}
