/// A dictionary's forms as a DAWG (directed acyclic word graph): a trie of lower-case letters in
/// which equal subtrees are stored once.
///
/// A node is a run of edges: first those that end a word, then the letters, likeliest first.
@usableFromInline package final class WordIndex: @unchecked Sendable {
  /// Each edge summarizes its subtree, so a search prunes most dead ends without a cache miss.
  @usableFromInline package struct Edge: Equatable {
    /// 0 where a word ends here.
    @usableFromInline package var letter: Letter
    /// `LetterClass.marked`, and the top bit on a node's last edge.
    @usableFromInline package var classBits: UInt8
    /// The cost of the cheapest word through this edge.
    @usableFromInline package var cost: UInt8
    /// For a letter, `node << nodeShift | longestRest`. For an ending, `roles`.
    @usableFromInline package var link: UInt32
    /// For a letter, a bit for each class of letter anywhere beyond it. For an ending, `capitals`.
    @usableFromInline package var mask: UInt32
    /// The `bit` of each letter that can come directly next.
    @usableFromInline package var nextLetters: UInt32

    @inlinable init(letter: Letter, classBits: UInt8, cost: UInt8, link: UInt32, mask: UInt32) {
      (self.letter, self.classBits, self.cost) = (letter, classBits, cost)
      self.link = link
      self.mask = mask
      nextLetters = 0
    }

    @inlinable package static var lastBit: UInt8 { 0x80 }
    @inlinable static var nodeShift: UInt32 { 6 }
    @inlinable static var longestRestMask: UInt32 { 0x3F }

    /// As in a Bloom filter, letters share bits: only a clear bit is a sure answer.
    @inlinable @inline(__always) package static func bit(_ letter: Letter) -> UInt32 {
      1 &<< UInt32(letter)
    }

    @inlinable package var isEnding: Bool { letter == 0 }
    @inlinable package var isLast: Bool { classBits & Self.lastBit != 0 }
    @inlinable package var letterClass: UInt8 { classBits & 0x3F }
    @inlinable package var isAccented: Bool { classBits & LetterClass.accentBit != 0 }
    @inlinable package var node: Int { Int(link >> Self.nodeShift) }
    /// The most letters that can follow.
    @inlinable package var longestRest: Int { Int(link & Self.longestRestMask) }
    @inlinable package var roles: FormList.Roles { FormList.Roles(rawValue: link) }
    @inlinable package var capitals: UInt32 { mask }
  }

  /// A view that costs no reference counting. It is valid while its index lives.
  @usableFromInline package struct Graph {
    @usableFromInline package let edges: UnsafeBufferPointer<Edge>
    @usableFromInline package let root: Int

    package static var empty: Graph {
      Graph(edges: UnsafeBufferPointer(start: nil, count: 0), root: 0)
    }

    /// An index out of bounds gives a sentinel, an ending with no role, which stops any walk.
    @inlinable @inline(__always) package subscript(index: Int) -> Edge {
      UInt(bitPattern: index) < UInt(bitPattern: edges.count)
        ? edges[index] : Edge(letter: 0, classBits: Edge.lastBit, cost: .max, link: 0, mask: 0)
    }

    @inlinable @inline(__always) package func edge(from node: Int, along letter: Letter) -> Edge? {
      var index = node
      while true {
        let edge = self[index]
        if edge.letter == letter { return letter == 0 ? nil : edge }
        if edge.isLast { return nil }
        index &+= 1
      }
    }

    @inlinable package func node(after letters: some Sequence<Letter>) -> Int? {
      var node = root
      for letter in letters {
        guard let edge = edge(from: node, along: letter) else { return nil }
        node = edge.node
      }
      return node
    }

    /// The cheapest form with these letters in one of `roles`.
    @inlinable package func ending(of letters: some Sequence<Letter>, roles: FormList.Roles)
      -> Edge?
    {
      node(after: letters).flatMap { ending(at: $0, roles: roles) }
    }

    /// The cheapest word that ends at `node` in one of `roles`.
    @inlinable package func ending(at node: Int, roles: FormList.Roles) -> Edge? {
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
  package struct Traits: OptionSet, Sendable {
    package let rawValue: UInt32
    package init(rawValue: UInt32) { self.rawValue = rawValue }

    package static let isIncomplete = Traits(rawValue: 1 << 0)
    package static let hasCompounds = Traits(rawValue: 1 << 1)
    package static let hasElisions = Traits(rawValue: 1 << 2)
  }

  package let graph: Graph
  package let traits: Traits
  let authority: IndexAuthority
  private let release: () -> Void

  init(graph: Graph, traits: Traits, authority: IndexAuthority, release: @escaping () -> Void) {
    self.authority = authority
    self.graph = graph
    self.traits = traits
    self.release = release
  }

  deinit { release() }

  /// An index of a few words that are not from a dictionary.
  convenience init(words: [String]) {
    var list = FormList()
    for word in words { list.append(word, roles: .word) }
    self.init(list, costs: list.forms.map { _ in 0 })
  }

  package convenience init(_ list: FormList, costs: [UInt8]) {
    let (edges, root) = IndexBuilder.build(list, costs: costs)
    let storage = UnsafeMutableBufferPointer<Edge>.allocate(capacity: edges.count)
    _ = storage.initialize(fromContentsOf: edges)
    let roles = FormList.Roles(rawValue: list.forms.reduce(0) { $0 | $1.roles.rawValue })
    var traits: Traits = list.isIncomplete ? .isIncomplete : []
    if roles.contains(.compoundEnd) { traits.insert(.hasCompounds) }
    if roles.contains(.elision) { traits.insert(.hasElisions) }
    let graph = Graph(edges: UnsafeBufferPointer(storage), root: root)
    self.init(graph: graph, traits: traits, authority: list.authority) { storage.deallocate() }
  }

  /// Whether Hunspell accepts the word; nil if only Hunspell can say.
  package func verdict(on word: String) -> Bool? { authority.verdict(on: word, in: self) }
}
