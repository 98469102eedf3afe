import Platform

/// Where one user's settings, words and caches lie. Each is nil where the user has no such folder.
package struct UserFolders: Sendable {
  package var home: String?
  package var configuration: String?
  package var cache: String?

  package init(environment: [String: String] = Subprocess.environment) {
    let base = BaseFolders(environment: environment)
    home = base.home
    configuration = base.configuration.map { Path.absolute("spellwright", from: $0) }
    cache = base.cache.map { Path.absolute("spellwright", from: $0) }
  }

  package var settingsFile: String? { configuration.map { Path.join($0, "config.json") } }
  package var wordList: String? { configuration.map { Path.join($0, "words.txt") } }
}
