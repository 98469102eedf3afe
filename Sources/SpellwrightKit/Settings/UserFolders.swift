import Platform

/// Where one user's settings, words and caches lie. Each is nil where the user has no such folder.
package struct UserFolders: Sendable {
  package var home: String?
  package var configuration: String?
  package var cache: String?

  package init(environment: [String: String] = Subprocess.environment) {
    // The XDG specification says to ignore a relative path.
    func folder(_ name: String) -> String? {
      environment[name].flatMap { $0.hasPrefix("/") ? $0 : nil }
    }
    let home = folder("HOME")
    func own(_ variable: String, _ usual: String) -> String? {
      (folder(variable) ?? home.map { Path.join($0, usual) }).map {
        Path.absolute("spellwright", from: $0)
      }
    }
    self.home = home
    configuration = own("XDG_CONFIG_HOME", ".config")
    cache = own("XDG_CACHE_HOME", ".cache")
  }

  package var settingsFile: String? { configuration.map { Path.join($0, "config.json") } }
  package var wordList: String? { configuration.map { Path.join($0, "words.txt") } }
}
