import Correction
import Lexicon
import Syntax
import TextModel

/// Weighs candidates against the facts of the whole file.
struct Verdicts: Sendable {
  private struct GuessKey: Hashable {
    var word: String
    var code: FindingCode
    var neighbors: Neighbors
    var languages: [ObjectIdentifier]
  }

  /// Enough for every finding shown, in little memory.
  private static let guessCacheLimit = 10_000

  /// Spares the other findings in a segment from being guessed again at each keystroke.
  private var guessCache: [GuessKey: [Guess]] = [:]

  static func evidence(for suspect: Suspect, counts: WordCounts) -> Suspicion.Evidence {
    var evidence = suspect.evidence
    let facts = suspect.facts(in: counts)
    evidence.occurrences = max(Int(facts.asWord), 1)
    evidence.isPartOfIdentifier = facts.asIdentifier > 0
    return evidence
  }

  /// Nil if the word is best left alone.
  static func code(for suspect: Suspect, counts: WordCounts, rules: Rules) -> FindingCode? {
    if suspect.namedCorrections != nil || rules.audience.mode != nil { return .misspelling }
    switch suspect.suspicion?.verdict(given: evidence(for: suspect, counts: counts)) {
    case .misspelling: return .misspelling
    case .unknownWord, nil: return suspect.kind == .identifier ? nil : .unknownWord
    case .silent: return nil
    }
  }

  static func ranked(_ guesses: [Guess], counts: WordCounts) -> [Guess] {
    Guess.ranked(guesses) { counts[QuickHash.folded($0)].asWord > 0 }
  }

  /// Brings the candidate's report up to date, which is nearly free if nothing has changed.
  mutating func report(
    _ code: FindingCode, for candidate: inout Candidate, counts: WordCounts, rules: Rules
  ) -> Report? {
    guard let suspect = candidate.suspect else { return candidate.report }
    let isCurrent = candidate.report?.code == code
    let guesses = isCurrent ? candidate.guesses : guesses(for: suspect, code: code, rules: rules)
    let usage = guesses.reduce(UInt64(0)) { usage, guess in
      usage << 1 | (counts[QuickHash.folded(guess.word)].asWord > 0 ? 1 : 0)
    }
    if !isCurrent || candidate.guessUsage != usage {
      candidate.guesses = guesses
      candidate.guessUsage = usage
      candidate.report = Report(code, about: suspect, guesses: Self.ranked(guesses, counts: counts))
    }
    return candidate.report
  }

  private mutating func guesses(for suspect: Suspect, code: FindingCode, rules: Rules) -> [Guess] {
    guard rules.audience.wantsGuesses else { return [] }
    let key = GuessKey(
      word: suspect.word, code: code, neighbors: suspect.neighbors,
      languages: suspect.languages.languages.map(ObjectIdentifier.init))
    if let known = guessCache[key] { return known }
    if guessCache.count >= Self.guessCacheLimit { guessCache = [:] }
    let all = suspect.guesses(under: rules, effort: code == .unknownWord ? .quick : .usual)
    // `guessUsage` has a bit for each.
    let guesses = Array(all.prefix(UInt64.bitWidth))
    guessCache[key] = guesses
    return guesses
  }
}
