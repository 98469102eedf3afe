/// Writes JSON straight into bytes, for the keystroke path, where `JSONEncoder` is too slow.
package struct JSONWriter: ~Copyable {
  /// An array would check its capacity and its owner at each byte.
  private var buffer: UnsafeMutableBufferPointer<UInt8>
  private var count = 0

  package init(capacity: Int = 256) { buffer = .allocate(capacity: capacity) }

  deinit { buffer.deallocate() }

  package var bytes: [UInt8] { Array(UnsafeBufferPointer(rebasing: buffer[..<count])) }

  /// Appends JSON source as it is.
  package mutating func raw(_ source: StaticString) {
    raw(UnsafeBufferPointer(start: source.utf8Start, count: source.utf8CodeUnitCount))
  }

  package mutating func raw(_ source: [UInt8]) { source.withUnsafeBufferPointer { raw($0) } }

  private mutating func raw(_ source: UnsafeBufferPointer<UInt8>) {
    makeRoom(for: source.count)
    count = buffer[count...].initialize(fromContentsOf: source)
  }

  @inline(__always) private mutating func makeRoom(for extra: Int) {
    guard count + extra > buffer.count else { return }
    let larger = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 2 * (count + extra))
    _ = larger.initialize(fromContentsOf: buffer[..<count])
    buffer.deallocate()
    buffer = larger
  }

  package mutating func write(_ number: Int) {
    guard number >= 0 else { return raw(Array(String(number).utf8)) }
    makeRoom(for: 20)
    var (rest, end, target) = (UInt(number), count, buffer)
    repeat {
      target[end] = UInt8(ascii: "0") &+ UInt8(truncatingIfNeeded: rest % 10)
      (rest, end) = (rest / 10, end &+ 1)
    } while rest > 0
    target[count..<end].reverse()
    count = end
  }

  /// Escapes the C1 controls too, which JSON allows but a terminal would obey.
  package mutating func write(_ string: String) {
    var string = string
    string.withUTF8 { source in
      // No byte takes more than `\u0000` does.
      makeRoom(for: 6 * source.count + 2)
      // Locals stay in registers, while a member is read again after each byte that is stored.
      var (end, index) = (count, 0)
      let target = buffer
      func put(_ byte: UInt8) {
        target[end] = byte
        end &+= 1
      }
      put(UInt8(ascii: "\""))
      while index < source.count {
        var byte = source[index]
        index &+= 1
        // U+0080 to U+009F, in UTF-8.
        let isC1 = byte == 0xc2 && source[index] < 0xa0
        if isC1 { (byte, index) = (source[index], index + 1) }
        if byte < 0x20 || byte == 0x7f || isC1 {
          for part in Self.escape(forControl: byte).utf8 { put(part) }
        } else {
          if byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") { put(UInt8(ascii: "\\")) }
          put(byte)
        }
      }
      put(UInt8(ascii: "\""))
      count = end
    }
  }

  @inline(never) private static func escape(forControl code: UInt8) -> String {
    code == 0x0a ? "\\n" : (code < 16 ? "\\u000" : "\\u00") + String(code, radix: 16)
  }

  /// With an `indent`, each element takes a line of its own.
  package mutating func write(_ value: JSON, indent: Int? = nil) {
    switch value {
    case .null: raw("null")
    case .bool(let flag): raw(flag ? "true" : "false")
    case .int(let number): write(number)
    case .double(let number): raw(Array((number.isFinite ? String(number) : "null").utf8))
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
      raw([UInt8(ascii: "\n")] + repeatElement(UInt8(ascii: " "), count: indent))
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
