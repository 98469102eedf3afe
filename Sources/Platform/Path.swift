/// File paths as strings. They split by bytes, since `/` and an accent can be one `Character`.
package enum Path {
  private static let slash = UInt8(ascii: "/")

  package static var currentFolder: String { real(".") ?? "/" }

  package static func name(of path: String) -> String {
    guard let last = path.utf8.lastIndex(of: slash) else { return path }
    return String(decoding: path.utf8[last...].dropFirst(), as: UTF8.self)
  }

  /// Nil for the root. `path` is absolute.
  package static func parent(of path: String) -> String? {
    guard path != "/", let last = path.utf8.lastIndex(of: slash) else { return nil }
    return last == path.startIndex ? "/" : String(decoding: path.utf8[..<last], as: UTF8.self)
  }

  package static func join(_ folder: String, _ name: String) -> String {
    folder.utf8.last == slash ? folder + name : folder + "/" + name
  }

  /// Resolves `.` and `..`. A link is followed only before `..`, which leads up from its target.
  package static func absolute(_ path: String, from folder: String) -> String {
    var parts: [String] = []
    for part in (path.utf8.first == slash ? path : join(folder, path)).utf8.split(separator: slash)
    {
      switch String(decoding: part, as: UTF8.self) {
      case ".": break
      case "..":
        let here = "/" + parts.joined(separator: "/")
        if File.kind(at: here) == .link, let target = real(here) { parts = names(in: target) }
        _ = parts.popLast()
      case let name: parts.append(name)
      }
    }
    return "/" + parts.joined(separator: "/")
  }

  package static func names(in path: String) -> [String] {
    path.utf8.split(separator: slash).map { String(decoding: $0, as: UTF8.self) }
  }

  /// The path, then each folder above it.
  package static func lineage(of path: String) -> some Sequence<String> {
    sequence(first: path, next: parent)
  }

  /// Nil if `path` is not within `folder`; empty for the folder itself.
  package static func relative(_ path: String, to folder: String) -> String? {
    if ExactPath(path) == ExactPath(folder) { return "" }
    let prefix = join(folder, "").utf8
    guard path.utf8.starts(with: prefix) else { return nil }
    return String(decoding: path.utf8.dropFirst(prefix.count), as: UTF8.self)
  }

  /// The relative path from `folder` to `path`, by way of `..` if need be.
  package static func route(to path: String, from folder: String) -> String {
    relative(path, to: folder) ?? "../" + route(to: path, from: parent(of: folder) ?? "/")
  }

  /// With all links followed; nil if there is nothing at the end.
  package static func real(_ path: String) -> String? {
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// Absolute, with the links among its folders followed.
  package static func resolvingFolder(of path: String) -> String {
    let whole = absolute(path, from: currentFolder)
    return parent(of: whole).flatMap(real).map { join($0, name(of: whole)) } ?? whole
  }

  /// Where a write to the absolute `path` would land, even through a dangling link.
  package static func destination(of path: String) -> String {
    // The kernel gives up on a chain of links at the same length.
    var linksLeft = 40
    func follow(_ path: String) -> String {
      if let resolved = real(path) { return resolved }
      guard path.utf8.count < PATH_MAX, let folder = parent(of: path).map(follow) else {
        return path
      }
      let place = join(folder, name(of: path))
      var target = [UInt8](repeating: 0, count: Int(PATH_MAX))
      let length = readlink(place, &target, target.count)
      guard length > 0, linksLeft > 0 else { return place }
      linksLeft -= 1
      return follow(absolute(String(decoding: target[..<length], as: UTF8.self), from: folder))
    }
    return follow(path)
  }
}

/// A path as a key. `String` takes composed and decomposed accents for equal; a file system does not.
package struct ExactPath: Hashable, Comparable, Sendable {
  package let string: String

  package init(_ string: String) { self.string = string }

  package static func == (left: ExactPath, right: ExactPath) -> Bool {
    left.string.utf8.count == right.string.utf8.count && strcmp(left.string, right.string) == 0
  }

  package static func < (left: ExactPath, right: ExactPath) -> Bool {
    strcmp(left.string, right.string) < 0
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(string) }
}
