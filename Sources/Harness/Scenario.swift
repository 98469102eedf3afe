import JSONValue
import LanguageServerProtocol
import Platform
import TextModel

/// A readable script of what a user does and should see. `docs/testing.md` lists the steps.
package struct Scenario {
  private struct Step {
    var line: Int
    var verb: String
    var argument: String
    /// The lines below it that start with `|`.
    var block: [Substring] = []

    var text: String { block.joined(separator: "\n") }
  }

  private let name: String
  private var steps: [Step] = []

  package init(_ source: String, name: String) throws(Failure) {
    self.name = name
    let lines = source.drop { $0 == "\u{feff}" }.split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    for (index, written) in lines.enumerated() {
      let line = written.drop(while: \.isWhitespace)
      if line.hasPrefix("|") {
        guard !steps.isEmpty else {
          throw Failure("\(name):\(index + 1): text with no step above it")
        }
        steps[steps.count - 1].block.append(line.dropFirst(line.hasPrefix("| ") ? 2 : 1))
      } else if !line.isEmpty && !line.hasPrefix("#") {
        let verb = line.prefix { !$0.isWhitespace }
        steps.append(
          Step(line: index + 1, verb: String(verb), argument: line[verb.endIndex...].trimmed))
      }
    }
  }

  /// Replays it in `folder`, which should be empty and becomes the home and the project.
  package func run(
    server command: [String], in folder: String,
    environment: [String: String] = Subprocess.environment,
    print: (String) -> Void = { _ in }
  ) throws(Failure) {
    var environment = environment
    environment["XDG_CONFIG_HOME"] = Path.join(folder, "config")
    let root = Path.join(folder, "project")
    try File.createFolder(root)
    func start(_ settings: JSON) throws(Failure) -> Client {
      let client = try Client(command: command, root: root, environment: environment)
      try client.initialize(settings: settings)
      return client
    }
    var client = try start(.null)
    var uri: DocumentURI?
    for step in steps {
      do throws(Failure) {
        if step.verb == "restart" {
          _ = try client.shutDown()
          client = try start(client.settings)
        } else {
          try perform(step, with: client, document: &uri, print: print)
        }
      } catch {
        throw Failure("\(name):\(step.line): \(step.verb): \(error)")
      }
    }
    let status = try client.shutDown()
    guard status == 0 else { throw Failure("\(name): the server exited with \(status)") }
  }

  private func perform(
    _ step: Step, with client: Client, document: inout DocumentURI?, print: (String) -> Void
  ) throws(Failure) {
    switch step.verb {
    case "settings":
      client.settings = try Self.json(step.argument)
      client.notify("workspace/didChangeConfiguration", ["settings": client.settings])
    case "write":
      let path = Path.absolute(step.argument, from: client.root)
      guard Path.relative(path, to: Path.parent(of: client.root) ?? client.root) != nil else {
        throw Failure("the path leaves the scenario's folder")
      }
      try File.rewrite(path, limit: .max) { _ in Array((step.text + "\n").utf8) }
    case "open":
      let words = step.argument.split(separator: " ").map(String.init)
      document = client.open(
        words.first ?? "", languageID: words.dropFirst().first ?? "", text: step.text)
    default:
      guard let document else { throw Failure("no document is open, or there is no such step") }
      try perform(step, in: document, with: client, print: print)
    }
  }

  private func perform(
    _ step: Step, in uri: DocumentURI, with client: Client, print: (String) -> Void
  ) throws(Failure) {
    func string() throws(Failure) -> String {
      guard let string = try Self.json(step.argument).string else {
        throw Failure("it takes a \"quoted\" text")
      }
      return string
    }
    switch step.verb {
    case "at": client.moveCursor(to: try client.range(of: string(), in: uri).lowerBound, in: uri)
    case "after": client.moveCursor(to: try client.range(of: string(), in: uri).upperBound, in: uri)
    case "type": try client.type(string(), in: uri)
    case "backspace": for _ in 0..<max(Int(step.argument) ?? 1, 0) { client.backspace(in: uri) }
    case "save": client.save(uri)
    case "close": client.close(uri)
    case "apply":
      try client.applyAction(step.argument, in: uri)
      print("Applied: \(step.argument.printable)\n")
    case "command":
      let name = step.argument.prefix { $0 != " " }
      var argument = try Self.json(
        step.argument == name ? "{}" : String(step.argument[name.endIndex...]))
      argument["uri"] = uri.json
      try client.execute(String(name), argument)
    case "expect":
      let actual = try client.markedText(of: uri, expecting: step.text)
      guard actual == step.text else {
        throw Failure("the text differs\n" + Self.difference(from: step.text, to: actual))
      }
    case "show": print(try Self.description(of: uri, in: client))
    default: throw Failure("there is no such step")
    }
  }

  private static func json(_ source: String) throws(Failure) -> JSON {
    do { return try JSON(parsing: source) } catch { throw Failure("not JSON: \(error)") }
  }

  private static func description(of uri: DocumentURI, in client: Client) throws(Failure) -> String
  {
    var lines = try client.markedText(of: uri).split(
      separator: "\n", omittingEmptySubsequences: false
    ).map { "  | \($0)" }
    for diagnostic in try client.diagnostics(of: uri) {
      let start = diagnostic["range"]["start"].position ?? TextPosition(line: 0, column: 0)
      lines.append("  \(start.line + 1):\(start.column + 1) \(diagnostic["message"].string ?? "")")
      let actions = try client.actions(
        in: uri, at: client.offsets(of: diagnostic["range"], in: uri))
      lines += actions.map {
        "      \($0["isPreferred"] == true ? "*" : "-") \($0["title"].string ?? "")"
      }
    }
    return ([uri.lastComponent ?? uri.string] + lines).map { $0.printable + "\n" }.joined()
  }

  /// Each line, with `-` if it is only expected and `+` if it is only there.
  private static func difference(from expected: String, to actual: String) -> String {
    let (old, new) = (
      expected.split(separator: "\n", omittingEmptySubsequences: false),
      actual.split(separator: "\n", omittingEmptySubsequences: false)
    )
    var (removed, inserted): (Set<Int>, Set<Int>) = ([], [])
    for change in new.difference(from: old) {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): inserted.insert(offset)
      }
    }
    var (rows, oldIndex, newIndex): ([String], Int, Int) = ([], 0, 0)
    while oldIndex < old.count || newIndex < new.count {
      let sign = removed.contains(oldIndex) ? "-" : inserted.contains(newIndex) ? "+" : " "
      rows.append("\(sign) \((sign == "-" ? old[oldIndex] : new[newIndex]).printable)")
      if sign != "+" { oldIndex += 1 }
      if sign != "-" { newIndex += 1 }
    }
    return rows.joined(separator: "\n")
  }
}
