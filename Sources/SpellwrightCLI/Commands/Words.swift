import Checking
import Configuration
import Lexicon
import Platform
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
    let operands = Array(arguments.operands.dropFirst())
    let list = try ListEditor(arguments)
    switch (arguments.operands.first ?? "list", operands.isEmpty) {
    case ("list", true): try Console.write(list.entries.map { $0.line.printable + "\n" }.joined())
    case ("add", false):
      try list.add(
        operands.map {
          WordList.Entry(String($0.trimmingPrefix("!")), isFlagged: $0.hasPrefix("!"))
        })
    case ("remove", false): try list.remove(operands.map { String($0.trimmingPrefix("!")) })
    case ("import", false): try list.import(operands)
    case ("prune", true): try list.prune()
    default:
      throw Failure(
        "say list, add WORD, remove WORD, import FILE or prune. See `spellwright words --help`.")
    }
    return .clean
  }
}

/// Changes the user's or the project's word list, and tells what it did.
private struct ListEditor {
  private let workspace: Workspace
  private let project: Project
  private let path: String

  init(_ arguments: Arguments) throws(Failure) {
    let prunes = arguments.operands.first == "prune"
    // A file that only this user ignores may need a word.
    workspace = prunes ? .forWholeProject() : arguments.makeWorkspace()
    project =
      workspace.configuration(forFolder: Path.currentFolder).project
      ?? Project(root: Path.currentFolder)
    path =
      arguments.has(.project) || prunes
      ? try project.writableWordList() : try workspace.wordList(for: .user, file: nil)
  }

  var entries: [WordList.Entry] {
    get throws(Failure) { FileStamp(path) == nil ? [] : try WordList(contentsOf: path).entries }
  }

  func add(_ entries: [WordList.Entry]) throws(Failure) {
    let count = try update { (list) throws(Failure) in try list.add(entries) }
    Console.note("Added \(count.counting("word")) to \(path)")
  }

  func remove(_ words: [String]) throws(Failure) {
    let count = try update { $0.remove(WordSet(words)) }
    Console.note("Removed \(count.counting("word")) from \(path)")
  }

  func `import`(_ sources: [String]) throws(Failure) {
    var entries: [WordList.Entry] = []
    for source in sources {
      let (usable, unusable) = try WordList.importedEntries(from: source)
      entries += usable
      for line in unusable {
        Console.complain("warning: \(source): \"\(line)\" is not one word, and is left out")
      }
    }
    try add(entries)
  }

  func prune() throws(Failure) {
    let words = try wordsInUse()
    // A flagged word is listed so that it stays unused.
    let unused = try entries.filter { !$0.isFlagged && !words.mayUse($0.word) }.map(\.word)
    try Console.write(unused.map { $0.printable + "\n" }.joined())
    try remove(unused)
  }

  /// Returns how many entries `change` added or removed.
  private func update(_ change: (inout WordList) throws(Failure) -> Void) throws(Failure) -> Int {
    var count = 0
    try WordList.update(path) { (list) throws(Failure) in
      let before = Set(list.entries)
      try change(&list)
      let after = Set(list.entries)
      count = max(after.subtracting(before).count, before.subtracting(after).count)
    }
    return count
  }

  /// In the files' texts and names. A file that cannot be read may hold any word, so that is an error.
  private func wordsInUse() throws(Failure) -> RunWords {
    let walk = FileWalk([project.root], workspace: workspace)
    var options = CheckOptions(reportsHints: false)
    options.makesGuesses = false
    let words = Locked(RunWords())
    let skips = WalkResults(of: walk, workspace: workspace, options: options) {
      [options, workspace] file, outcome -> SkipReason? in
      for name in workspace.checkNames(of: file, options: options) {
        words.withLock { $0.add(name.document) }
      }
      switch outcome {
      case .checked(let document): words.withLock { $0.add(document) }
      case .skipped(let reason, _): return reason
      }
      return nil
    }
    let refusal = "not all files could be read, so the list is left as it is"
    try skips.printProblems(refusal: refusal)
    guard !(skips.parts + walk.skipped.map(\.reason)).contains(where: { $0?.isFailure == true })
    else { throw Failure(refusal) }
    return words.withLock { $0 }
  }
}
