import Platform

extension Command {
  static let completions = Command(
    name: "completions", operands: "bash | zsh | fish",
    summary: "Print a shell's completion script"
  ) { (arguments) throws(Failure) in
    switch arguments.operands {
    case ["bash"]: try Console.write(CompletionScript.bash)
    case ["zsh"]: try Console.write(CompletionScript.zsh)
    case ["fish"]: try Console.write(CompletionScript.fish)
    default: throw Failure("say bash, zsh or fish. See `spellwright completions --help`.")
    }
    return .clean
  }

  /// The words to be typed as they are, which `operands` writes in lower case.
  fileprivate var verbs: String {
    operands.split(separator: " ").filter { $0.allSatisfy(\.isLowercase) }.joined(separator: " ")
  }

  fileprivate var allOptions: [Option] { options + [.help] }
}

/// Made from the same descriptions as the help. Whatever else is typed completes as a file.
private enum CompletionScript {
  private static var commands: [Command] { Spellwright.commands }

  static var bash: String {
    let cases = commands.map { command in
      let options = command.allOptions.map { "--" + $0.name }.joined(separator: " ")
      return "    \(command.name)) options=\(quoted(options)) verbs=\(quoted(command.verbs)) ;;\n"
    }
    return """
      _spellwright() {
        local current=${COMP_WORDS[COMP_CWORD]} options='' verbs='' choices=''
        case ${COMP_WORDS[1]} in
      \(cases.joined())  esac
        if ((COMP_CWORD == 1)); then
          choices='\(commands.map(\.name).joined(separator: " ")) --help --version'
        elif [[ $current == --* ]]; then
          choices=$options
        elif ((COMP_CWORD == 2)); then
          choices=$verbs
        fi
        mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
      }
      complete -o default -F _spellwright spellwright

      """
  }

  static var zsh: String {
    let cases = commands.map { command in
      let options = command.allOptions.map { option in
        let summary = option.summary.map { "[]:".contains($0) ? "\\\($0)" : "\($0)" }.joined()
        return "--\(option.name)[\(summary)]" + (option.value.map { ":\($0):_files" } ?? "")
      }
      let verbs = command.verbs.isEmpty ? [] : ["1:action:(\(command.verbs))"]
      let specifications = (options + verbs + ["*:file:_files"]).map(quoted)
      return "  \(command.name)) _arguments \(specifications.joined(separator: " ")) ;;\n"
    }
    return """
      #compdef spellwright
      if ((CURRENT == 2)); then
        local -a subcommands=(\(commands.map { quoted("\($0.name):\($0.summary)") }.joined(separator: " ")))
        _describe command subcommands
        return
      fi
      shift words
      ((CURRENT--))
      case $words[1] in
      \(cases.joined())esac

      """
  }

  static var fish: String {
    commands.flatMap { command in
      let inside = "-n '__fish_seen_subcommand_from \(command.name)'"
      let options = command.allOptions.map {
        "\(inside) -l \($0.name)\($0.value == nil ? "" : " -r") -d \(quoted($0.summary))"
      }
      let verbs = command.verbs.isEmpty ? [] : ["\(inside) -a \(quoted(command.verbs))"]
      return ["-f -n __fish_use_subcommand -a \(command.name) -d \(quoted(command.summary))"]
        + options + verbs
    }.map { "complete -c spellwright \($0)\n" }.joined()
  }

  /// One word, to all three shells.
  private static func quoted(_ text: String) -> String {
    "'" + text.map { $0 == "'" ? "'\\''" : String($0) }.joined() + "'"
  }
}
