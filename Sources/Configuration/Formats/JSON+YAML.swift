import CYAML
import JSONValue
import Platform

extension JSON {
  /// Reads the first document. Scalars are strings, but for plain `true`, `false` and null.
  init(parsingYAML bytes: [UInt8]) throws(Failure) {
    var (parser, document) = (yaml_parser_t(), yaml_document_t())
    // libyaml takes quadratic time, and stack, on deep nesting; no settings file comes near this.
    guard bytes.count(where: { $0 == UInt8(ascii: "[") || $0 == UInt8(ascii: "{") }) < 5000 else {
      throw Failure("too many brackets")
    }
    yaml_parser_initialize(&parser)
    defer { yaml_parser_delete(&parser) }
    let isLoaded = (bytes + [0x0a]).withUnsafeBufferPointer { text in
      yaml_parser_set_input_string(&parser, text.baseAddress, text.count)
      return yaml_parser_load(&parser, &document) != 0
    }
    guard isLoaded else {
      let cause = parser.problem.map { String(cString: $0) } ?? "not YAML"
      throw Failure("\(cause) on line \(parser.problem_mark.line + 1)")
    }
    defer { yaml_document_delete(&document) }
    // Aliases can repeat a node without end, so what they expand to is bounded by the file's size.
    var budget = 10_000 + 8 * bytes.count
    self = try Self.value(ofNode: 1, in: &document, depth: 0, budget: &budget)
  }

  private static func value(
    ofNode index: Int32, in document: inout yaml_document_t, depth: Int32, budget: inout Int
  ) throws(Failure) -> JSON {
    guard let node = yaml_document_get_node(&document, index)?.pointee else { return .null }
    budget -= 1 + (node.type == YAML_SCALAR_NODE ? node.data.scalar.length : 0)
    guard budget > 0, depth < depthLimit else { throw Failure("nested or repeated too much") }
    func child(_ index: Int32) throws(Failure) -> JSON {
      try value(ofNode: index, in: &document, depth: depth + 1, budget: &budget)
    }
    switch node.type {
    case YAML_SEQUENCE_NODE:
      let items = node.data.sequence.items
      return .array(
        try UnsafeBufferPointer(start: items.start, count: items.top - items.start).map(child))
    case YAML_MAPPING_NODE:
      let pairs = node.data.mapping.pairs
      var members: [Member] = []
      for pair in UnsafeBufferPointer(start: pairs.start, count: pairs.top - pairs.start) {
        members.append(Member(try child(pair.key).string ?? "", try child(pair.value)))
      }
      return .object(members)
    default:
      let scalar = node.data.scalar
      let text = String(
        decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self)
      guard scalar.style == YAML_PLAIN_SCALAR_STYLE else { return .string(text) }
      return ["", "~", "null"].contains(text) ? .null : Bool(text).map(JSON.bool) ?? .string(text)
    }
  }
}
