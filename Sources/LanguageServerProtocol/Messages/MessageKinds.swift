import JSONValue

// The four kinds of message, named after their sender.

package protocol ClientRequest: Sendable {
  associatedtype Reply: JSONEncodable
  static var method: String { get }
  init(params: JSON) throws(ResponseError)
}

package protocol ClientNotification: Sendable {
  static var method: String { get }
  init(params: JSON) throws(ResponseError)
}

package protocol ServerRequest: Sendable {
  associatedtype Reply
  static var method: String { get }
  var params: JSON { get }
  static func reply(from result: JSON) -> Reply
}

extension ServerRequest where Reply == Void {
  package static func reply(from result: JSON) {}
}

package protocol ServerNotification: Sendable {
  static var method: String { get }
  var params: JSON { get }
}
