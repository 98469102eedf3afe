// A half-typed word is not reported. It is held back until the user pauses, saves, or types in
// another document.
extension Server {
  /// A pause this long means that the word is finished.
  private static let holdingTime = Duration.seconds(1)

  func setHoldsWord(_ holdsWord: Bool, in open: OpenDocument) {
    open.holdsWord = holdsWord
    if holdsWord { timers.start(.releaseHeldWords, after: Self.holdingTime) }
  }

  func releaseAllHeldWords() {
    timers.stop(.releaseHeldWords)
    // A check that is not finished would hold its word back later.
    for open in documents.values where open.holdsWord || open.isUnpublished { release(open) }
  }

  func releaseHeldWords(outside current: OpenDocument) {
    // Without the timer nothing is held, so most keystrokes need not visit every document.
    guard timers.isRunning(.releaseHeldWords) else { return }
    timers.stop(.releaseHeldWords)
    for open in documents.values where open.holdsWord && open !== current { release(open) }
  }

  private func release(_ open: OpenDocument) {
    open.holdsWord = false
    open.typing.settle()
    unpublished.push(open)
  }
}
