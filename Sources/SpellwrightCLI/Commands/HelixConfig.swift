import Configuration
import JSONValue
import Platform
import Syntax

extension Option {
  fileprivate static let write = Option(
    name: "write", summary: "Create Helix's languages.toml with it, if you have none")
}

extension Command {
  static let helixConfig = Command(
    name: "helix-config",
    summary: "Print a languages.toml that adds Spellwright beside Helix's own servers",
    options: [.write]
  ) { (arguments) throws(Failure) in
    guard arguments.has(.write) else {
      try Console.write(try Helix().languagesFile)
      return .clean
    }
    guard let folder = UserFolders().configuration.flatMap(Path.parent) else {
      throw Failure("set HOME or XDG_CONFIG_HOME, to say where Helix's settings are")
    }
    let path = Path.join(folder, "helix/languages.toml")
    guard FileStamp(path) == nil else {
      throw Failure(
        "\(path) exists, and is left as it is. Add to it what `spellwright helix-config` prints.")
    }
    let text = try Helix().languagesFile
    try File.createFolder(Path.join(folder, "helix"))
    try File.replace(path, expecting: nil, with: Array(text.utf8))
    Console.note("Wrote \(path)")
    return .clean
  }
}

/// The installed Helix. It has no switch for all languages, and a language's list of servers
/// replaces the default one, so each list is read from `hx --health` and written out again.
private struct Helix {
  private static let server = "spellwright"

  /// Prose that Helix has no language for, with the files of each.
  private static let additions: [(name: String, type: String, files: String)] = [
    (
      "plain", FileType.plainText.name,
      #""txt", "text", { glob = "README" }, { glob = "CHANGES" }, { glob = "NEWS" }"#
    ),
    ("asciidoc", "asciidoc", #""adoc", "asciidoc""#),
    ("roff", "roff", #""1", "2", "3", "4", "5", "6", "7", "8", "man""#),
    ("texinfo", "texinfo", #""texi", "texinfo""#), ("sweave", "sweave", #""Rnw", "rnw""#),
    ("subtitles", "subtitles", #""srt", "vtt""#), ("docc", "docc", #""tutorial""#),
    ("apple-strings", "apple-strings", #""strings""#), ("xcstrings", "xcstrings", #""xcstrings""#),
    ("liquid", "liquid", #""liquid""#), ("handlebars", "handlebars", #""mustache""#),
    ("razor", "razor", #""razor""#), ("stringsdict", "stringsdict", #""stringsdict""#),
    ("vimscript", "vim", #""vim""#), ("batch", "bat", #""bat", "cmd""#),
    ("hlsl", "hlsl", #""hlsl", "metal", "gdshader""#),
  ]

  private let program: String
  private let version: String

  init() throws(Failure) {
    // Some systems name it `helix`, since `hx` is a hex editor there.
    for program in ["hx", "helix"] {
      guard let version = try? Self.output(of: [program, "--version"]).trimmed,
        version.hasPrefix("helix ")
      else { continue }
      self.program = program
      self.version = version.split(separator: " ").prefix(2).joined(separator: " ")
      return
    }
    throw Failure("Helix is not on PATH, as `hx` or as `helix`")
  }

  var languagesFile: String {
    get throws(Failure) {
      // A project's own .helix folder must not find its way into the user's settings.
      guard chdir("/") == 0 else { throw .system("/") }
      var entries: [String] = []
      for name in FileType.all.flatMap(\.languageIDs)
      where !Self.additions.contains(where: { $0.name == name }) {
        if let servers = try servers(of: name) {
          entries.append(Self.entry(name, servers: servers))
        }
      }
      for (name, type, files) in Self.additions {
        let definition =
          "scope = \"text.\(name)\"\nlanguage-id = \"\(type)\"\nfile-types = [\(files)]\n"
        entries.append(Self.entry(name, servers: try servers(of: name) ?? []) + definition)
      }
      return """
        # Made by `spellwright helix-config` for \(version.printable).

        [language-server.\(Self.server)]
        command = "spellwright"
        args = ["lsp"]
        # config = { languages = ["en_US"], autocorrect = true }

        \(entries.joined(separator: "\n"))
        """
    }
  }

  /// Ours comes last, so that Helix asks the language's own server first. JSON's strings are TOML's.
  private static func entry(_ name: String, servers: [String]) -> String {
    let names = (servers.filter { $0 != server } + [server]).map { JSON.string($0).description }
    return
      "[[language]]\nname = \"\(name)\"\nlanguage-servers = [\(names.joined(separator: ", "))]\n"
  }

  /// Nil if Helix has no such language.
  private func servers(of language: String) throws(Failure) -> [String]? {
    let lines = try Self.output(of: [program, "--health", language]).split(separator: "\n")
    guard let heading = lines.firstIndex(where: { $0.hasPrefix("Configured language server") })
    else { return nil }
    // A row reads "  ✓ name: path".
    return try lines[(heading + 1)...].prefix { $0.hasPrefix("  ") }.map { (row) throws(Failure) in
      let name = row.split(separator: " ").dropFirst().first ?? ""
      guard name.hasSuffix(":") else {
        throw Failure("\(version) does not name its servers as Helix 25.07 does: \(row)")
      }
      return String(name.dropLast())
    }
  }

  private static func output(of command: [String]) throws(Failure) -> String {
    let outcome = try Subprocess(command).finish(within: .seconds(30))
    guard outcome.status == 0, outcome.errors.trimmed.isEmpty else {
      throw Failure("`\(command.joined(separator: " "))` failed: \(outcome.errors.trimmed)")
    }
    // Colors are ESC [ ... m, even in a pipe.
    let pieces = outcome.output.split(separator: "\u{1b}", omittingEmptySubsequences: false)
    return String(pieces[0] + pieces.dropFirst().flatMap { $0.drop { $0 != "m" }.dropFirst() })
  }
}
