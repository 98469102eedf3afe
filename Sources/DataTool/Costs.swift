import LanguageModels
import Platform

// How the tables hold probabilities.

func wordTable(_ probabilities: [UInt32: Double]) -> [UInt8] {
  var costs: [UInt64: UInt8] = [:]
  for (word, probability) in probabilities where probability > 0 {
    costs[UInt64(word)] = UInt8(clamping: Cost(nats: -log(probability)))
  }
  return HashedTable.encode(costs)
}

extension Cost {
  init(nats: Double) { self.init((nats * Double(Self.perNat)).rounded()) }

  /// For a table whose costs may be negative.
  var signedByte: UInt8 { UInt8(bitPattern: Int8(clamping: self)) }
}

extension UInt64 {
  /// The words of a `HashedTable.key`.
  var first: UInt32 { UInt32(self >> 32) }
  var second: UInt32 { UInt32(truncatingIfNeeded: self) }
}
