import Platform

/// Patterns for paths below a folder, as in `.gitignore`, with `{a,b}` as well.
struct PathPatterns: Sendable {
  private struct Rule {
    /// A pattern for each part of the path; `**` stands for any number of parts.
    var parts: [String]
    var excludes: Bool
  }

  /// Braces multiply; past this many alternatives the rest stay literal.
  private static let alternativeLimit = 1024

  private let folder: String
  private var rules: [Rule] = []

  init(_ patterns: [String], in folder: String) {
    self.folder = folder
    for written in patterns {
      let excludes = written.hasPrefix("!")
      for pattern in Self.alternatives(of: String(written.dropFirst(excludes ? 1 : 0))) {
        let parts = pattern.split(separator: "/").map(String.init)
        let isAnchored = pattern.hasPrefix("/") || parts.count > 1
        guard !parts.isEmpty else { continue }
        let below = Path.relative(pattern, to: folder)?.split(separator: "/").map(String.init)
        let start = below ?? (isAnchored ? [] : ["**"]) + parts.filter { $0 != "." }
        rules.append(Rule(parts: start, excludes: excludes))
      }
    }
  }

  var hasExceptions: Bool { rules.contains(where: \.excludes) }

  /// Whether the last rule that matches the path, or a folder above it, includes it.
  func contains(_ path: String) -> Bool {
    guard !rules.isEmpty, let relative = Path.relative(path, to: folder) else { return false }
    let names = relative.split(separator: "/").map(String.init)
    return rules.last { Self.matches($0.parts, names) }?.excludes == false
  }

  /// - Complexity: O(parts × names), whatever the pattern.
  private static func matches(_ parts: [String], _ names: [String]) -> Bool {
    // `reached[n]`: the parts so far can match the first n names.
    var reached = [true] + names.map { _ in false }
    for part in parts {
      guard let first = reached.firstIndex(of: true) else { return false }
      reached = reached.indices.map { count in
        part == "**"
          ? count >= first
          : count > 0 && reached[count - 1] && fnmatch(part, names[count - 1], 0) == 0
      }
    }
    return reached.contains(true)
  }

  private static func alternatives(of pattern: String) -> [String] {
    var (open, done): ([String], [String]) = ([pattern], [])
    while let next = open.popLast() {
      guard open.count + done.count < alternativeLimit, next.utf8.count < PATH_MAX,
        let end = next.firstIndex(of: "}"), let start = next[..<end].lastIndex(of: "{")
      else {
        done.append(next)
        continue
      }
      let choices = next[start..<end].dropFirst()
        .split(separator: ",", omittingEmptySubsequences: false)
      open += choices.map { String(next[..<start] + $0 + next[end...].dropFirst()) }
    }
    return done
  }
}
