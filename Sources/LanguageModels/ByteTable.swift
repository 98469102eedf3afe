import TextModel

/// Constant bytes that last as long as the process, used in place. A read outside them gives 0.
@usableFromInline package struct ByteTable: Hashable, @unchecked Sendable {
  @usableFromInline package let bytes: Bytes

  init(start: UnsafePointer<UInt8>?, count: Int) {
    bytes = Bytes(UnsafeBufferPointer(start: start, count: count))
  }

  /// For tables in training. The copy is never freed.
  package init(copying source: [UInt8]) {
    let storage = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: source.count)
    _ = storage.initialize(fromContentsOf: source)
    self.init(start: storage.baseAddress, count: storage.count)
  }

  // The bytes never change, so their address stands for them.
  @usableFromInline package static func == (left: ByteTable, right: ByteTable) -> Bool {
    left.bytes.buffer.baseAddress == right.bytes.buffer.baseAddress
      && left.bytes.count == right.bytes.count
  }

  @usableFromInline package func hash(into hasher: inout Hasher) {
    hasher.combine(bytes.buffer.baseAddress)
  }

  @inlinable @inline(__always) package subscript(offset: Int) -> UInt8 { bytes[offset] }

  @inlinable @inline(__always) package func signed(at offset: Int) -> Int {
    Int(Int8(bitPattern: self[offset]))
  }

  /// Little-endian.
  @inline(__always) func uint32(at offset: Int) -> UInt32 {
    guard offset >= 0, offset + 4 <= bytes.count else { return 0 }
    let raw = UnsafeRawBufferPointer(bytes.buffer)
    return UInt32(littleEndian: raw.loadUnaligned(fromByteOffset: offset, as: UInt32.self))
  }
}
