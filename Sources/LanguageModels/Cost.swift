/// Improbability, as the negative natural logarithm in eighths, so that a byte spans any word's.
@usableFromInline package typealias Cost = Int

extension Cost {
  /// A nat is the unit of the natural logarithm: one more makes a thing e times less likely.
  @inlinable package static var perNat: Cost { 8 }

  @inlinable package var nats: Double { Double(self) / Double(Self.perNat) }
}
