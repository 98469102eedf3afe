import CJSONC

package struct JSONSyntaxError: Error, CustomStringConvertible {
  package let description: String
}

// json-c rather than JSONDecoder, which rejects a whole message, and the document in it, for one
// unpaired surrogate. json-c reads it as U+FFFD, which keeps UTF-16 columns right.
extension JSON {
  package static let depthLimit: Int32 = 128

  /// `allowingComments` allows trailing commas too.
  package init(parsing bytes: ArraySlice<UInt8>, allowingComments: Bool = false)
    throws(JSONSyntaxError)
  {
    let tokener = json_tokener_new_ex(Self.depthLimit)
    defer { json_tokener_free(tokener) }
    json_tokener_set_flags(tokener, allowingComments ? 0 : JSON_TOKENER_STRICT)
    // The line end closes a last comment, and the NUL a last number.
    let text = bytes + [UInt8(ascii: "\n"), 0]
    let object = text.withUnsafeBytes {
      let characters = $0.bindMemory(to: CChar.self)
      return json_tokener_parse_ex(tokener, characters.baseAddress, Int32(clamping: $0.count))
    }
    defer { json_object_put(object) }
    let error = json_tokener_get_error(tokener)
    let end = json_tokener_get_parse_end(tokener)
    guard error == json_tokener_success, end >= bytes.count else {
      let cause = error == json_tokener_success ? json_tokener_error_parse_unexpected : error
      let line = bytes.prefix(end).count { $0 == UInt8(ascii: "\n") } + 1
      throw JSONSyntaxError(
        description: "\(String(cString: json_tokener_error_desc(cause))) on line \(line)")
    }
    self.init(object)
  }

  package init(parsing text: String) throws(JSONSyntaxError) {
    try self.init(parsing: ArraySlice(text.utf8))
  }

  private init(_ object: OpaquePointer?) {
    switch json_object_get_type(object) {
    case json_type_boolean: self = .bool(json_object_get_boolean(object) != 0)
    case json_type_int: self = .int(Int(clamping: json_object_get_int64(object)))
    case json_type_double: self = .double(json_object_get_double(object))
    case json_type_string:
      let count = Int(json_object_get_string_len(object))
      let bytes = UnsafeRawBufferPointer(start: json_object_get_string(object), count: count)
      self = .string(String(decoding: bytes, as: UTF8.self))
    case json_type_array:
      let indices = 0..<json_object_array_length(object)
      self = .array(indices.map { JSON(json_object_array_get_idx(object, $0)) })
    case json_type_object:
      var members: [Member] = []
      var (next, end) = (json_object_iter_begin(object), json_object_iter_end(object))
      while json_object_iter_equal(&next, &end) == 0 {
        let key = String(cString: json_object_iter_peek_name(&next))
        members.append(Member(key, JSON(json_object_iter_peek_value(&next))))
        json_object_iter_next(&next)
      }
      self = .object(members)
    default: self = .null
    }
  }
}
