import TextModel

/// Builds a `WordIndex` by multikey quicksort and hash-consing: it sorts the forms letter by letter,
/// and makes a node of each group unless an equal one exists.
///
/// It sees tens of millions of letters, so it uses pointers and `while` loops, which keep debug
/// builds usable too.
struct IndexBuilder {
  private typealias Edge = WordIndex.Edge

  /// No real word is capitalized in more ways.
  private static let mostCasings = 8

  private struct Item {
    var start: UInt32
    var capitals: UInt32
    var roles: UInt32
    var cost: UInt8
  }

  /// Lower-case, each form followed by 0.
  private let letters: UnsafeMutablePointer<Letter>
  private let items: UnsafeMutablePointer<Item>
  private var edges: [Edge] = []
  /// The edges of the nodes still being made, outermost first.
  private var pending: [Edge] = []
  /// Open addressing with linear probing. A slot holds `hash << 32 | position + 1`, or 0 if free.
  private var nodesByHash = [UInt64](repeating: 0, count: 64)
  private var nodeCount = 0

  static func build(_ list: FormList, costs: [UInt8]) -> (edges: [WordIndex.Edge], root: Int) {
    var builder = IndexBuilder(
      letters: .allocate(capacity: list.letters.count + list.forms.count),
      items: .allocate(capacity: list.forms.count))
    defer {
      builder.letters.deallocate()
      builder.items.deallocate()
    }
    builder.copy(list, costs: costs)
    let root = builder.makeNode(from: 0, to: list.forms.count, depth: 0)
    return (builder.edges, root?.node ?? 0)
  }

  private func copy(_ list: FormList, costs: [UInt8]) {
    list.letters.withUnsafeBufferPointer { source in
      guard let source = source.baseAddress else { return }
      let unguessed = FormList.Roles([
        .withheld, .keepsCase, .forbidden, .inCapitalsOnly, .disputed,
      ]).rawValue
      var (index, end) = (0, 0)
      for form in list.forms {
        // Forms that are listed for verdicts only must draw no search.
        let cost = form.roles.rawValue & unguessed == form.roles.rawValue ? .max : costs[index]
        var item = Item(start: UInt32(end), capitals: 0, roles: form.roles.rawValue, cost: cost)
        let (word, count) = (source + Int(form.start), Int(form.count))
        var place = 0
        while place < count {
          let small = word[place].lowercased
          if small != word[place] { item.capitals |= 1 << place }
          letters[end + place] = small == .curlyApostrophe ? .apostrophe : small
          place += 1
        }
        letters[end + count] = 0
        items[index] = item
        (index, end) = (index + 1, end + count + 1)
      }
    }
  }

  /// Makes the node for items that share their first `depth` letters, and returns an edge to it.
  /// The caller fills in the edge's letter.
  private mutating func makeNode(from start: Int, to end: Int, depth: Int) -> Edge? {
    let first = pending.count
    addEdges(from: start, to: end, depth: depth)
    let last = pending.count - 1
    guard last >= first else { return nil }
    sortPending(from: first)
    pending[last].classBits |= Edge.lastBit
    var summary = Edge(letter: 0, classBits: 0, cost: .max, link: 0, mask: 0)
    var hash: UInt64 = 0
    var index = first
    while index <= last {
      let edge = pending[index]
      if edge.cost < summary.cost { summary.cost = edge.cost }
      summary.nextLetters |= Edge.bit(edge.letter)
      if !edge.isEnding {
        summary.mask |= edge.mask | 1 &<< UInt32(edge.classBits & 31)
        let longestRest = edge.link & Edge.longestRestMask
        if longestRest >= summary.link { summary.link = longestRest + 1 }
      }
      let label = UInt64(edge.letter) << 8 | UInt64(edge.cost)
      hash = (hash &+ (UInt64(edge.link) << 32 | label) ^ UInt64(edge.mask) << 20).scrambled
      index += 1
    }
    summary.link |=
      UInt32(truncatingIfNeeded: intern(from: first, hash: hash >> 32)) << Edge.nodeShift
    pending.removeLast(last + 1 - first)
    return summary
  }

