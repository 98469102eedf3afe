/// What the caller of a check needs of it, beyond the user's settings.
package struct CheckOptions: Sendable {
  /// When links, dates and the places where typing may be rewritten are looked for.
  package enum TypingSupport: Sendable { case none, asSettingsSay, all }

  /// Findings whose severity is `hint`.
  package var reportsHints = true
  /// For a caller that asks what is a word. Nothing is then excused as a name or as foreign.
  package var reportsEveryRejectedWord = false
  /// No technical term passes, and every run of letters is a word.
  package var trustsOnlyDictionary = false
  /// Without them, findings are bare places, and grammar is not checked.
  package var makesGuesses = true
  package var checksGrammar = true
  /// The model of context is left for the caller to run; see `IncrementalChecker.nextWeighing`.
  package var defersWeighing = false
  /// The text is kept in small segments, which makes the first check slower and the next quick.
  package var expectsEdits = false
  /// How many may share the first reading of a long text, in a check with no deadline.
  package var threads = 1
  package var honorsCheckScope = false
  package var findingLimit = Int.max
  package var typingSupport = TypingSupport.none

  package init(reportsHints: Bool = true) { self.reportsHints = reportsHints }

  /// For a text that someone is writing.
  package static var interactive: CheckOptions {
    var options = CheckOptions()
    options.expectsEdits = true
    options.honorsCheckScope = true
    // An editor slows down long before this, and nobody reads so many.
    options.findingLimit = 10_000
    options.typingSupport = .asSettingsSay
    return options
  }
}
