import Checking
import Configuration
import Lexicon
import Platform
import TextModel
import Workspace

/// The state of a review, apart from the screen. Each accepted change is on disk at once.
struct ReviewSession {
  /// A file's text, or with `checkFileNames` its name or that of a folder above it.
  struct Part {
    let shownPath: String
    let document: CheckedDocument
    let isName: Bool
    let findings: [LocatedFinding]
  }

  /// What undo goes back to.
  private struct Position {
    var fileIndex = -1
    var parts: [Part] = []
    var partIndex = 0
    /// The part's findings that start before this are dealt with.
    var offset = 0
    var ignoredWords = WordSet()
    var changeCount = 0
    var learnedCount = 0
  }

  private enum Effect {
    case none
    case rewrote(path: String, from: [UInt8], to: [UInt8])
    case learned(word: String, list: String)
  }

  private let workspace: Workspace
  private let files: [FileWalk.Entry]
  private let options: CheckOptions
  private var position = Position()
  private var history: [(Position, Effect)] = []
  private(set) var problems: [Problem] = []

  init(files: [FileWalk.Entry], workspace: Workspace, options: CheckOptions) {
    self.files = files
    self.workspace = workspace
    self.options = options
  }

  var summary: String {
    "Made \(position.changeCount.counting("change")) and learned \(position.learnedCount.counting("word"))."
  }

  var progress: String { "file \(position.fileIndex + 1) of \(files.count)" }

  /// The finding to decide on, moving on to later files as needed. Nil when there are no more.
  mutating func current() -> (part: Part, found: LocatedFinding)? {
    while true {
      if let part {
        if let found = part.findings.first(where: isOpen) { return (part, found) }
        (position.partIndex, position.offset) = (position.partIndex + 1, 0)
      } else {
        guard position.fileIndex + 1 < files.count else { return nil }
        (position.fileIndex, position.partIndex, position.offset) = (position.fileIndex + 1, 0, 0)
        reload()
      }
    }
  }

  private var part: Part? { position.parts.dropFirst(position.partIndex).first }

  private func isOpen(_ found: LocatedFinding) -> Bool {
    found.finding.range.lowerBound >= position.offset
      && !position.ignoredWords.accepts(found.finding.word)
  }

  mutating func skip(_ finding: Finding) {
    history.append((position, .none))
    position.offset = finding.range.lowerBound + 1
  }

  mutating func ignore(_ finding: Finding) {
    history.append((position, .none))
    position.ignoredWords.insert(finding.wordToLearn)
  }

  mutating func learn(_ finding: Finding, scope: WordScope) throws(Failure) {
    let list = try workspace.wordList(for: scope, file: files[position.fileIndex].path)
    try workspace.updateWordList(at: list) { (words) throws(Failure) in
      try words.add([WordList.Entry(finding.wordToLearn)])
    }
    history.append((position, .learned(word: finding.wordToLearn, list: list)))
    position.learnedCount += 1
    position.offset = finding.range.lowerBound + 1
    reload()
  }

  /// `edits` are ascending, and one of them mends `finding`.
  mutating func apply(_ edits: [TextEdit], for finding: Finding) throws(Failure) {
    guard let part else { return }
    guard !part.isName else { throw Failure("Nothing is renamed here.") }
    guard !part.document.isTranscoded else {
      throw Failure("This file is in UTF-16, which is not rewritten.")
    }
    let old = part.document.text.bytes
    let (path, new) = (files[position.fileIndex].path, old.applying(edits))
    do {
      try File.replace(path, expecting: old, with: new)
    } catch {
      reload()
      throw error
    }
    history.append((position, .rewrote(path: path, from: old, to: new)))
    position.changeCount += edits.count
    let growth = edits.filter { $0.range.lowerBound <= finding.range.lowerBound }.reduce(0) {
      $0 + $1.growth
    }
    position.offset = finding.range.upperBound + growth
    reload()
  }

  mutating func undo() throws(Failure) {
    guard let (earlier, effect) = history.last else { throw Failure("There is nothing to undo.") }
    switch effect {
    case .none: break
    case .rewrote(let path, let old, let new): try File.replace(path, expecting: new, with: old)
    case .learned(let word, let list):
      try workspace.updateWordList(at: list) { $0.remove(WordSet([word])) }
    }
    history.removeLast()
    position = earlier
  }

  private mutating func reload() {
    let file = files[position.fileIndex]
    let outcome = workspace.check(file, options: options)
    problems += outcome.problems(of: file).filter { !problems.contains($0) }
    position.parts = workspace.checkNames(of: file, options: options).map { name in
      var findings = LocatedFinding.locate(name.misspellings, in: name.document)
      for index in findings.indices { findings[index].isInName = true }
      return Part(
        shownPath: name.shownPath, document: name.document, isName: true, findings: findings)
    }
    guard case .checked(let document) = outcome else { return }
    let findings = LocatedFinding.all(in: document).filter {
      options.shows($0.finding, in: document)
    }
    position.parts.append(
      Part(shownPath: file.shownPath, document: document, isName: false, findings: findings))
  }
}
