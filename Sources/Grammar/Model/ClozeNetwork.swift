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

    init(_ sections: inout Sections) throws(Failure) {
      scales = try sections.next()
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
  struct Memory {
    static let groups = stateSize / Lanes.scalarCount
    static let blank = Memory(
      output: Vector(groups: groups) { _ in .zero }, cell: Vector(groups: groups) { _ in .zero })

    var output: Vector
    var cell: Vector
  }

  /// The layers that read in one direction.
  struct Direction: Sendable {
    private let fromToken: QuantizedMatrix
    private let fromMemory: QuantizedMatrix
    let toHidden: QuantizedMatrix

    init(_ sections: inout Sections, arithmetic: Arithmetic) throws(Failure) {
      fromToken = try .init(
        &sections, inputs: width, outputs: 4 * stateSize, arithmetic: arithmetic)
      fromMemory = try .init(
        &sections, inputs: stateSize, outputs: 4 * stateSize, arithmetic: arithmetic)
      toHidden = try .init(
        &sections, inputs: stateSize, outputs: hiddenSize, arithmetic: arithmetic)
    }

    func reading(_ token: Vector, after memory: Memory) -> Memory {
      let (new, old) = (fromToken.applied(to: token), fromMemory.applied(to: memory.output))
      @inline(__always) func gate(_ number: Int, _ group: Int) -> Lanes {
        new[number &* Memory.groups &+ group] + old[number &* Memory.groups &+ group]
      }
      let cell = Vector(groups: Memory.groups) {
        gate(0, $0).sigmoid * gate(2, $0).tanh + gate(1, $0).sigmoid * memory.cell[$0]
      }
      let output = Vector(groups: Memory.groups) { gate(3, $0).sigmoid * cell[$0].tanh }
      return Memory(output: output, cell: cell)
    }
  }

  private let inputs: TokenVectors
  private let cases: Column<Float>
  let rightward: Direction
  let leftward: Direction
  private let presenceWeights: Column<Lanes>
  private let presenceBias: Column<Float>
  private let toQuery: QuantizedMatrix
  private let answers: TokenVectors
  private let answerBiases: Column<Float>

  init(_ table: ByteTable, arithmetic: Arithmetic) throws(Failure) {
    var sections = Sections(table, named: "sentence-network")
    inputs = try TokenVectors(&sections)
    cases = try sections.next(count: LetterCase.allCases.count * Self.width)
    rightward = try Direction(&sections, arithmetic: arithmetic)
    leftward = try Direction(&sections, arithmetic: arithmetic)
    presenceWeights = try sections.next(count: Self.hiddenSize / Lanes.scalarCount)
    presenceBias = try sections.next(count: 1)
    toQuery = try .init(
      &sections, inputs: Self.hiddenSize, outputs: Self.width, arithmetic: arithmetic)
    answers = try TokenVectors(&sections)
    answerBiases = try sections.next(count: inputs.scales.count)
  }

  func vector(of symbol: Symbol) -> Vector {
    let (bytes, scale) = (inputs.unscaled(symbol.number), inputs.scales[Int(symbol.number)])
    let letterCase = cases.run(at: Int(symbol.letterCase.rawValue) * Self.width, count: Self.width)
    return Vector(count: Self.width) { Float(bytes[$0]) * scale + letterCase[$0] }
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
