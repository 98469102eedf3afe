import Configuration
import Platform
import Workspace

extension Workspace {
  /// Without the user's own settings and words, since what is committed must serve everyone.
  static func forWholeProject() -> Workspace {
    var user = UserFolders()
    user.configuration = nil
    return Workspace(user: user)
  }
}

extension Arguments {
  var languageCodes: [String]? { self[.language]?.split(separator: ",").map(\.trimmed) }
}
