import LanguageModels
import Platform

/// Constant numbers that last as long as the process, used in place.
struct Column<Element: BitwiseCopyable>: @unchecked Sendable {
  let start: UnsafeRawPointer
  let count: Int

  @inline(__always) subscript(index: Int) -> Element {
    precondition(UInt(bitPattern: index) < UInt(bitPattern: count))
    return start.loadUnaligned(
      fromByteOffset: index &* MemoryLayout<Element>.stride, as: Element.self)
  }

  /// For loops that check their bounds once. Elements need an alignment of at most 8.
  @inline(__always) func run(at index: Int, count: Int) -> UnsafePointer<Element> {
    precondition(index >= 0 && index &+ count <= self.count)
    return start.assumingMemoryBound(to: Element.self) + index
  }
}

/// Reads the arrays of a table in the order in which `training/tables.py` wrote them. Each follows
/// its size in bytes, and starts at a multiple of 64.
struct Sections {
  private static let alignment = 64

  private let name: String
  private let bytes: UnsafeRawBufferPointer
  private var offset = 0

  init(_ table: ByteTable, named name: String) {
    (self.name, bytes) = (name, UnsafeRawBufferPointer(table.bytes.buffer))
  }

  /// With a `count` it reads nothing, so a model that is not used is not paged in. `finish` shows
  /// whether the counts were right.
  mutating func next<Element>(count: Int? = nil) throws(Failure) -> Column<Element> {
    let start = (offset + 4 + Self.alignment - 1) / Self.alignment * Self.alignment
    let stride = MemoryLayout<Element>.stride
    if start <= bytes.count, let base = bytes.baseAddress {
      let size =
        count.map { $0 * stride }
        ?? Int(bytes.loadUnaligned(fromByteOffset: offset, as: UInt32.self))
      if start + size <= bytes.count, size.isMultiple(of: stride) {
        offset = start + size
        return Column(start: base + start, count: size / stride)
      }
    }
    throw mismatch
  }

  func finish() throws(Failure) {
    guard offset == bytes.count else { throw mismatch }
  }

  private var mismatch: Failure {
    Failure("The table \(name) is not laid out as this program expects: train it again")
  }
}
