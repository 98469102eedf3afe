import JSONValue
import Platform
import TextModel

/// Finds each file's list in a baseline without parsing it, so that a hook on one file stays quick
/// beside 100,000 entries. It knows only the shape that is saved, and leaves all else to `JSON`.
struct BaselineIndex {
  struct List: Sendable {
    /// Of a valid JSON array of `count` strings.
    let range: Range<Int>
    let count: Int
  }

  private let text: Bytes
  private var offset: Int

  /// Nil unless `text` is `{"version": VERSION, "findings": {PATH: [STRING, ...], ...}}`.
  static func lists(in text: Bytes, version: Int) -> [ExactPath: List]? {
    var index = BaselineIndex(text: text, offset: ByteOrderMark.length(in: text.buffer))
    let opening = ["{", "\"version\"", ":", String(version), ",", "\"findings\"", ":", "{"]
    guard opening.allSatisfy({ index.take($0) }) else { return nil }
    var lists: [ExactPath: List] = [:]
    while !index.take("}") {
      guard lists.isEmpty || index.take(","), let path = index.takeKey(),
        let list = index.takeList()
      else { return nil }
      lists[ExactPath(path)] = list
    }
    guard index.take("}") else { return nil }
    index.skipSpace()
    return index.offset == text.count ? lists : nil
  }

  private mutating func takeKey() -> String? {
    guard let (range, hasEscape) = takeString(), take(":") else { return nil }
    return hasEscape ? parsed(range) : text[range.dropFirst().dropLast()].string
  }

  private mutating func takeList() -> List? {
    guard take("[") else { return nil }
    let start = offset - 1
    var count = 0
    while !take("]") {
      guard count == 0 || take(","), let (range, hasEscape) = takeString(),
        !hasEscape || parsed(range) != nil
      else { return nil }
      count += 1
    }
    return List(range: start..<offset, count: count)
  }

  /// The range includes the quotation marks.
  private mutating func takeString() -> (range: Range<Int>, hasEscape: Bool)? {
    guard take("\"") else { return nil }
    let start = offset - 1
    var (end, hasEscape) = (offset, false)
    while case let byte = text[end], byte != UInt8(ascii: "\"") {
      // Past the end, `Bytes` gives 0.
      guard byte >= 0x20 else { return nil }
      if byte == UInt8(ascii: "\\") { (end, hasEscape) = (end + 1, true) }
      end += 1
    }
    offset = end + 1
    return (start..<offset, hasEscape)
  }

  private func parsed(_ range: Range<Int>) -> String? {
    (try? JSON(parsing: ArraySlice(text.buffer[range])))?.string
  }

  @inline(__always) private mutating func take(_ token: String) -> Bool {
    skipSpace()
    var end = offset
    for byte in token.utf8 {
      guard text[end] == byte else { return false }
      end += 1
    }
    offset = end
    return true
  }

  private mutating func skipSpace() {
    while case let byte = text[offset], byte == 0x20 || byte == 0x0a || byte == 0x0d { offset += 1 }
  }
}
