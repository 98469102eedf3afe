import JSONValue

/// A value that can be sent to the client.
package protocol JSONEncodable: Sendable {
  var json: JSON { get }
}

/// The reply of a request that has nothing to return.
package struct NullReply: JSONEncodable {
  package init() {}

  package var json: JSON { .null }
}

extension JSON: JSONEncodable {
  package var json: JSON { self }

  /// An object without its null members. The protocol's optional members are absent, not null.
  init(omittingNulls members: KeyValuePairs<String, JSON>) {
    self = .object(members.compactMap { $1.isNull ? nil : Member($0, $1) })
  }
}

extension Bool: JSONEncodable {
  package var json: JSON { .bool(self) }
}

extension Int: JSONEncodable {
  package var json: JSON { .int(self) }
}

extension String: JSONEncodable {
  package var json: JSON { .string(self) }
}

extension Optional: JSONEncodable where Wrapped: JSONEncodable {
  package var json: JSON { self?.json ?? .null }
}

extension Array: JSONEncodable where Element: JSONEncodable {
  package var json: JSON { .array(map(\.json)) }
}

extension JSONEncodable where Self: RawRepresentable, RawValue: JSONEncodable {
  package var json: JSON { rawValue.json }
}
