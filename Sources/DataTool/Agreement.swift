import LanguageModels
import Platform
import Suggestions

/// Builds the table behind `AgreementModel`.
enum Agreement {
  /// Added to what was seen and to what was expected, so that few occurrences say little.
  private static let caution = 1.5
  /// In nats. Weaker affinities would double the table, and change no guess.
  private static let weakest = 0.5
  /// A pair that was never seen says something only if both its halves are among the commonest.
  private static let commonestKeys = 500

  static func table(from pages: [Translations.Page]) -> [UInt8] {
    var pairs: [UInt64: Double] = [:]
    var (firsts, seconds): ([UInt32: Double], [UInt32: Double]) = ([:], [:])
    var total = 0.0
    for page in pages {
      forEachChunk(of: page.text) { chunk, text in
        let keys = chunk.spellings(in: text).map { AgreementModel.Keys(TypedWord($0).letters) }
        for index in keys.indices.dropFirst() where chunk.words[index].traits.contains(.followsWord)
        {
          let (first, second) = (keys[index - 1], keys[index])
          for pair in first.pairs(with: second) {
            pairs[HashedTable.key(pair.0, pair.1), default: 0] += 1
          }
          for key in [first.word, first.ending] { firsts[key, default: 0] += 1 }
          for key in [second.word, second.ending] { seconds[key, default: 0] += 1 }
          total += 1
        }
      }
    }
    func commonest(_ counts: [UInt32: Double]) -> [UInt32] {
      counts.sorted { ($0.value, $0.key) > ($1.value, $1.key) }.prefix(commonestKeys).map(\.key)
    }
    let commonSeconds = commonest(seconds)
    for first in commonest(firsts) {
      for second in commonSeconds { pairs[HashedTable.key(first, second), default: 0] += 0 }
    }
    var values: [UInt64: UInt8] = [:]
    for (key, count) in pairs where count != 1 {
      let expected = (firsts[key.first] ?? 0) * (seconds[key.second] ?? 0) / total
      let affinity = log((count + caution) / (expected + caution))
      guard abs(affinity) >= weakest, count > 2 || affinity < 0 else { continue }
      values[key] = Cost(nats: affinity).signedByte
    }
    return values.isEmpty ? [] : HashedTable.encode(values)
  }
}
