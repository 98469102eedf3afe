import Platform
import TextModel

extension Descriptor {
  /// In bytes.
  private static let batchLimit = 16 << 20

  /// Hands on the input as it arrives, since a client may wait for an answer before it sends more.
  /// A batch is all up to the last separator so far, without that or a byte order mark.
  func forEachBatch(
    separatedBy isSeparator: (UInt8) -> Bool, _ body: (ArraySlice<UInt8>) throws(Failure) -> Void
  ) throws(Failure) {
    var (pending, isFirst): ([UInt8], Bool) = ([], true)
    func deliver(upTo end: Int) throws(Failure) {
      let start = exchange(&isFirst, with: false) ? ByteOrderMark.length(in: pending) : 0
      try body(pending[start..<end])
    }
    while case let count = waitAndRead(into: &pending), count > 0 {
      if let end = pending.suffix(count).lastIndex(where: isSeparator) {
        try deliver(upTo: end)
        pending.removeFirst(end + 1)
      } else if pending.count > Self.batchLimit {
        throw Failure("a line is longer than \(Self.batchLimit >> 20) MB")
      }
    }
    if !pending.isEmpty { try deliver(upTo: pending.count) }
  }
}
