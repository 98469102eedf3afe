internal import Lexicon
internal import Platform

// Learned and ignored words.
extension SpellChecker {
  /// Accepts `word` in calls that pass the tag, until it is closed.
  public func ignoreWord(_ word: String, inSpellDocumentWithTag tag: DocumentTag) {
    documents.withLock { $0[tag, default: DocumentState()].ignoredWords.insert(word) }
  }

  /// Accepts `word` for good, in any letter case. It is on disk when this returns.
  public func learnWord(_ word: String) throws(SpellCheckerError) {
    try changeWords { (list) throws(Failure) in try list.add([WordList.Entry(word)]) }
  }

  /// Takes `word` off the learned words, if it is among them. It is off the disk when this returns.
  public func unlearnWord(_ word: String) throws(SpellCheckerError) {
    try changeWords { $0.remove(WordSet([word])) }
  }

  /// Whether `word` was learned, by this program or by another with the same storage.
  public func hasLearnedWord(_ word: String) -> Bool {
    !currentConfiguration.scopes(thatLearned: word).isEmpty
  }

  private func changeWords(_ change: (inout WordList) throws(Failure) -> Void)
    throws(SpellCheckerError)
  {
    do {
      try workspace.updateWordList(at: workspace.wordList(for: .user, file: nil), change)
    } catch {
      throw .cannotStoreWord(error.description)
    }
  }
}
