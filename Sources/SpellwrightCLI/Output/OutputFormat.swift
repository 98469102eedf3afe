import Configuration
import JSONValue
import Platform
import TextModel
import Workspace

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

/// How findings are printed: an opening, the entries with a separator between them, and a closing.
enum OutputFormat: String, CaseIterable {
  case text, json, sarif, github

  private static let showsSource = Descriptor.standardOutput.isTerminal

  private static let githubWorkspace = Subprocess.environment["GITHUB_WORKSPACE"].flatMap(Path.real)

  var opening: String {
    switch self {
    case .text, .github: return ""
    case .json: return "["
    case .sarif:
      let rules: [JSON] = FindingCode.allCases.map { ["id": .string($0.rawValue)] }
      let tool: JSON = [
        "driver": [
          "name": "Spellwright", "version": .string(productVersion), "rules": .array(rules),
        ]
      ]
      return
        #"{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"#
        + #""tool":\#(tool),"columnKind":"unicodeCodePoints","results":["#
    }
  }

  var separator: String { self == .json || self == .sarif ? "," : "" }

  var closing: String {
    switch self {
    case .text, .github: ""
    case .json: "\n]\n"
    case .sarif: "\n]}]}\n"
    }
  }

  func entries(for findings: [LocatedFinding], in text: LinedText, path: String) -> String {
    findings.map { found in
      switch self {
      case .text:
        Self.line(for: found, path: path)
          + (Self.showsSource ? Self.source(of: found, in: text) : "")
      case .json: "\n\(Self.json(for: found, path: path))"
      case .sarif: "\n\(Self.sarifResult(for: found, path: path))"
      case .github: Self.workflowCommand(for: found, path: path)
      }
    }.joined(separator: separator)
  }

  static func line(for found: LocatedFinding, path: String) -> String {
    // A CI runner would take a line that starts with two colons for a command.
    let name = path.trimmed.hasPrefix("::") ? "./" + path : path
    let place = Console.styled(
      "\(name.printable):\(found.start.line):\(found.start.column):", .bold)
    let guesses =
      found.guesses.isEmpty
      ? "" : " -> " + Console.styled(found.guesses.joined(separator: ", ").printable, .green)
    return
      "\(place) \(Console.styled(found.finding.code.rawValue, .yellow)): \(found.finding.word.prefix(100).printable)\(guesses)"
      + (found.place.map { " (\($0))" } ?? "") + "\n"
  }

  private static func source(of found: LocatedFinding, in text: LinedText) -> String {
    Excerpt.lines(showing: found.finding.range, in: text).map { "    \($0)\n" }.joined()
  }

  private static func json(for found: LocatedFinding, path: String) -> JSON {
    var entry: JSON = [
      "path": .string(path), "line": .int(found.start.line), "column": .int(found.start.column),
      "endLine": .int(found.end.line), "endColumn": .int(found.end.column),
      "code": .string(found.finding.code.rawValue), "severity": .string(found.severity.rawValue),
      "word": .string(found.finding.word), "guesses": JSON(found.guesses),
      "message": .string(found.message),
    ]
    if let cell = found.cell { entry["cell"] = .int(cell) }
    if found.isInName { entry["inName"] = true }
    return entry
  }

  private static func sarifResult(for found: LocatedFinding, path: String) -> JSON {
    let region: JSON = [
      "startLine": .int(found.start.line), "startColumn": .int(found.start.column),
      "endLine": .int(found.end.line), "endColumn": .int(found.end.column),
    ]
    var uri = URLComponents()
    (uri.scheme, uri.host) = path.hasPrefix("/") ? ("file", "") : (nil, nil)
    uri.path = path
    return [
      "ruleId": .string(found.finding.code.rawValue),
      "level": found.severity == .error ? "error" : found.severity == .hint ? "note" : "warning",
      "message": ["text": .string(found.message)],
      "locations": [
        ["physicalLocation": ["artifactLocation": ["uri": JSON(uri.string)], "region": region]]
      ],
    ]
  }

  private static func workflowCommand(for found: LocatedFinding, path: String) -> String {
    func escaped(_ text: String, _ special: String) -> String {
      text.unicodeScalars.map { scalar in
        guard special.unicodeScalars.contains(scalar) else { return String(scalar).printable }
        return (scalar.value < 16 ? "%0" : "%") + String(scalar.value, radix: 16, uppercase: true)
      }.joined()
    }
    let level = found.severity == .error ? "error" : found.severity == .hint ? "notice" : "warning"
    let columns =
      found.start.line == found.end.line
      ? ",col=\(found.start.column),endColumn=\(found.end.column - 1)" : ""
    // The runner finds a file from the checkout's root, whatever the step's folder.
    let file =
      githubWorkspace.flatMap { Path.relative(Path.resolvingFolder(of: path), to: $0) } ?? path
    // It keeps ten annotations, and its log has only the messages, so each names its place.
    let message = "\(file):\(found.start.line):\(found.start.column): \(found.message)"
    return
      "::\(level) file=\(escaped(file, "%\r\n:,")),line=\(found.start.line),endLine=\(found.end.line)\(columns),"
      + "title=\(found.finding.code.rawValue)::\(escaped(message, "%\r\n"))\n"
  }
}
