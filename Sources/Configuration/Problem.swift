import Platform

/// Something that the user should hear about, once.
package struct Problem: Hashable, Sendable {
  package var message: String
  /// An error leaves results incomplete; a warning does not.
  package var isError: Bool

  package init(_ message: String, isError: Bool = true) {
    self.message = message
    self.isError = isError
  }

  package init(_ failure: Failure) { self.init(failure.description) }
}
