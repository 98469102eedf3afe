import Configuration
import Dispatch
import Platform
import SpellwrightKit
import TestSupport
import Testing
import Workspace

private func makeChecker(
  fileType: SpellChecker.FileType = .plainText, mode: SpellChecker.Mode = .standard
) -> SpellChecker {
  let user = UserFolders(environment: ["XDG_CACHE_HOME": Repository.cacheHome])
  return SpellChecker(Workspace(user: user), fileType: fileType, mode: mode)
}

struct LibraryTests {
  let checker = makeChecker()

  @Test func theWordGameRefusesEachWayWithItsOwnMessage() throws {
    var game = WordGame(root: "silkworm")
    let replies = try ["milk", "Milk", "mills", "wkrm", "worms"].map { try game.submit($0) }
    #expect(
      replies == [
        nil, "You have used that word already.", "You cannot spell that from \"silkworm\".",
        "That is not a word.", nil,
      ])
  }

  @Test func theDocsShowTheWordGameAsItIsCompiled() throws {
    let texts = try ["Tests/LibraryTests/WordGame.swift", "docs/library.md"].map {
      try File.read("\(Repository.root)/\($0)", limit: .max)
    }
    #expect(texts[1].firstRange(of: texts[0]) != nil)
  }

  @Test func misspellingsAreFoundInUTF16WithWrapAndRange() throws {
    let text = "😀 smal and xqzjk"
    #expect(try checker.rangeOfMisspelledWord(in: text) == 3..<7)
    #expect(try checker.rangeOfMisspelledWord(in: text, startingAt: 7) == 12..<17)
    #expect(try checker.rangeOfMisspelledWord(in: text, range: 0..<11, startingAt: 8) == nil)
    #expect(
      try checker.rangeOfMisspelledWord(in: text, range: 0..<11, startingAt: 8, wrap: true) == 3..<7
    )
    #expect(
      try checker.rangeOfMisspelledWord(in: text, range: text.startIndex..<text.endIndex).map {
        text[$0]
      } == "smal")
    #expect(try checker.rangeOfMisspelledWord(in: "schön wunderbarr", language: "de") == 6..<16)
  }

  @Test(arguments: [-1..<2, 1..<3, 0..<99, Int.min..<Int.max]) func aBadRangeIsAnError(
    range: Range<Int>
  ) {
    #expect(throws: SpellCheckerError.invalidRange) {
      try checker.guesses(forWordRange: range, in: "😀 smal")
    }
  }

  @Test func indicesOfALongerStringAreAnError() {
    let longer = "a much longer string"
    #expect(throws: SpellCheckerError.invalidRange) {
      try checker.guesses(forWordRange: longer.startIndex..<longer.endIndex, in: "ab")
    }
  }

  @Test func aMissingLanguageIsAnError() {
    #expect(checker.availableLanguages.contains("en_US"))
    #expect(throws: SpellCheckerError.self) {
      try checker.rangeOfMisspelledWord(in: "ord", language: "sv")
    }
  }

  @Test(arguments: ["namespace", "getUsrName", "XQZJK"]) func dictionaryOnlyModeKnowsNoJargon(
    word: String
  ) throws {
    #expect(try checker.rangeOfMisspelledWord(in: word) == nil)
    #expect(try makeChecker(mode: .dictionaryOnly).rangeOfMisspelledWord(in: word) != nil)
  }

  @Test func ignoredWordsBelongToTheirTag() throws {
    let (tag, other) = (checker.uniqueSpellDocumentTag(), checker.uniqueSpellDocumentTag())
    checker.ignoreWord("smal", inSpellDocumentWithTag: tag)
    #expect(
      try [tag, other].map {
        try checker.rangeOfMisspelledWord(in: "smal", inSpellDocumentWithTag: $0)
      } == [nil, 0..<4])
    checker.closeSpellDocument(withTag: tag)
    #expect(try checker.rangeOfMisspelledWord(in: "smal", inSpellDocumentWithTag: tag) == 0..<4)
  }

  @Test func learnedWordsAreSharedAndSafeFromManyTasks() async throws {
    let folder = try ScratchFolder()
    let (one, two) = (
      SpellChecker(storage: .folder(folder.path)), SpellChecker(storage: .folder(folder.path))
    )
    let words = "abcdefgh".map { "zorblat\($0)" }
    try await withThrowingTaskGroup(of: Void.self) { group in
      for word in words {
        group.addTask {
          try one.learnWord(word)
          #expect(try two.rangeOfMisspelledWord(in: word) == nil)
        }
      }
      try await group.waitForAll()
    }
    try two.unlearnWord(words[0])
    #expect(words.filter(one.hasLearnedWord) == Array(words.dropFirst()))
  }

  @Test func guessesCompletionsAndSpacing() throws {
    #expect(try checker.guesses(forWordRange: 3..<10, in: "We Recieve it").first == "Receive")
    #expect(
      try checker.completions(forPartialWordRange: 15..<17, in: "Thank you very mu").first == "much"
    )
    #expect(try checker.smartInsert("big", replacing: 4..<4, in: "the dog") == ("", " "))
    #expect(try checker.smartDeleteRange(forProposedRange: 4..<7, in: "the big dog") == 3..<7)
    #expect(try checker.smartDeleteRange(forProposedRange: 0..<3, in: "big dog") == 0..<4)
  }

  @Test func requestCheckingGivesTheTypesAskedFor() async throws {
    let text = "😀 We recieve an letter -- \"(c)\" at https://example.com."
    let results = try await checker.requestChecking(
      of: text, types: .all, replacements: ["(c)": "©"])
    #expect(
      results.map(\.type) == [
        .spelling, .correction, .grammar, .dash, .quote, .replacement, .quote, .link,
      ])
    #expect(
      results.map { $0.replacements.first ?? $0.url } == [
        "receive", "receive", "a", "—", "“", "©", "”", "https://example.com",
      ])
    #expect(results[0].range == 6..<13)
    #expect(results[0].range(in: text).map { text[$0] } == "recieve")
    #expect(
      try await checker.requestChecking(of: text, range: 13..<30, types: [.spelling, .dash]).map(
        \.type) == [.dash])
  }

  @Test func requestCheckingAfterAnEditGivesWhatAFreshCheckerDoes() async throws {
    let filler = String(repeating: "Here are some good words to read.\n\n", count: 40)
    var text = "We recieve an letter.\n\n\(filler)It is more then that: https://example.com\n"
    for (old, new) in [("", ""), ("an letter", "a \"leter\""), ("We", "😀 we"), ("then", "than")] {
      if !old.isEmpty { text.replace(old, with: new) }
      for types in [TextCheckingTypes.all, .spelling] {
        let fresh = try await makeChecker().requestChecking(of: text, types: types)
        #expect(try await checker.requestChecking(of: text, types: types) == fresh)
        #expect(!fresh.isEmpty)
      }
    }
  }

  /// The task runs on an executor that cancels it when it first comes back for more time, which is
  /// after its first slice of work.
  @Test func requestCheckingCanBeCancelledInMidCheck() async throws {
    final class Canceller: TaskExecutor {
      let state = Locked<(turns: Int, task: Task<[TextCheckingResult], any Error>?)>((0, nil))
      let queue = DispatchQueue(label: "turns")

      func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        queue.async { [self] in
          let (turns, task) = state.withLock { state in
            state.turns += 1
            return state
          }
          if turns == 3 { task?.cancel() }
          job.runSynchronously(on: asUnownedTaskExecutor())
        }
      }
    }
    _ = try checker.rangeOfMisspelledWord(in: "loaded")
    let (canceller, text) = (Canceller(), String(repeating: "Some good words.\n\n", count: 200_000))
    let task = canceller.state.withLock { [checker] state in
      let task = Task(executorPreference: canceller) { try await checker.requestChecking(of: text) }
      state.task = task
      return task
    }
    await #expect(throws: CancellationError.self) { try await task.value }
    #expect(canceller.state.withLock(\.turns) == 3)
  }

  @Test func requestCheckingWaitsForALanguageThatIsNotLoadedYet() async throws {
    let folder = try ScratchFolder(["xx.aff": "", "xx.dic": "1\napple\n"])
    try folder.write("{\"dictionaryPaths\": [\".\"]}", to: "config.json")
    let results = try await SpellChecker(storage: .folder(folder.path))
      .requestChecking(of: "apple aplpe", language: "xx")
    #expect(results.map(\.replacements) == [["apple"]])
  }

  @Test(arguments: [
    ("markdown", "Use `recieve` to «recieve» it."),
    ("swift", "let recieve = 1 // We «recieve» it."),
    ("LaTeX", "We \\ref{recieve} and «recieve» it."), ("html", "<p class=recieve>We «recieve» it"),
  ])
  func textIsReadAsItsFileType(languageID: String, marked: String) async throws {
    let checker = makeChecker(fileType: try #require(SpellChecker.FileType(languageID: languageID)))
    let text = marked.filter { !"«»".contains($0) }
    let start = marked.prefix { $0 != "«" }.utf16.count
    #expect(try checker.rangeOfMisspelledWord(in: text) == start..<start + 7)
    #expect(try await checker.requestChecking(of: text).map(\.range) == [start..<start + 7])
  }

  @Test func aFileTypeIsFoundByNameOrIsNil() {
    #expect(SpellChecker.FileType(fileName: "src/Main.RS")?.name == "rust")
    #expect(SpellChecker.FileType(fileName: "README.md") == .markdown)
    #expect(SpellChecker.FileType(fileName: "a.xyzzy") == nil)
    #expect(SpellChecker.FileType(languageID: "xyzzy") == nil)
    #expect(
      SpellChecker.FileType.all.allSatisfy { SpellChecker.FileType(languageID: $0.name) == $0 })
  }

  @Test(arguments: [("python", "# We recieve \"it\" now."), ("latex", "We say \"it\" -- now.")])
  func noSubstitutionBreaksCodeOrMarkup(languageID: String, text: String) async throws {
    let checker = makeChecker(fileType: try #require(SpellChecker.FileType(languageID: languageID)))
    #expect(try await checker.requestChecking(of: text, types: .substitutions) == [])
  }
}
