import LanguageModels
import Platform
import Syntax
import TextModel

/// A mistake that the model suspects, with its fix.
package struct Proposal: Hashable, Sendable {
  /// Its range counts from the sentence's offset.
  package var issue: GrammarIssue
  /// The judge's log odds.
  package var score: Float
  /// Otherwise it is only likely.
  package var isSure: Bool
}

/// The learned model of context. Finding a passage's sentences is cheap; weighing one is not.
package final class SentenceModel: Sendable {
  /// An edit that the network gives a chance, before it is judged.
  package struct Candidate: Sendable {
    package var issue: GrammarIssue
    package var evidence: Evidence
    /// Only then can it be sure, so that `check` finds the same with hints and without.
    package var passedGate: Bool
    fileprivate var tokens: Range<Int>
  }

  /// In tokens. One mistake makes its neighbors look wrong too, so only the best nearby is kept.
  private static let reach = 2
  /// In tokens. Shorter ones are labels, names and cells.
  private static let shortestSentence = 4
  /// In tokens, on each side of a suspect. A tree of code has too many comments to read them whole.
  private static let contextInComments = 4

  package let checker: GrammarChecker
  let network: ClozeNetwork
  private let words: WordTable
  private let judge: Judge
  /// Sentences are read again after an edit nearby, or once a file's language is known. The keys
  /// are 64-bit hashes of the whole question, so that a long book fits.
  private let memo = Memo<Int, [Proposal]>(capacity: 1 << 16)

  /// Nil for a language that has no such model.
  package convenience init?(in pack: LanguagePack, arithmetic: Arithmetic = .fastest)
    throws(Failure)
  {
    guard let network = pack.table(.sentenceNetwork), let words = pack.table(.sentenceWords),
      let gate = pack.table(.sentenceGate), let judge = pack.table(.sentenceJudge),
      let bigrams = pack.bigrams
    else { return nil }
    try self.init(
      network: network, words: words, gate: gate, judge: judge, bigrams: bigrams,
      arithmetic: arithmetic)
  }

  package init(
    network: ByteTable, words: ByteTable, gate: ByteTable, judge: ByteTable, bigrams: BigramModel,
    arithmetic: Arithmetic = .fastest
  ) throws(Failure) {
    self.network = try ClozeNetwork(network, arithmetic: arithmetic)
    self.words = try WordTable(words)
    checker = try GrammarChecker(gate: gate, bigrams: bigrams)
    self.judge = try Judge(judge)
  }

  /// The sentences that are worth weighing: those that pass the gate or, for hints, all of prose.
  package func sentences(in passage: LabelledPassage, forHints: Bool) -> [PlacedSentence] {
    let isProse = passage.kind == .prose
    let forHints = forHints && isProse
    guard let suspects = checker.gate.suspects(in: passage), forHints || !suspects.isEmpty else {
      return []
    }
    let tokens = Tokenizer.tokens(in: passage, table: words, suspects: suspects)
    return Sentence.split(tokens, of: passage.chunk.text, isProse: isProse, table: words) {
      forHints ? $0.entry != nil : $0.isSuspect
    }.filter { $0.sentence.tokens.count >= Self.shortestSentence }
  }

  /// Of the word that follows all of `passage`, which ends within a sentence.
  package func expectation(after passage: LabelledPassage) -> Expectation {
    let tokens = Tokenizer.tokens(in: passage, table: words, suspects: [])
    let last = Sentence.split(tokens, of: passage.chunk.text, isProse: true, table: words) { _ in
      true
    }.last
    return Expectation(
      after: last?.sentence.tokens.map(\.symbol) ?? [], network: network, words: words)
  }

  /// Ascending, and never overlapping.
  package func proposals(for sentence: Sentence, withHints: Bool) -> [Proposal] {
    var hasher = Hasher()
    hasher.combine(sentence)
    hasher.combine(withHints)
    return memo.output(for: hasher.finalize()) {
      weigh(sentence, withHints: withHints && sentence.isProse)
    }
  }

  private func weigh(_ sentence: Sentence, withHints: Bool) -> [Proposal] {
    let sure = judge.sure(inProse: sentence.isProse)
    let judged = candidates(in: sentence, withHints: withHints).map { candidate in
      let score = judge.score(candidate.evidence)
      let isSure = candidate.passedGate && score >= sure
      return (candidate.tokens, Proposal(issue: candidate.issue, score: score, isSure: isSure))
    }
    let ranked = judged.filter { $1.isSure || withHints && $1.score >= judge.likely }
      .sorted { $0.1.isSure != $1.1.isSure ? $0.1.isSure : $0.1.score > $1.1.score }
    var kept: [(tokens: Range<Int>, proposal: Proposal)] = []
    for (tokens, proposal) in ranked {
      let isApart = kept.allSatisfy {
        tokens.lowerBound >= $0.tokens.upperBound + Self.reach
          || $0.tokens.lowerBound >= tokens.upperBound + Self.reach
      }
      if isApart { kept.append((tokens, proposal)) }
    }
    return kept.map(\.proposal).sorted { $0.issue.range.lowerBound < $1.issue.range.lowerBound }
  }

  /// `withHints` is for prose only.
  package func candidates(in sentence: Sentence, withHints: Bool) -> [Candidate] {
    let reading = Reading(
      sentence.tokens.map(\.symbol), end: sentence.isFinished ? .boundary : .cut, network: network)
    if withHints {
      reading.readAll()
    } else if !sentence.isProse, let first = sentence.tokens.firstIndex(where: \.isSuspect),
      let last = sentence.tokens.lastIndex(where: \.isSuspect)
    {
      reading.limit(to: first - Self.contextInComments..<last + 1 + Self.contextInComments)
    }
    let finder = EditFinder(sentence: sentence, reading: reading, table: words)
    let wording = Wording(sentence: sentence, table: words)
    return sentence.tokens.enumerated().filter { withHints || $1.isSuspect }
      .flatMap { index, token in
        finder.edits(atWord: index).map { edit in
          Candidate(
            issue: wording.issue(for: edit),
            evidence: Evidence(for: edit, of: sentence, reading: reading, table: words),
            passedGate: token.isSuspect, tokens: edit.tokens)
        }
      }
  }

  package func score(_ candidate: Candidate) -> Float { judge.score(candidate.evidence) }
}
