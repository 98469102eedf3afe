import Configuration
import Suggestions
import TextModel

/// All that the whole file says about its words.
struct FileWords {
  let counts: WordCounts
  let terms: DocumentTerms
  let style: NationalStyle
  let text: Bytes
}

/// What may become a finding, once the facts of the whole file are weighed.
///
/// Each keystroke visits them all, so each step keeps its last output beside its input. All else
/// that a step reads is fixed: new settings make a new `Scan`.
struct PendingFinding: Sendable {
  /// What the order and spelling of guesses depend on.
  private struct Usage: Equatable {
    var style: NationalStyle
    /// A bit for each guess that the document uses as a word, and for each national twin.
    var guesses: UInt64
  }

  private static let mostGuesses = UInt64.bitWidth / 2

  var range: Range<Int>
  var passage: Range<Int>
  /// Nil for a finding on grammar or language.
  var occurrence: WordOccurrence?
  var isInNativePassage = false

  private var classified: (facts: WordFacts, code: FindingCode?)?
  /// The version of the document's terms that the occurrence was matched with, if it is rare.
  private var termsVersion: UInt32?
  /// `spellings` are those of the guesses and their twins.
  private var searched: (code: FindingCode, guesses: [Guess], spellings: [WordHash])?
  private var described: (usage: Usage?, details: FindingDetails)?

  init(_ occurrence: WordOccurrence, range: Range<Int>, passage: Range<Int>) {
    (self.occurrence, self.range, self.passage) = (occurrence, range, passage)
  }

  /// One that its passage alone settles.
  init(_ details: FindingDetails, range: Range<Int>, passage: Range<Int>) {
    (self.range, self.passage) = (range, passage)
    classified = (WordFacts(), details.code)
    described = (nil, details)
  }

  /// Nil if it is not worth a finding.
  mutating func code(in file: FileWords, under resolved: ResolvedSettings, didWork: inout Bool)
    -> FindingCode?
  {
    if classified == nil { occurrence?.findNearestWord(usesVocabulary: resolved.usesVocabulary) }
    if let facts = occurrence?.facts(in: file.counts, style: file.style), facts != classified?.facts
    {
      classified = (facts, occurrence?.code(given: facts, under: resolved))
      didWork = true
    }
    guard let (facts, code) = classified else { return nil }
    let isRare = code != nil && facts.isRare && occurrence?.isRejected == true
    if termsVersion != (isRare ? file.terms.version(in: file.text) : nil), let occurrence {
      termsVersion = isRare ? file.terms.version(in: file.text) : nil
      let match =
        isRare
        ? file.terms.match(for: occurrence, given: file.counts, in: file.text, under: resolved)
        : nil
      if match != occurrence.nearTerm {
        self.occurrence?.nearTerm = match
        searched = nil
      }
      didWork = true
    }
    return occurrence?.nearTerm?.nearness == .slip ? .misspelling : code
  }

  mutating func details(
    _ code: FindingCode, in file: FileWords, under resolved: ResolvedSettings, didWork: inout Bool
  ) -> FindingDetails? {
    if searched?.code != code, let occurrence {
      let all =
        resolved.options.makesGuesses
        ? occurrence.guesses(under: resolved, effort: code == .unknownWord ? .quick : .usual) : []
      let guesses = Array(all.prefix(Self.mostGuesses))
      let twins = guesses.compactMap { occurrence.languages.national?[$0.word]?.twin }
      searched = (code, guesses, (guesses.map(\.word) + twins).map { WordHash($0) })
      (described, didWork) = (nil, true)
    }
    guard let (_, guesses, spellings) = searched else { return described?.details }
    let usage = Usage(
      style: file.style,
      guesses: spellings.reduce(0) { $0 << 1 | (file.counts[$1].asWord > 0 ? 1 : 0) })
    if described?.usage != usage, let occurrence {
      let ranked = file.counts.ranked(
        occurrence.respelled(guesses, in: file.style, counts: file.counts))
      described = (usage, FindingDetails(code, about: occurrence, guesses: ranked))
    }
    return described?.details
  }
}