  /// Endings first, then by cost. An insertion sort, as most nodes have one or two edges.
  private mutating func sortPending(from first: Int) {
    func rank(_ edge: Edge) -> Int {
      edge.isEnding
        ? Int(edge.cost) << 32 | Int(edge.mask) : (256 + Int(edge.cost)) << 32 | Int(edge.letter)
    }
    var next = first + 1
    while next < pending.count {
      let edge = pending[next]
      var place = next
      while place > first, rank(pending[place - 1]) > rank(edge) {
        pending[place] = pending[place - 1]
        place -= 1
      }
      pending[place] = edge
      next += 1
    }
  }

  /// A three-way quicksort on the letter at `depth`.
  private mutating func addEdges(from start: Int, to end: Int, depth: Int) {
    var (start, end) = (start, end)
    let column = letters + depth
    while start < end {
      let pivot = column[Int(items[(start + end) / 2].start)]
      var (below, index, above) = (start, start, end)
      while index < above {
        let item = items[index]
        let letter = column[Int(item.start)]
        if letter > pivot {
          above -= 1
          (items[index], items[above]) = (items[above], item)
          continue
        }
        if letter < pivot {
          (items[index], items[below]) = (items[below], item)
          below += 1
        }
        index += 1
      }
      if pivot == 0 {
        addEndings(from: below, to: above)
      } else if var edge = makeNode(from: below, to: above, depth: depth + 1) {
        (edge.letter, edge.classBits) = (pivot, LetterClass.marked(pivot))
        pending.append(edge)
      }
      // Recursing into the smaller side keeps the stack shallow.
      if below - start < end - above {
        if start < below { addEdges(from: start, to: below, depth: depth) }
        start = above
      } else {
        if above < end { addEdges(from: above, to: end, depth: depth) }
        end = below
      }
    }
  }

  /// One ending for each way to capitalize the word.
  private mutating func addEndings(from start: Int, to end: Int) {
    let first = pending.count
    var index = start
    while index < end {
      let item = items[index]
      index += 1
      var twin = first
      while twin < pending.count, pending[twin].capitals != item.capitals { twin += 1 }
      if twin < pending.count {
        pending[twin].link |= item.roles
        pending[twin].cost = min(pending[twin].cost, item.cost)
      } else if twin < first + Self.mostCasings {
        pending.append(
          Edge(letter: 0, classBits: 0, cost: item.cost, link: item.roles, mask: item.capitals))
      }
    }
    index = pending.count
    while index > first {
      index -= 1
      guard pending[index].link != FormList.Roles.word.rawValue else { continue }
      var roles = pending[index].roles
      if !roles.isDisjoint(with: [.word, .withheld]) { roles.remove(.term) }
      if roles.contains(.forbidden) { roles = .forbidden }
      pending[index].link = roles.rawValue
    }
  }

  /// The position of a node equal to the pending edges from `first` on.
  private mutating func intern(from first: Int, hash: UInt64) -> Int {
    if nodeCount * 2 > nodesByHash.count { growTable() }
    let count = pending.count - first
    var slot = Int(hash) & (nodesByHash.count - 1)
    while case let entry = nodesByHash[slot], entry != 0 {
      let node = Int(entry & 0xFFFF_FFFF) - 1
      if entry >> 32 == hash, node + count <= edges.count {
        var equal = 0
        while equal < count, edges[node + equal] == pending[first + equal] { equal += 1 }
        if equal == count { return node }
      }
      slot = (slot + 1) & (nodesByHash.count - 1)
    }
    nodesByHash[slot] = hash << 32 | UInt64(edges.count + 1)
    nodeCount += 1
    edges.append(contentsOf: pending[first...])
    return edges.count - count
  }

  private mutating func growTable() {
    var table = [UInt64](repeating: 0, count: 4 * nodesByHash.count)
    for entry in nodesByHash where entry != 0 {
      var slot = Int(entry >> 32) & (table.count - 1)
      while table[slot] != 0 { slot = (slot + 1) & (table.count - 1) }
      table[slot] = entry
    }
    nodesByHash = table
  }
}
