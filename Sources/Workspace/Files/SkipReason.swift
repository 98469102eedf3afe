/// Why a file is not checked, as the summary words it.
package enum SkipReason: String, CaseIterable, Sendable {
  case gitIgnored = "ignored by git"
  case ignorePaths = "in ignorePaths"
  case excluded = "excluded"
  case binary, minified, generated
  case lockFile = "lock file"
  case spellingFile = "spelling settings or word list"
  case notPlain = "link or special file"
  case oddName = "name not in UTF-8"
  case tooLarge = "too large"
  case unreadable
  case noDictionary = "without a dictionary"

  /// Whether another machine might check the file.
  package var isFailure: Bool { self == .unreadable || self == .noDictionary }
}
