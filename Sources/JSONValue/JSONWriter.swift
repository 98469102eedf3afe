/// Writes JSON straight into bytes, for the keystroke path, where `JSONEncoder` is too slow.
package struct JSONWriter {
  package private(set) var bytes: [UInt8] = []

  package init(capacity: Int = 256) { bytes.reserveCapacity(capacity) }

  /// Appends JSON source as it is.
  package mutating func raw(_ source: StaticString) {
    bytes.append(
      contentsOf: UnsafeBufferPointer(start: source.utf8Start, count: source.utf8CodeUnitCount))
  }

  package mutating func raw(_ source: [UInt8]) { bytes += source }

  package mutating func write(_ number: Int) {
    if number < 0 {
      bytes += String(number).utf8
      return
    }
    if number >= 10 { write(number / 10) }
    bytes.append(UInt8(ascii: "0") + UInt8(number % 10))
  }

  /// Escapes the C1 controls too, which JSON allows but a terminal would obey.
  package mutating func write(_ string: String) {
    var string = string
    raw("\"")
    string.withUTF8 { source in
      var copied = 0
      for index in source.indices {
        let byte = source[index]
        // U+0080 to U+009F, in UTF-8.
        let isC1 = byte == 0xc2 && source[index + 1] < 0xa0
        let isControl = byte < 0x20 || byte == 0x7f || isC1
        guard isControl || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") else {
          continue
        }
        bytes += UnsafeBufferPointer(rebasing: source[copied..<index])
        copied = index + (isC1 ? 2 : 1)
        switch source[copied - 1] {
        case UInt8(ascii: "\""): raw("\\\"")
        case UInt8(ascii: "\\"): raw("\\\\")
        case UInt8(ascii: "\n"): raw("\\n")
        case let code: bytes += ((code < 16 ? "\\u000" : "\\u00") + String(code, radix: 16)).utf8
        }
      }
      bytes += UnsafeBufferPointer(rebasing: source[copied...])
    }
    raw("\"")
  }

  /// With an `indent`, each element takes a line of its own.
  package mutating func write(_ value: JSON, indent: Int? = nil) {
    switch value {
    case .null: raw("null")
    case .bool(let flag): raw(flag ? "true" : "false")
    case .int(let number): write(number)
    case .double(let number): bytes += (number.isFinite ? String(number) : "null").utf8
    case .string(let string): write(string)
    case .array(let elements):
      write(elements, between: ("[", "]"), indent) { $0.write($1, indent: $2) }
    case .object(let members):
      write(members, between: ("{", "}"), indent) { writer, member, inner in
        writer.write(member.key)
        writer.raw(inner == nil ? ":" : ": ")
        writer.write(member.value, indent: inner)
      }
    }
  }

  private mutating func write<Element>(
    _ elements: [Element], between brackets: (StaticString, StaticString), _ indent: Int?,
    each body: (inout JSONWriter, Element, Int?) -> Void
  ) {
    let inner = indent.map { $0 + 2 }
    raw(brackets.0)
    for (index, element) in elements.enumerated() {
      if index > 0 { raw(",") }
      breakLine(inner)
      body(&self, element, inner)
    }
    if !elements.isEmpty { breakLine(indent) }
    raw(brackets.1)
  }

  private mutating func breakLine(_ indent: Int?) {
    if let indent {
      bytes += [UInt8(ascii: "\n")] + repeatElement(UInt8(ascii: " "), count: indent)
    }
  }
}

extension JSON: CustomStringConvertible {
  package func serialized(indent: Int? = nil) -> [UInt8] {
    var writer = JSONWriter()
    writer.write(self, indent: indent)
    return writer.bytes
  }

  package var description: String { String(decoding: serialized(), as: UTF8.self) }

  /// Indented, with a final line end, as a file holds it.
  package var fileText: String { String(decoding: serialized(indent: 0), as: UTF8.self) + "\n" }
}
