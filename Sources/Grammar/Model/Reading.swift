/// The network's view of one sentence. It computes what it is asked for, once.
final class Reading {
  /// What the network expects between two contexts.
  final class Blank {
    private let hidden: Vector
    private var query: ClozeNetwork.Query?
    /// The log odds that a token stands here.
    let presence: Float

    fileprivate init(left: Vector, right: Vector, network: ClozeNetwork) {
      hidden = Vector(groups: left.count) { (left[$0] + right[$0]).rectified }
      presence = network.presence(in: hidden)
    }

    /// The log probability of the token, given that there is one.
    func score(of number: TokenNumber, by network: ClozeNetwork) -> Float {
      let query = query ?? network.query(for: hidden)
      self.query = query
      return network.score(of: number, for: query)
    }
  }

  /// One direction's knowledge after a token, which edited readings share.
  private final class Step {
    var memory: ClozeNetwork.Memory

    init(_ memory: ClozeNetwork.Memory) { self.memory = memory }
  }

  private let network: ClozeNetwork
  /// The tokens, between two end marks.
  private var symbols: [Symbol]
  /// As far as each direction has come from its end.
  private var (rightward, leftward) = ([Step](), [Step]())
  private var slots: [Blank?]

  /// `end` stands after the last token.
  convenience init(_ tokens: [Symbol], end: TokenNumber, network: ClozeNetwork) {
    self.init(marked: [Symbol(.boundary)] + tokens + [Symbol(end)], network: network)
  }

  private init(marked symbols: [Symbol], network: ClozeNetwork) {
    (self.symbols, self.network) = (symbols, network)
    slots = Array(repeating: nil, count: symbols.count - 2)
  }

  /// Tokens outside `window` are not read, and nothing may be asked about them.
  func limit(to window: Range<Int>) {
    let (before, after) = (window.lowerBound, count - window.upperBound)
    if before > 0 { symbols[before] = Symbol(.cut) }
    if after > 0 { symbols[window.upperBound + 1] = Symbol(.cut) }
    rightward = Array(repeating: Step(.blank), count: max(0, before))
    leftward = Array(repeating: Step(.blank), count: max(0, after))
  }

  var count: Int { slots.count }

  /// It shares all that was read up to the change, from both ends.
  func replacing(_ range: Range<Int>, with tokens: [Symbol]) -> Reading {
    var symbols = symbols
    symbols.replaceSubrange(range.lowerBound + 1..<range.upperBound + 1, with: tokens)
    let edited = Reading(marked: symbols, network: network)
    edited.rightward = Array(rightward.prefix(range.lowerBound + 1))
    edited.leftward = Array(leftward.prefix(count - range.upperBound + 1))
    return edited
  }

  /// Reading each direction in one go keeps its weights in the processor's cache.
  func readAll() {
    _ = step(count, of: &rightward, by: network.rightward) { $0 }
    _ = step(count, of: &leftward, by: network.leftward) { count + 1 - $0 }
  }

  /// What would stand in place of these tokens. An empty range is the gap before a token.
  func blank(for range: Range<Int>) -> Blank {
    if range.count == 1, let known = slots[range.lowerBound] { return known }
    let left = side(range.lowerBound, of: &rightward, by: network.rightward) { $0 }
    let right = side(count - range.upperBound, of: &leftward, by: network.leftward) {
      count + 1 - $0
    }
    let blank = Blank(left: left, right: right, network: network)
    if range.count == 1 { slots[range.lowerBound] = blank }
    return blank
  }

  func score(of number: TokenNumber, in blank: Blank) -> Float {
    blank.score(of: number, by: network)
  }

  /// The log probability of the token at `index`, given all the others.
  func fit(at index: Int) -> Float {
    score(of: symbols[index + 1].number, in: blank(for: index..<index + 1))
  }

  private func side(
    _ number: Int, of steps: inout [Step], by direction: ClozeNetwork.Direction,
    place: (Int) -> Int
  ) -> Vector {
    direction.side(of: &step(number, of: &steps, by: direction, place: place).memory)
  }

  /// `place` says which symbol each step reads.
  private func step(
    _ number: Int, of steps: inout [Step], by direction: ClozeNetwork.Direction,
    place: (Int) -> Int
  ) -> Step {
    while steps.count <= number {
      let symbol = symbols[place(steps.count)]
      if let last = steps.last, symbol.number != .cut {
        steps.append(Step(direction.reading(symbol, after: &last.memory)))
      } else {
        steps.append(Step(direction.opening(with: symbol)))
      }
    }
    return steps[number]
  }
}
