import JSONValue

/// A required parameter whose error is thrown only when it is read. A feature that is turned off
/// never reads it, and so gives its empty reply whatever the client sent.
package struct Deferred<Value: Sendable>: Sendable {
  private let result: Result<Value, ResponseError>

  init(_ decode: () throws(ResponseError) -> Value) { result = Result(catching: decode) }

  init(_ key: String, in params: JSON, _ view: (JSON) -> Value?) {
    self.init { () throws(ResponseError) in try params.require(key, view) }
  }

  package func get() throws(ResponseError) -> Value { try result.get() }
}
