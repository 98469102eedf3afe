/// A user's folders by the XDG Base Directory Specification. Each is nil where there is none.
package struct BaseFolders {
  package let home: String?
  package let configuration: String?
  package let cache: String?
  package let data: String?

  package init(environment: [String: String]) {
    // The specification says to ignore a relative path.
    func folder(_ name: String) -> String? {
      environment[name].flatMap { $0.hasPrefix("/") ? $0 : nil }
    }
    home = folder("HOME")
    configuration = folder("XDG_CONFIG_HOME") ?? home.map { Path.join($0, ".config") }
    cache = folder("XDG_CACHE_HOME") ?? home.map { Path.join($0, ".cache") }
    data = folder("XDG_DATA_HOME") ?? home.map { Path.join($0, ".local/share") }
  }
}
