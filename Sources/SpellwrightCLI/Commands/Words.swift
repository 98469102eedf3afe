import Configuration
import Lexicon
import Platform

extension Option {
  fileprivate static let project = Option(
    name: "project", summary: "Use the project's list in place of your own")
}

extension Command {
  static let words = Command(
    name: "words", operands: "list | add WORD... | remove WORD... | import FILE...",
    summary: "List, add and remove learned words, or import a Vim or Hunspell list",
    options: [.project]
  ) { (arguments) throws(Failure) in
    let workspace = arguments.makeWorkspace()
    let project = workspace.configuration(forFolder: Path.currentFolder).project
    let path =
      arguments.has(.project)
      ? try (project ?? Project(root: Path.currentFolder)).writableWordList()
      : try workspace.wordList(for: .user, file: nil)
    let operands = Array(arguments.operands.dropFirst())

    /// Tells how many entries `change` added or removed.
    func update(_ report: (String) -> String, _ change: (inout WordList) throws(Failure) -> Void)
      throws(Failure)
    {
      var count = 0
      try WordList.update(path) { (list) throws(Failure) in
        let before = Set(list.entries)
        try change(&list)
        count = max(
          Set(list.entries).subtracting(before).count, before.subtracting(list.entries).count)
      }
      Console.note(report(count.counting("word")))
    }

    switch (arguments.operands.first ?? "list", operands.isEmpty) {
    case ("list", true):
      let entries = FileStamp(path) == nil ? [] : try WordList(contentsOf: path).entries
      try Console.write(entries.map { $0.line.printable + "\n" }.joined())
    case ("add", false):
      let entries = operands.map {
        $0.hasPrefix("!")
          ? WordList.Entry(String($0.dropFirst()), isFlagged: true) : WordList.Entry($0)
      }
      try update({ "Added \($0) to \(path)" }, { (list) throws(Failure) in try list.add(entries) })
    case ("remove", false):
      try update(
        { "Removed \($0) from \(path)" },
        { $0.remove(WordSet(operands.map { String($0.trimmingPrefix("!")) })) })
    case ("import", false):
      var entries: [WordList.Entry] = []
      for source in operands {
        let (usable, unusable) = try WordList.importedEntries(from: source)
        entries += usable
        for line in unusable {
          Console.complain("warning: \(source): \"\(line)\" is not one word, and is left out")
        }
      }
      try update({ "Added \($0) to \(path)" }, { (list) throws(Failure) in try list.add(entries) })
    default:
      throw Failure(
        "say list, add WORD, remove WORD or import FILE. See `spellwright words --help`.")
    }
    return .clean
  }
}
