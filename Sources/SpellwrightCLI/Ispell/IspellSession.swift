import Checking
import Configuration
import JSONValue
import Lexicon
import Platform
import Syntax
import TextModel
import Workspace

/// Answers the lines of `ispell -a`, or lists their mistakes as `ispell -l` does.
struct IspellSession {
  /// A word that was learned elsewhere counts here within this time.
  private static let refreshInterval = Duration.seconds(1)

  private let options: IspellOptions
  private let workspace: Workspace
  private var speller: WordSpeller
  private var lastRefresh = ContinuousClock.now
  private var chunk = ProseChunk()
  private var fileType: FileType
  private var isTerse = false
  /// By `@`, `*` and `&`, since the start.
  private var accepted = WordSet()
  /// What `#` is to save.
  private var unsaved: [WordList.Entry] = []

  init(_ options: IspellOptions) throws(Failure) {
    (self.options, fileType) = (options, options.fileType)
    workspace = Workspace(user: UserFolders())
    var settings: JSON = [:]
    if let path = options.personalList, FileStamp(path) != nil {
      let entries = try WordList.importedEntries(from: path).usable
      settings["words"] = JSON(entries.filter { !$0.isFlagged }.map(\.word))
      settings["flagWords"] = JSON(entries.filter(\.isFlagged).map(\.word))
    }
    workspace.withSettings { [settings] in $0.setEditorSettings(settings, source: "-p") }
    speller = Self.makeSpeller(in: workspace, options: options)
    if let problem = speller.problems.first(where: \.isError) { throw Failure(problem.message) }
  }

  private static func makeSpeller(in workspace: Workspace, options: IspellOptions) -> WordSpeller {
    WordSpeller(
      workspace.configuration(forFolder: Path.currentFolder), languages: workspace.languages,
      chosenLanguages: options.languages.isEmpty ? nil : options.languages)
  }

  /// Takes up the settings, word lists and dictionaries that have changed.
  mutating func refresh() throws(Failure) {
    guard .now - lastRefresh > Self.refreshInterval else { return }
    lastRefresh = .now
    workspace.withSettings { $0.refresh() }
    workspace.languages.forget()
    speller = Self.makeSpeller(in: workspace, options: options)
    // The last good settings stand in for broken ones, but without a dictionary all words would pass.
    let ofSettings = workspace.configuration(forFolder: Path.currentFolder).problems
    if let problem = speller.problems.first(where: { $0.isError && !ofSettings.contains($0) }) {
      throw Failure(problem.message)
    }
  }

  /// `line` is without its end.
  mutating func answer(_ line: ArraySlice<UInt8>, into output: inout [UInt8]) {
    guard options.action == .pipe else {
      for case (let range, _?) in verdicts(on: line) {
        output += line.dropFirst(range.lowerBound).prefix(range.count) + [0x0a]
      }
      return
    }
    var argument: String { String(decoding: line.dropFirst(), as: UTF8.self).trimmed }
    switch Unicode.Scalar(line.first ?? 0) {
    case "*": learn(argument)
    case "&": learn(argument.lowercased())
    case "@": accepted.insert(argument)
    case "#": save()
    case "!": isTerse = true
    case "%": isTerse = false
    case "+": fileType = IspellOptions.fileType(named: argument.isEmpty ? "tex" : argument)
    case "-": fileType = .plainText
    case "~": fileType = IspellOptions.fileType(named: argument)
    // Aspell's commands for its own options.
    case "$" where line.starts(with: "$$".utf8): break
    case "^": report(on: line.dropFirst(), firstColumn: 1, into: &output)
    default: report(on: line, firstColumn: 0, into: &output)
    }
  }

  private mutating func verdicts(on line: ArraySlice<UInt8>) -> [WordSpeller.Verdict] {
    speller.verdicts(
      on: Array(line), as: fileType, makesGuesses: options.action == .pipe, chunk: &chunk
    ).map { range, finding in
      (range, finding.flatMap { accepted.accepts($0.details.word) ? nil : $0 })
    }
  }

  /// An offset counts characters, the caret too.
  private mutating func report(
    on line: ArraySlice<UInt8>, firstColumn: Int, into output: inout [UInt8]
  ) {
    var (column, counted) = (firstColumn, line.startIndex)
    for (range, finding) in verdicts(on: line) {
      guard let finding else {
        if !isTerse { output += "*\n".utf8 }
        continue
      }
      let source = finding.range.shifted(by: line.startIndex)
      column += line[counted..<line.startIndex + range.lowerBound].count { $0 & 0xc0 != 0x80 }
      counted = line.startIndex + range.lowerBound
      let word = String(decoding: line[source], as: UTF8.self)
      // The protocol has no way to quote a comma.
      let guesses = finding.guesses.map(\.word).filter { !$0.contains(",") }
      let reply =
        guesses.isEmpty
        ? "# \(word) \(column)"
        : "& \(word) \(guesses.count) \(column): \(guesses.joined(separator: ", "))"
      output += (reply + "\n").utf8
    }
    output.append(0x0a)
  }

  private mutating func learn(_ word: String) {
    guard !word.isEmpty else { return }
    accepted.insert(word)
    unsaved.append(WordList.Entry(word))
  }

  /// A failure must not end the session, and the words stay for the next try.
  private mutating func save() {
    guard !unsaved.isEmpty else { return }
    do {
      let path =
        if let named = options.personalList { named } else {
          try workspace.wordList(for: .user, file: nil)
        }
      try WordList.update(path) { [unsaved] (list) throws(Failure) in
        try list.add(unsaved.filter(\.isStorable))
      }
      unsaved = []
    } catch {
      Console.complain(error.description)
    }
  }
}
