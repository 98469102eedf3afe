import Platform
import Syntax

/// Patterns for paths below a folder, as in `.gitignore`, with `{a,b}` as well. One that starts with
/// `re:` is a regular expression, which is searched for in the path from the folder.
package struct PathPatterns: Sendable {
  private struct Rule {
    /// A pattern for each part of the path; `**` stands for any number of parts.
    var parts: [String]
    var excludes: Bool
    /// It ends in a slash, so a plain file of that name does not match.
    var isForFolders: Bool
    var group: Int
    /// In place of `parts`.
    var expression: Pattern?
  }

  /// The start or the end of one of a path's names. An empty one says nothing.
  private struct Clue: Hashable {
    var text: String
    var isEnding = false
  }

  /// Braces multiply; past this many alternatives the rest stay literal.
  private static let alternativeLimit = 1024

  static let regexPrefix = "re:"

  private let folder: String
  /// Of the regular expressions that are not valid.
  package private(set) var failures: [Failure] = []
  private var rules: [Rule] = []

  /// Indices into `rules`, by something that a matching path must have. So a long list of patterns
  /// is not tried in full on each path.
  private var rulesByClue: [Clue: [Int]] = [:]
  private var clueLengths: Set<Int> = []
  package private(set) var hasExceptions = false

  package init(_ patterns: [String], in folder: String) {
    self.init(groups: [patterns], in: folder)
  }

  /// Several lists, each with exceptions of its own.
  package init(groups: [[String]], in folder: String) {
    self.folder = folder
    for (group, patterns) in groups.enumerated() { add(patterns, as: group) }
  }

  private mutating func add(_ patterns: [String], as group: Int) {
    for written in patterns {
      if written.hasPrefix(Self.regexPrefix) {
        addExpression(String(written.dropFirst(Self.regexPrefix.count)), to: group)
        continue
      }
      let excludes = written.hasPrefix("!")
      for pattern in Self.alternatives(of: String(written.dropFirst(excludes ? 1 : 0))) {
        let parts = pattern.split(separator: "/").map(String.init)
        let isAnchored = pattern.hasPrefix("/") || parts.count > 1
        guard !parts.isEmpty else { continue }
        let below = Path.relative(pattern, to: folder)?.split(separator: "/").map(String.init)
        let start = below ?? (isAnchored ? [] : ["**"]) + parts.filter { $0 != "." }
        let clue = rarestClue(in: start)
        rulesByClue[clue, default: []].append(rules.count)
        clueLengths.insert(clue.text.count)
        rules.append(
          Rule(parts: start, excludes: excludes, isForFolders: pattern.hasSuffix("/"), group: group)
        )
        hasExceptions = hasExceptions || excludes
      }
    }
  }

  private mutating func addExpression(_ source: String, to group: Int) {
    do {
      let expression = try Pattern(source, flags: "")
      rulesByClue[Clue(text: ""), default: []].append(rules.count)
      rules.append(
        Rule(parts: [], excludes: false, isForFolders: false, group: group, expression: expression))
    } catch {
      failures.append(error)
    }
  }

  /// The pattern that matches only this path.
  package static func literal(_ path: String) -> String {
    path.map { "*?[\\".contains($0) ? "\\\($0)" : "{}".contains($0) ? "?" : "\($0)" }.joined()
  }

  /// For a type by another tool's name, which is a language's or else an extension.
  static func ofFileType(_ name: String) -> [String] {
    let extensions = FileType(languageID: name)?.extensions ?? []
    let isLanguage = FileType(languageID: name)?.name == name || !extensions.contains("." + name)
    return name == "*"
      ? ["*"] : isLanguage && !extensions.isEmpty ? extensions.map { "*" + $0 } : ["*." + name]
  }

  private func rarestClue(in parts: [String]) -> Clue {
    func isLiteral(_ character: Character) -> Bool { !"*?[]\\".contains(character) }
    let clues = parts.flatMap { part in
      [
        Clue(text: String(part.prefix(while: isLiteral))),
        Clue(text: String(part.reversed().prefix(while: isLiteral).reversed()), isEnding: true),
      ]
    }
    return clues.filter { !$0.text.isEmpty }
      .min { rulesByClue[$0]?.count ?? 0 < rulesByClue[$1]?.count ?? 0 } ?? Clue(text: "")
  }

  package func contains(_ path: String, isFolder: Bool = false) -> Bool {
    names(in: path).map { !groups(containing: $0, isFolder: isFolder).isEmpty } ?? false
  }

  var isEmpty: Bool { rules.isEmpty }

  func groups(containing path: String) -> [Int] {
    names(in: path).map { groups(containing: $0, isFolder: false) } ?? []
  }

  /// Only a wildcard matches a file with no name.
  func groups(containingFilesIn folder: String) -> [Int] {
    names(in: folder).map { groups(containing: $0 + [""], isFolder: false) } ?? []
  }

  /// Nil if no rule can match.
  private func names(in path: String) -> [String]? {
    rules.isEmpty ? nil : Path.relative(path, to: folder).map(Path.names)
  }

  /// The groups whose last rule that matches the path, or a folder above it, includes it.
  private func groups(containing names: [String], isFolder: Bool) -> [Int] {
    var isIncluded: [Int: Bool] = [:]
    var likely = Set(rulesByClue[Clue(text: "")] ?? [])
    for name in names {
      for length in clueLengths where length > 0 && length <= name.utf8.count {
        likely.formUnion(rulesByClue[Clue(text: String(name.prefix(length)))] ?? [])
        likely.formUnion(rulesByClue[Clue(text: String(name.suffix(length)), isEnding: true)] ?? [])
      }
    }
    for index in likely.sorted(by: >) {
      let rule = rules[index]
      let seen = rule.isForFolders && !isFolder ? Array(names.dropLast()) : names
      guard isIncluded[rule.group] == nil else { continue }
      if rule.expression.map({ !isFolder && $0.occurs(in: names.joined(separator: "/")) })
        ?? Self.matches(rule.parts, seen)
      {
        isIncluded[rule.group] = !rule.excludes
      }
    }
    return isIncluded.filter(\.value).keys.sorted()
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
