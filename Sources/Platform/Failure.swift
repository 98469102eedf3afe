#if canImport(Glibc)
  @_exported @preconcurrency import Glibc
#else
  @_exported import Darwin
#endif

/// An error whose description is ready to show to a user.
package struct Failure: Error, Hashable, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }

  /// The last system call's error, about `subject`.
  package static func system(_ subject: String) -> Failure {
    let cause = String(cString: strerror(errno))
    return Failure("\(subject): \(cause)")
  }
}
