import Platform

/// Where one user's settings, words and caches lie. Each is nil where the user has no such folder.
package struct UserFolders: Sendable {
  package var home: String?
  package var configuration: String?
  package var cache: String?
  /// Whether their locale is of a nation that spells as Britain does.
  var prefersBritish: Bool

  package init(environment: [String: String] = Subprocess.environment) {
    let base = BaseFolders(environment: environment)
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap { environment[$0] }.first {
      !$0.isEmpty
    }
    prefersBritish = ["GB", "IE", "AU", "NZ", "ZA", "IN", "SG", "HK", "NG", "CA"].contains {
      locale?.hasPrefix("en_" + $0) == true
    }
    home = base.home
    configuration = base.configuration.map { Path.absolute("spellwright", from: $0) }
    cache = base.cache.map { Path.absolute("spellwright", from: $0) }
  }

  package var settingsFile: String? { configuration.map { Path.join($0, "config.json") } }
  package var wordList: String? { configuration.map { Path.join($0, "words.txt") } }
}
