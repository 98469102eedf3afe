import Configuration
import Lexicon
import Platform
import Workspace

extension Command {
  /// Its options are ispell's, so `Ispell.run` parses them.
  static let ispell = Command(
    name: "ispell", operands: "-a | -l | -v | FILE... [-d DICTIONARY] [-p WORD-LIST]",
    summary: "Stand in for ispell, as Emacs and mutt use it; `\(Ispell.programName)` does the same"
  ) { (arguments) throws(Failure) in try Ispell.run(arguments.operands) }
}

enum Ispell {
  static let programName = "spellwright-ispell"
  /// Emacs sends UTF-8 and whole words only to the checkers that it knows by this line.
  private static let banner =
    "@(#) International Ispell Version 3.2.06 (but really Hunspell 1.7.0) in Spellwright \(productVersion)\n"

  static func run(_ words: [String]) throws(Failure) -> ExitCode {
    let options = try IspellOptions(words)
    switch options.action {
    case _ where options.wantsHelp: try Console.write(Command.ispell.help)
    case .version: try Console.write(banner)
    case .showDictionaries: try showDictionaries()
    case .pipe, .list: try converse(options)
    case .review:
      guard !options.files.isEmpty else {
        throw Failure("give -a, -l or a file. See `spellwright ispell --help`.")
      }
      let languages =
        options.languages.isEmpty ? [] : ["--language", options.languages.joined(separator: ",")]
      return try Command.review.run(Arguments(languages + ["--"] + options.files, for: .review))
    }
    return .clean
  }

  private static func converse(_ options: IspellOptions) throws(Failure) {
    var session = try IspellSession(options)
    if options.action == .pipe { try Console.write(banner) }
    let isLineEnd = { (byte: UInt8) in byte == 0x0a }
    try Descriptor.standardInput.forEachBatch(separatedBy: isLineEnd) { (lines) throws(Failure) in
      try session.refresh()
      var output: [UInt8] = []
      for line in lines.split(separator: 0x0a, omittingEmptySubsequences: false) {
        session.answer(line, into: &output)
      }
      try Console.write(output)
    }
  }

  /// As `hunspell -D` does. Emacs reads the affix file of the "loaded" dictionary, and then asks for
  /// that one by name. So an affix file is written that stands for the languages of the settings.
  private static func showDictionaries() throws(Failure) {
    let user = UserFolders()
    guard let cache = user.cache else { throw Failure("set HOME or XDG_CACHE_HOME") }
    let standIn = Path.join(cache, IspellOptions.defaultDictionary)
    try File.rewrite(standIn + ".aff", limit: 1 << 10) { _ in
      Array("SET UTF-8\nWORDCHARS '’0123456789\n".utf8)
    }
    let folders = Workspace(user: user).configuration(forFolder: Path.currentFolder).dictionaryPaths
    let lines =
      ["AVAILABLE DICTIONARIES:", standIn] + DictionaryFiles.all(in: folders).map(\.basePath)
      + ["LOADED DICTIONARY:", standIn + ".aff"]
    try Console.write(lines.map { $0.printable + "\n" }.joined())
  }
}
