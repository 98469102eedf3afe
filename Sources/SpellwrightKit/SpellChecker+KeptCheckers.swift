internal import Checking
internal import Lexicon
internal import TextModel

// Callers ask about one text again and again, as they step through it or as it is typed. So the last
// one is kept, and only what differs from it is read.
extension SpellChecker {
  /// Ready to check `text`. It is taken out of `documents`, so that changing it copies nothing.
  func takeChecker(_ kind: CheckKind, for text: String, language: String?, tag: DocumentTag?)
    -> IncrementalChecker
  {
    var checker =
      documents.withLock { $0[tag]?.checkers.removeValue(forKey: kind) } ?? makeChecker(kind)
    checker.replaceText(with: text)
    let configuration = currentConfiguration
    // After an error the dictionary is looked for again: it may have been installed since.
    if checker.configuration !== configuration || !checker.result.problems.isEmpty {
      checker.reconfigure(configuration)
    }
    let codes = language.map { [$0] }
    if checker.document.chosenLanguages != codes { checker.setLanguages(codes) }
    checker.setIgnoredWords(documents.withLock { $0[tag]?.ignoredWords } ?? WordSet())
    return checker
  }

  /// Keeps a checker that is done, and gives its result. A missing dictionary is an error, or every
  /// word would seem to be right.
  func keep(_ checker: IncrementalChecker, as kind: CheckKind, tag: DocumentTag?)
    throws(SpellCheckerError) -> CheckedDocument
  {
    documents.withLock { $0[tag, default: DocumentState()].checkers[kind] = checker }
    let document = checker.result
    if let problem = document.problems.first(where: \.isError) {
      throw .cannotCheck(problem.message)
    }
    return document
  }

  private func makeChecker(_ kind: CheckKind) -> IncrementalChecker {
    var options = CheckOptions()
    (options.reportsEveryRejectedWord, options.expectsEdits) = (true, true)
    options.trustsOnlyDictionary = mode == .dictionaryOnly
    switch kind {
    case .lookUp: options.makesGuesses = false
    case .request(let withGrammar):
      (options.checksGrammar, options.typingSupport) = (withGrammar, .all)
    }
    return workspace.makeChecker(
      for: Document(LinedText(""), as: fileType.syntax), options: options)
  }
}
