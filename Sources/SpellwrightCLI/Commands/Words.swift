import Checking
import Configuration
import Lexicon
import Platform
import TextModel
import Workspace

extension Option {
  fileprivate static let project = Option(
    name: "project", summary: "Use the project's list in place of your own")
}

extension Command {
  static let words = Command(
    name: "words", operands: "list | add WORD... | remove WORD... | import FILE... | prune",
    summary: "List, add, remove and import learned words, or drop the project's unused ones",
    options: [.project]
  ) { (arguments) throws(Failure) in
    let workspace = arguments.makeWorkspace()
    let project = workspace.configuration(forFolder: Path.currentFolder).project
    let path =
      arguments.has(.project) || arguments.operands.first == "prune"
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
    case ("prune", true):
      let entries = FileStamp(path) == nil ? [] : try WordList(contentsOf: path).entries
      let words = try wordsInUse(below: project?.root ?? ".", workspace: workspace)
      // A flagged word is listed so that it stays unused.
      let unused = entries.filter { !$0.isFlagged && !words.mayUse($0.word) }.map(\.word)
      try Console.write(unused.map { $0.printable + "\n" }.joined())
      try update({ "Removed \($0) from \(path)" }, { $0.remove(WordSet(unused)) })
    default:
      throw Failure(
        "say list, add WORD, remove WORD, import FILE or prune. See `spellwright words --help`.")
    }
    return .clean
  }
}

/// In the files' texts and names. A file that cannot be read may hold any word, so that is an error.
private func wordsInUse(below root: String, workspace: Workspace) throws(Failure) -> RunWords {
  let walk = FileWalk([root], workspace: workspace)
  let state = Locked((words: RunWords(), summary: RunSummary(walk: walk)))
  let isUnread = Locked(walk.skipped.contains { $0.reason.isFailure })
  var options = CheckOptions(reportsHints: false)
  options.makesGuesses = false
  workspace.check(walk.files, options: options) { [options] file, outcome in
    let names = workspace.checkNames(of: file, options: options).map(\.document)
    state.withLock { state in
      if case .checked(let document) = outcome { state.words.add(document) }
      for name in names { state.words.add(name) }
      state.summary.add(outcome.problems(of: file))
    }
    if case .skipped(let reason, _) = outcome, reason.isFailure {
      isUnread.withLock { $0 = true }
    }
  } deliver: {
    true
  }
  let (words, summary) = state.withLock { $0 }
  guard !summary.hasErrors, !isUnread.withLock({ $0 }) else {
    throw Failure("not all files could be read, so the list is left as it is")
  }
  return words
}
