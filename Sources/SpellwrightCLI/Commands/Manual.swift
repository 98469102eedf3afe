import Configuration
import Platform
import Workspace

extension Command {
  static let manual = Command(name: "manual", summary: "Print the man page") {
    (_) throws(Failure) in
    try Console.write(ManPage.text)
    return .clean
  }
}

/// Made from the same descriptions as the help.
private enum ManPage {
  private static let environment = [
    ("XDG_CONFIG_HOME", "Holds your settings and words; by default ~/.config"),
    ("XDG_CACHE_HOME", "Holds the cache, which may be deleted at any time; by default ~/.cache"),
    ("XDG_DATA_HOME", "Holds your own dictionaries, in hunspell; by default ~/.local/share"),
    ("DICPATH", "Folders with Hunspell dictionaries, parted by colons"),
    ("NO_COLOR", "Turns colors off"),
  ]

  private static let files = [
    ("~/.config/spellwright/config.json", "Your settings. `spellwright schema` lists the keys"),
    ("~/.config/spellwright/words.txt", "Your learned words, one to a line"),
    (Project.settingsName, "A project's settings, in its root"),
    (Project.wordListName, "A project's words, in its root"),
    (Project.baselineName, "A project's old findings, which no longer fail a check"),
  ]

  static var text: String {
    """
    .TH SPELLWRIGHT 1 "" "Spellwright \(productVersion)"
    .SH NAME
    spellwright \\- check spelling in prose, comments and strings
    .SH SYNOPSIS
    .B spellwright
    .I COMMAND
    .RI [ OPTION ...]
    .SH COMMANDS
    \(Spellwright.commands.map(section).joined())\
    .SH EXIT STATUS
    0 if all is well, 1 if there are findings, and 2 after an error.
    .SH ENVIRONMENT
    \(list(environment))\
    .SH FILES
    \(list(files))\
    .SH SEE ALSO
    .BR hunspell (5)

    """
  }

  private static func section(_ command: Command) -> String {
    let options = command.options.map {
      ("--" + $0.name + ($0.value.map { " " + $0 } ?? ""), $0.summary)
    }
    let usage = "\(command.name) \(command.operands)".trimmed
    return ".SS \"\(escaped(usage))\"\n\(escaped(command.summary)).\n" + list(options)
  }

  private static func list(_ rows: [(String, String)]) -> String {
    rows.map { ".TP\n.B \"\(escaped($0))\"\n\(escaped($1)).\n" }.joined()
  }

  /// `\&` keeps a leading dot from being taken for a request.
  private static func escaped(_ text: String) -> String {
    let escapes: [Character: String] = [
      "\\": "\\e", "-": "\\-", "\"": "\\(dq", "`": "\\(ga", "~": "\\(ti",
    ]
    return "\\&" + text.map { escapes[$0] ?? String($0) }.joined()
  }
}
