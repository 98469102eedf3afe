import LanguageModels
import Testing

@testable import DataTool

struct TrainingTests {
  @Test func aNetworkLearnsWhatNoLineCanPart() {
    let corners: [(Double, Double)] = [(0, 0), (0, 1), (1, 0), (1, 1)]
    let examples = corners.map {
      Example(inputs: Network.inputs([$0, $1], value: \.self), target: $0 == $1 ? 0 : 1)
    }
    let network = Array(repeatElement(examples, count: 500).joined()).fit()
    #expect(examples.map { network.logOdds($0.inputs) > 0 } == [false, true, true, false])
  }

  @Test func aLinearModelMakesTheRightOptionCheaper() {
    let choice = Choice(options: [
      .init(base: 1, features: [(0, 1)], isRight: true),
      .init(base: 0, features: [(1, 1)], isRight: false),
    ])
    let weights = Array(repeating: choice, count: 50).fit(weightCount: 3, caution: 1)
    #expect(1 + weights[0] < weights[1])
    #expect(weights[2] == 0)
  }

  @Test func aHashedTableGivesBackWhatWasPutIn() {
    let values = Dictionary(
      uniqueKeysWithValues: (0..<UInt64(300)).map { ($0 * 7, UInt8($0 % 251)) })
    let table = HashedTable(ByteTable(copying: HashedTable.encode(values)))
    #expect(values.allSatisfy { table[$0] == $1 })
    #expect(table[1] == nil)
  }
}
