/// A borrowed view of UTF-8 that cannot trap: a read outside it gives 0.
///
/// Scanners peek ahead and behind freely, and pay neither reference counts nor a second check.
/// A view is valid only inside the `withBytes` call that made it.
@usableFromInline package struct Bytes {
  @usableFromInline package let buffer: UnsafeBufferPointer<UInt8>

  @inlinable package init(_ buffer: UnsafeBufferPointer<UInt8>) { self.buffer = buffer }

  @inlinable package var count: Int { buffer.count }

  @inlinable package subscript(offset: Int) -> UInt8 {
    UInt(bitPattern: offset) < UInt(bitPattern: buffer.count) ? buffer[offset] : 0
  }

  /// The part of `range` that lies within the view, with offsets that start at 0.
  @inlinable package subscript(range: Range<Int>) -> Bytes {
    Bytes(UnsafeBufferPointer(rebasing: buffer[range.clamped(to: 0..<count)]))
  }

  @inlinable package var string: String { String(decoding: buffer, as: UTF8.self) }
}

extension UInt8 {
  /// Whether it is a UTF-8 continuation byte, at which no scalar starts.
  @inlinable @inline(__always) package var isContinuationByte: Bool { self & 0xc0 == 0x80 }
}

extension Array where Element == UInt8 {
  @inlinable package func withBytes<Result>(_ body: (Bytes) throws -> Result) rethrows -> Result {
    try withUnsafeBufferPointer { try body(Bytes($0)) }
  }
}

extension String {
  @inlinable package func withBytes<Result>(_ body: (Bytes) throws -> Result) rethrows -> Result {
    var text = self
    return try text.withUTF8 { try body(Bytes($0)) }
  }
}
