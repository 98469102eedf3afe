import Lexicon
import Platform
import Workspace

extension Option {
  fileprivate static let force = Option(
    name: "force", summary: "Replace a different dictionary of yours that has the same name")
}

extension Command {
  static let dictionaries = Command(
    name: "dictionaries", operands: "list | add CODE|FILE... | remove CODE...",
    summary: "List dictionaries, or add and remove your own: by language, .aff, .dic or .oxt",
    options: [.force]
  ) { (arguments) throws(Failure) in
    let operands = arguments.operands.dropFirst()

    /// One that fails does not stop the rest.
    func forEachOperand(_ act: (UserDictionaries, String) throws(Failure) -> Void) throws(Failure)
      -> ExitCode
    {
      let own = try UserDictionaries()
      var exitCode = ExitCode.clean
      for operand in operands {
        do throws(Failure) {
          try act(own, operand)
        } catch {
          Console.complain(error.description)
          exitCode = .error
        }
      }
      return exitCode
    }

    switch (arguments.operands.first ?? "list", operands.isEmpty) {
    case ("list", true):
      let configuration = arguments.makeWorkspace().configuration(forFolder: Path.currentFolder)
      try Console.write(listing(DictionaryFiles.all(in: configuration.dictionaryPaths)))
      return .clean
    case ("add", false):
      return try forEachOperand { (own, source) throws(Failure) in
        for (files, change) in try own.add(source, replaces: arguments.has(.force)) {
          switch change {
          case .added: Console.note("Added \(files.language) to \(own.folder)")
          case .replaced: Console.note("Replaced \(files.language) in \(own.folder)")
          case .none: Console.note("\(files.language) is in \(own.folder) already")
          }
        }
      }
    case ("remove", false):
      return try forEachOperand { (own, code) throws(Failure) in
        Console.note("Removed \(try own.remove(code).language) from \(own.folder)")
      }
    default:
      throw Failure(
        "say list, add CODE, add FILE or remove CODE. See `spellwright dictionaries --help`.")
    }
  }

  private static func listing(_ reachable: [DictionaryFiles]) -> String {
    let own = (try? UserDictionaries())?.all ?? []
    let rows =
      reachable.map { ($0, own.contains($0) ? " (yours)" : "") }
      + own.filter { !reachable.contains($0) }.map { ($0, " (yours, hidden by another)") }
    return Console.table(rows.map { ($0.language, "\($0.basePath).dic".printable + $1) })
  }
}
