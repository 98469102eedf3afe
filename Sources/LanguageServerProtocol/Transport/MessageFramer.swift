/// Cuts a byte stream into messages by their `Content-Length` headers, and resynchronizes
/// after a broken one.
package struct MessageFramer {
  /// Room for the largest document that is checked, with its escapes.
  package static let sizeLimit = 128 << 20
  private static let headerLimit = 8192
  private static let lengthName = Array("content-length:".utf8)

  private var buffer: [UInt8] = []
  private var bodyLength: Int?
  /// What is left of a body that is too large, and is dropped as it arrives.
  private var bytesToDrop = 0

  package init() {}

  package static func header(for body: [UInt8]) -> [UInt8] {
    Array("Content-Length: \(body.count)\r\n\r\n".utf8)
  }

  /// The messages that `bytes` complete.
  package mutating func add(_ bytes: [UInt8]) -> [Message] {
    buffer += bytes
    var messages: [Message] = []
    var start = 0
    while true {
      let dropped = min(bytesToDrop, buffer.count - start)
      bytesToDrop -= dropped
      start += dropped
      if let length = bodyLength {
        guard buffer.count - start >= length else { break }
        messages.append(Message(parsing: buffer[start..<start + length]))
        start += length
        bodyLength = nil
      } else if let end = headerEnd(from: start) {
        if let error = readHeader(buffer[start..<end]) {
          messages.append(.invalid(id: .null, error))
        }
        start = end
      } else {
        start = max(start, buffer.count - Self.headerLimit)
        break
      }
    }
    // A copy, so that the room that a large message took is given back.
    if start > 0 { buffer = Array(buffer[start...]) }
    return messages
  }

  /// Just past the blank line. A bare LF is taken for CRLF.
  private func headerEnd(from start: Int) -> Int? {
    var lineEnds = 0
    for offset in start..<buffer.count where buffer[offset] != 0x0d {
      lineEnds = buffer[offset] == 0x0a ? lineEnds + 1 : 0
      if lineEnds == 2 { return offset + 1 }
    }
    return nil
  }

  private mutating func readHeader(_ header: ArraySlice<UInt8>) -> ResponseError? {
    // Searched from the end, since the body of a broken message may stand before the header.
    let text = header.suffix(Self.headerLimit).map { $0 >= 0x41 && $0 <= 0x5a ? $0 | 0x20 : $0 }
    let name = text.indices.last {
      text[$0] == Self.lengthName[0] && text[$0...].starts(with: Self.lengthName)
    }
    let digits = name.map {
      text[($0 + Self.lengthName.count)...].drop { $0 == 0x20 }.prefix { $0 > 0x20 }
    }
    guard let length = digits.flatMap({ Int(String(decoding: $0, as: UTF8.self)) }), length >= 0
    else {
      return ResponseError(.parseError, "A header has no valid Content-Length")
    }
    guard length <= Self.sizeLimit else {
      bytesToDrop = length
      return ResponseError(
        .invalidRequest, "A message of more than \(Self.sizeLimit >> 20) MB was dropped")
    }
    bodyLength = length
    return nil
  }
}
