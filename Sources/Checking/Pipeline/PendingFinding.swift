import Configuration
import Suggestions

/// What may become a finding, once the facts of the whole file are weighed.
///
/// Each keystroke visits them all, so each step keeps its last output beside its input. All else
/// that a step reads is fixed: new settings make a new `Scan`.
struct PendingFinding: Sendable {
  var range: Range<Int>
  var passage: Range<Int>
  /// Nil for a finding on grammar or language.
  var occurrence: WordOccurrence?
  var isInNativePassage = false

  private var classified: (facts: WordFacts, code: FindingCode?)?
  private var searched: (code: FindingCode, guesses: [Guess])?
  /// The guesses in the file's spelling, which depends on which of them it uses.
  private var respelled: (style: NationalStyle, usedGuesses: UInt64, guesses: [Guess])?
  /// `usedGuesses` has a bit for each guess that the document uses as a word.
  private var described: (usedGuesses: UInt64, details: FindingDetails)?

  init(_ occurrence: WordOccurrence, range: Range<Int>, passage: Range<Int>) {
    (self.occurrence, self.range, self.passage) = (occurrence, range, passage)
  }

  /// One that its passage alone settles.
  init(_ details: FindingDetails, range: Range<Int>, passage: Range<Int>) {
    (self.range, self.passage) = (range, passage)
    classified = (WordFacts(), details.code)
    described = (0, details)
  }

  /// Nil if it is not reported.
  mutating func code(
    given counts: WordCounts, style: NationalStyle, under resolved: ResolvedSettings,
    didWork: inout Bool
  )
    -> FindingCode?
  {
    if let facts = occurrence?.facts(in: counts, style: style), facts != classified?.facts {
      let code = occurrence?.code(given: facts, under: resolved)
      classified = (facts, code.flatMap { resolved.reportedCodes.contains($0) ? $0 : nil })
      didWork = true
    }
    return classified?.code
  }

  mutating func details(
    _ code: FindingCode, given counts: WordCounts, style: NationalStyle,
    under resolved: ResolvedSettings,
    didWork: inout Bool
  ) -> FindingDetails? {
    if searched?.code != code, let occurrence {
      let all =
        resolved.options.makesGuesses
        ? occurrence.guesses(under: resolved, effort: code == .unknownWord ? .quick : .usual) : []
      searched = (code, Array(all.prefix(UInt64.bitWidth)))
      (respelled, didWork) = (nil, true)
    }
    guard let found = searched?.guesses else { return described?.details }
    func usage(of guesses: [Guess]) -> UInt64 {
      guesses.reduce(0) { $0 << 1 | (counts.uses($1.word) ? 1 : 0) }
    }
    let usedOfFound = usage(of: found)
    if respelled?.style != style || respelled?.usedGuesses != usedOfFound, let occurrence {
      let guesses = occurrence.respelled(found, in: style, counts: counts)
      // Nearly always they are the same, and then need no second look.
      (respelled, described) = ((style, usedOfFound, guesses == found ? [] : guesses), nil)
    }
    let changed = respelled?.guesses ?? []
    let (guesses, used) = changed.isEmpty ? (found, usedOfFound) : (changed, usage(of: changed))
    if described?.usedGuesses != used, let occurrence {
      described = (used, FindingDetails(code, about: occurrence, guesses: counts.ranked(guesses)))
    }
    return described?.details
  }
}
