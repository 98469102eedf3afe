// The `spellwright` program: a `Command` for each subcommand, over a `Workspace`.
//
// This module never knows how a check works.

import Lexicon
import Platform
import Workspace

/// One subcommand. Its help, and the parsing of its options, come from this description.
struct Command: Sendable {
  let name: String
  var operands = ""
  let summary: String
  var options: [Option] = []
  let run: @Sendable (Arguments) throws(Failure) -> ExitCode
}

enum ExitCode: Int32 { case clean, findings, error }

@main
enum Spellwright {
  static let commands: [Command] = [
    .lsp, .check, .review, .suggest, .words, .dictionaries, .initialize, .doctor, .helixConfig,
    .ispell, .schema, .completions, .manual,
  ]

  static func main() {
    do {
      // Without the clean-up of `exit`, which a dictionary still loading would run into.
      let isIspell = CommandLine.arguments.first.map(Path.name) == Ispell.programName
      _exit(try run((isIspell ? ["ispell"] : []) + CommandLine.arguments.dropFirst()).rawValue)
    } catch {
      Console.complain(error.description)
      _exit(ExitCode.error.rawValue)
    }
  }

  private static func run(_ words: [String]) throws(Failure) -> ExitCode {
    switch words.first {
    case nil:
      Descriptor.standardError.write(help)
      return .error
    case "--help", "-h", "help":
      try Console.write(commands.first { $0.name == words.dropFirst().first }?.help ?? help)
    case "--version", "-V": try Console.write("spellwright \(productVersion)\n")
    case HunspellProcess.argument where words.count == 3:
      HunspellProcess.serve(basePath: words[1], encoding: words[2])
    case Command.ispell.name: return try Ispell.run(Array(words.dropFirst()))
    case let name?:
      guard let command = commands.first(where: { $0.name == name }) else {
        let nearest = name.nearest(among: commands.map(\.name)) ?? ""
        throw Failure(
          "there is no command \"\(name)\"; did you mean \"\(nearest)\"? See `spellwright --help`.")
      }
      let arguments = try Arguments(Array(words.dropFirst()), for: command)
      guard arguments.has(.help) else { return try command.run(arguments) }
      try Console.write(command.help)
    }
    return .clean
  }

  private static var help: String {
    """
    Spellwright checks spelling in prose, comments and strings.

    Usage: spellwright COMMAND [OPTION...]

    \(Console.table(commands.map { ($0.name, $0.summary) }))
    `spellwright COMMAND --help` lists a command's options; `spellwright --version` prints the version.

    """
  }
}

extension Command {
  var help: String {
    let rows = (options + [.help]).map {
      ("--" + $0.name + ($0.value.map { " " + $0 } ?? ""), $0.summary)
    }
    return
      "Usage: \("spellwright \(name) [OPTION...] \(operands)".trimmed)\n\n\(summary).\n\n\(Console.table(rows))"
  }
}
