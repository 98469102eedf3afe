import Lexicon

/// A dictionary's forms as a graph of lower-case letters that shares both beginnings and endings.
///
/// A node is a run of edges: first those that end a word, then the letters, likeliest first.
package final class WordIndex: @unchecked Sendable {
  /// What lies behind an edge is summed up in it, so most dead ends cost no memory access.
  struct Edge: Equatable {
    /// 0 where a word ends here.
    var letter: Letter
    /// `LetterClass.marked`, and the top bit on a node's last edge.
    var classBits: UInt8
    /// The `Cost` of the likeliest word that goes this way.
    var cost: UInt8
    /// The next node, above six bits for the most letters that can follow. An ending's roles.
    var link: UInt32
    /// A bit for each class of letter that can follow. An ending's capitals.
    var mask: UInt32
    /// The `bit` of each letter that can come directly next.
    var nextLetters: UInt32 = 0

    static let lastBit: UInt8 = 0x80

    /// Letters share the bits, so a set one proves nothing.
    @inline(__always) static func bit(_ letter: Letter) -> UInt32 { 1 &<< UInt32(letter) }

    var isEnding: Bool { letter == 0 }
    var isLast: Bool { classBits & Self.lastBit != 0 }
    var letterClass: UInt8 { classBits & 0x3F }
    var isAccented: Bool { classBits & LetterClass.accentBit != 0 }
    var node: Int { Int(link >> 6) }
    var longestRest: Int { Int(link & 0x3F) }
    var roles: FormList.Roles { FormList.Roles(rawValue: UInt16(truncatingIfNeeded: link)) }
    var capitals: UInt32 { mask }
  }

  /// A view that costs no reference counting. It is valid while its index lives.
  struct Graph {
    let edges: UnsafeBufferPointer<Edge>
    let root: Int

    /// Outside the graph lies an ending with no role, so no walk can leave it.
    @inline(__always) subscript(index: Int) -> Edge {
      UInt(bitPattern: index) < UInt(bitPattern: edges.count)
        ? edges[index] : Edge(letter: 0, classBits: Edge.lastBit, cost: .max, link: 0, mask: 0)
    }

    @inline(__always) func edge(from node: Int, along letter: Letter) -> Edge? {
      var index = node
      while true {
        let edge = self[index]
        if edge.letter == letter { return letter == 0 ? nil : edge }
        if edge.isLast { return nil }
        index &+= 1
      }
    }

    func node(after letters: some Sequence<Letter>) -> Int? {
      var node = root
      for letter in letters {
        guard let edge = edge(from: node, along: letter) else { return nil }
        node = edge.node
      }
      return node
    }

    /// The likeliest word that ends at `node` in one of `roles`.
    func ending(at node: Int, roles: FormList.Roles) -> Edge? {
      var index = node
      while true {
        let edge = self[index]
        guard edge.isEnding else { return nil }
        if !edge.roles.isDisjoint(with: roles) { return edge }
        if edge.isLast { return nil }
        index += 1
      }
    }
  }

  /// What an index knows about its dictionary as a whole.
  struct Traits: OptionSet {
    let rawValue: UInt32

    static let isIncomplete = Traits(rawValue: 1 << 0)
    static let hasCompounds = Traits(rawValue: 1 << 1)
    static let hasElisions = Traits(rawValue: 1 << 2)
  }

  let graph: Graph
  let traits: Traits
  private let release: () -> Void

  init(graph: Graph, traits: Traits, release: @escaping () -> Void) {
    (self.graph, self.traits, self.release) = (graph, traits, release)
  }

  deinit { release() }

  /// An index of a few words that are not from a dictionary.
  convenience init(words: [String], cost: (String) -> Cost) {
    var list = FormList()
    for word in words { list.append(word, roles: .word) }
    self.init(list, costs: list.forms.map { UInt8(clamping: cost(list.spelling(of: $0))) })
  }

  convenience init(_ list: FormList, costs: [UInt8]) {
    let (edges, root) = IndexBuilder.build(list, costs: costs)
    let storage = UnsafeMutableBufferPointer<Edge>.allocate(capacity: edges.count)
    _ = storage.initialize(fromContentsOf: edges)
    let roles = FormList.Roles(rawValue: list.forms.reduce(0) { $0 | $1.roles.rawValue })
    var traits: Traits = list.isIncomplete ? .isIncomplete : []
    if roles.contains(.compoundEnd) { traits.insert(.hasCompounds) }
    if roles.contains(.elision) { traits.insert(.hasElisions) }
    self.init(graph: Graph(edges: UnsafeBufferPointer(storage), root: root), traits: traits) {
      storage.deallocate()
    }
  }
}
