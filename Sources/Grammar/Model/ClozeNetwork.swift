import LanguageModels
import Platform

/// Says what stands between a left context and a right one, and whether anything does.
///
/// An LSTM reads each side, and one hidden layer joins them. `training/network.py` is its twin.
struct ClozeNetwork: Sendable {
  static let width = 128
  static let stateSize = 256
  static let hiddenSize = 512

  /// A vector of bytes and its scale for each token.
  struct TokenVectors: Sendable {
    let scales: Column<Float>
    private let bytes: Column<Int8>

    init(_ sections: inout Sections, count: Int? = nil) throws(Failure) {
      scales = try sections.next(count: count)
      bytes = try sections.next(count: scales.count * width)
    }

    func unscaled(_ number: TokenNumber) -> UnsafePointer<Int8> {
      bytes.run(at: Int(number) * width, count: width)
    }
  }

  /// What the answers' vectors are multiplied by, in whole numbers.
  struct Query {
    /// Its values stay far below 64, so they fit in 16 bits.
    fileprivate static let unitsInOne: Float = 512

    fileprivate let units: [Int16]
  }

  /// What an LSTM knows after some tokens.
  struct Memory: Sendable {
    static let groups = stateSize / Lanes.scalarCount
    static let blank = Memory(
      output: Vector(groups: groups) { _ in .zero }, cell: Vector(groups: groups) { _ in .zero })

    var output: Vector
    var cell: Vector
    /// What `output` adds to the next step's gates and to the hidden layer, once computed.
    var recurrence, side: Vector?
  }

  /// The layers that read in one direction.
  struct Direction: Sendable {
    /// The marks and the commonest words, which make up half of all tokens. Each takes 4 kB.
    private static let rememberedTokens = 128

    private let inputs: Inputs
    private let fromToken: QuantizedMatrix
    private let fromMemory: QuantizedMatrix
    private let toHidden: QuantizedMatrix
    private let projections = Memo<Symbol, Vector>(capacity: 2 * rememberedTokens)
    private let openings = Memo<Symbol, Memory>(capacity: 2)

    fileprivate init(_ sections: inout Sections, inputs: Inputs, arithmetic: Arithmetic)
      throws(Failure)
    {
      self.inputs = inputs
      fromToken = try .init(
        &sections, inputs: width, outputs: 4 * stateSize, arithmetic: arithmetic)
      fromMemory = try .init(
        &sections, inputs: stateSize, outputs: 4 * stateSize, arithmetic: arithmetic)
      toHidden = try .init(
        &sections, inputs: stateSize, outputs: hiddenSize, arithmetic: arithmetic)
    }

    /// After an end mark, which every reading starts with.
    func opening(with mark: Symbol) -> Memory {
      openings.output(for: mark) {
        var blank = Memory.blank
        var memory = reading(mark, after: &blank)
        _ = (recurrence(of: &memory), side(of: &memory))
        return memory
      }
    }

    func side(of memory: inout Memory) -> Vector {
      let side = memory.side ?? toHidden.applied(to: memory.output)
      memory.side = side
      return side
    }

    private func recurrence(of memory: inout Memory) -> Vector {
      let recurrence = memory.recurrence ?? fromMemory.applied(to: memory.output)
      memory.recurrence = recurrence
      return recurrence
    }

    private func projection(of symbol: Symbol) -> Vector {
      func project() -> Vector { fromToken.applied(to: inputs.vector(of: symbol)) }
      return symbol.number < Self.rememberedTokens
        ? projections.output(for: symbol, computing: project) : project()
    }

    func reading(_ symbol: Symbol, after memory: inout Memory) -> Memory {
      let (new, old, oldCell) = (projection(of: symbol), recurrence(of: &memory), memory.cell)
      @inline(__always) func gate(_ number: Int, _ group: Int) -> Lanes {
        new[number &* Memory.groups &+ group] + old[number &* Memory.groups &+ group]
      }
      let cell = Vector(groups: Memory.groups) {
        gate(0, $0).sigmoid * gate(2, $0).tanh + gate(1, $0).sigmoid * oldCell[$0]
      }
      let output = Vector(groups: Memory.groups) { gate(3, $0).sigmoid * cell[$0].tanh }
      return Memory(output: output, cell: cell)
    }
  }

  fileprivate struct Inputs: Sendable {
    let tokens: TokenVectors
    let cases: Column<Float>

    func vector(of symbol: Symbol) -> Vector {
      let (bytes, scale) = (tokens.unscaled(symbol.number), tokens.scales[Int(symbol.number)])
      let letterCase = cases.run(at: Int(symbol.letterCase.rawValue) * width, count: width)
      return Vector(count: width) { Float(bytes[$0]) * scale + letterCase[$0] }
    }
  }

  let rightward: Direction
  let leftward: Direction
  private let presenceWeights: Column<Lanes>
  private let presenceBias: Column<Float>
  private let toQuery: QuantizedMatrix
  private let answers: TokenVectors
  private let answerBiases: Column<Float>

  init(_ table: ByteTable, arithmetic: Arithmetic) throws(Failure) {
    var sections = Sections(table, named: "sentence-network")
    let inputs = try Inputs(
      tokens: TokenVectors(&sections),
      cases: sections.next(count: LetterCase.allCases.count * Self.width))
    rightward = try Direction(&sections, inputs: inputs, arithmetic: arithmetic)
    leftward = try Direction(&sections, inputs: inputs, arithmetic: arithmetic)
    presenceWeights = try sections.next(count: Self.hiddenSize / Lanes.scalarCount)
    presenceBias = try sections.next(count: 1)
    toQuery = try .init(
      &sections, inputs: Self.hiddenSize, outputs: Self.width, arithmetic: arithmetic)
    answers = try TokenVectors(&sections, count: inputs.tokens.scales.count)
    answerBiases = try sections.next(count: answers.scales.count)
    try sections.finish()
  }

  /// The log odds that a token stands where the two sides meet.
  func presence(in hidden: Vector) -> Float {
    hidden.dot { presenceWeights[$0] } + presenceBias[0]
  }

  func query(for hidden: Vector) -> Query {
    let limit = Lanes(repeating: Float(Int16.max))
    var units: [Int16] = []
    units.reserveCapacity(Self.width)
    for group in toQuery.applied(to: hidden) {
      let bits = (group * Query.unitsInOne).atLeast(-limit).atMost(limit).roundedBits
      for lane in bits.indices { units.append(Int16(truncatingIfNeeded: bits[lane])) }
    }
    return Query(units: units)
  }

  /// Nearly the log probability that it is this token: training keeps their sum close to 1.
  func score(of number: TokenNumber, for query: Query) -> Float {
    let answer = answers.unscaled(number)
    var sum: Int32 = 0
    query.units.withUnsafeBufferPointer { units in
      for index in 0..<Self.width { sum &+= Int32(units[index]) &* Int32(answer[index]) }
    }
    return Float(sum) / Query.unitsInOne * answers.scales[Int(number)] + answerBiases[Int(number)]
  }
}
