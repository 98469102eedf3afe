import Platform

/// Something that the user should hear about, once.
package struct Problem: Hashable, Sendable {
  package var message: String
  /// An error leaves results incomplete; a warning does not.
  package var isError: Bool
  /// Whether a word that the user has excused may be reported because of it.
  package let losesExcuses: Bool

  package init(_ message: String, isError: Bool = true) {
    self.message = message
    (self.isError, losesExcuses) = (isError, isError)
  }

  /// What another tool's settings ask for, and we cannot do, must not fail a run.
  package init(unhonored message: String) {
    (self.message, isError, losesExcuses) = (message, false, true)
  }

  package init(_ failure: Failure) { self.init(failure.description) }
}
