import Checking
import TextModel

/// Follows the edits to one document, and says which substitutions are due in what was just typed.
package struct TypingSession: Sendable {
  /// The keys after which a substitution may be due.
  package static let triggers = [" ", "\n", ",", ";", "!", "?", ")", "\"", "'"]

  /// In bytes: about two words. So near the cursor, the model of context lacks the rest of the
  /// sentence, and its findings are held back.
  private static let reachOfUnfinishedText = 14

  private var history = TypingHistory()

  package init() {}

  /// Where the last edit ended, if it was one character typed or deleted.
  package var keystrokeEnd: Int? { history.keystrokeEnd }
  /// What that keystroke typed; empty for a deletion.
  package var lastKey: String { history.lastKey }

  /// `text` has the change made.
  package mutating func record(_ change: Document.Change, in text: LinedText) {
    history.record(change.edit, replacing: change.shortRemoval, in: text)
  }

  /// Ends the keystroke, so that its word is no longer taken for unfinished.
  package mutating func settle() { history.settle() }

  /// `findings`, less any on the word that the last keystroke ended in.
  package func withoutWordBeingTyped(_ findings: [Finding]) -> [Finding] {
    guard let cursor = keystrokeEnd else { return findings }
    // After "doesn'" the word goes on.
    let end = lastKey == "'" || lastKey == "’" ? cursor - lastKey.utf8.count : cursor
    return findings.filter {
      let reach = $0.details.isLearned ? Self.reachOfUnfinishedText : 0
      return $0.range.lowerBound >= cursor + reach || $0.range.upperBound + reach < end
        || $0.code == .language
    }
  }

  /// The substitutions due in what was just typed, with any that the editor dropped before.
  ///
  /// `trigger` is where an editor says that a key was typed. It vouches for the word before it,
  /// even if that word arrived as one edit.
  package mutating func takeSubstitutions(
    in document: CheckedDocument, trigger: Int?, isEnter: Bool = false
  ) -> [TextEdit] {
    let text = document.text
    if let trigger, trigger > 0 {
      // Enter finishes the last word of the line above, but nothing further up.
      let line = text.line(containing: trigger)
      let end = isEnter && line > 0 ? text.range(ofLine: line - 1).upperBound : trigger - 1
      history.extendRun(to: text.token(around: end..<end).lowerBound..<trigger)
    }
    guard let run = history.run, document.allowsRewriting else { return [] }
    let finder = SubstitutionFinder(
      document, traits: TypingTraits(document.settings), refusedWords: history.refusedWords)
    let due = finder.substitutions(in: run, isUnfinished: true).filter {
      let (range, original) = ($0.edit.range, text[$0.edit.range])
      return !history.wasSubstituted(original, at: range.lowerBound) && !history.wasWritten(range)
        && !history.refusedWords.contains(original)
    }
    for substitution in due {
      history.offer(substitution, replacing: text[substitution.edit.range])
    }
    return due.map(\.edit)
  }
}
