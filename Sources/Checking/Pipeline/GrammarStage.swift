import Configuration
import Grammar
import Suggestions
import Syntax
import TextModel

struct GrammarFinding: Sendable {
  let details: FindingDetails
  var range: Range<Int>
  var passage: Range<Int>

  var pending: PendingFinding { PendingFinding(details, range: range, passage: passage) }
}

/// Finds a passage's mistakes of grammar, by the exact rules and by the model of context.
final class GrammarStage: Sendable {
  private let disabledRules: Set<String>
  private let dismissedPhrases: Set<String>
  private let reportsSure: Bool
  private let reportsLikely: Bool
  private let readsStrings: Bool

  /// Nil if none of its codes is reported.
  init?(_ settings: Settings, codes: [FindingCode]) {
    (reportsSure, reportsLikely) = (codes.contains(.grammar), codes.contains(.unlikelyWord))
    guard reportsSure || reportsLikely else { return nil }
    disabledRules = settings.disabledGrammarRules
    dismissedPhrases = Set(settings.dismissedPhrases.map(Self.normalized))
    readsStrings = settings.checksGrammarInStrings
  }

  func applies(to passage: borrowing Passage) -> Bool {
    passage.words.count > 1
      && (passage.kind == .prose || passage.kind == .comment
        || passage.kind == .string && readsStrings)
  }

  /// False for most passages, and much quicker than `findings`.
  func mayFind(in passage: LabelledPassage, by checker: GrammarChecker, weighs: Bool) -> Bool {
    weighs && (reportsLikely && passage.kind == .prose || checker.passesGate(passage))
      || !checker.issues(in: passage).isEmpty
  }

  /// `rejected` are the ranges of the passage's words that are in no dictionary. Spelling has its
  /// say on those. Unless it `weighs`, only the exact rules run.
  func findings(
    in passage: LabelledPassage, escaping: Escaping, by model: SentenceModel, weighs: Bool,
    rejected: [Range<Int>]
  ) -> (exact: [GrammarFinding], learned: [GrammarFinding]) {
    func finding(_ issue: GrammarIssue, as code: FindingCode, isLearned: Bool) -> GrammarFinding? {
      let phrase = Self.phrase(around: issue.range, in: passage)
      guard code == .grammar ? reportsSure : reportsLikely, !disabledRules.contains(issue.rule),
        !dismissedPhrases.contains(phrase)
      else { return nil }
      let words = passage.chunk.text[issue.range].string.split(whereSeparator: \.isWhitespace)
      let details = FindingDetails(
        code, word: words.joined(separator: " "), message: issue.message,
        guesses: [Guess(word: issue.correction, confidence: 1)], kind: passage.kind,
        escaping: escaping, rule: issue.rule, phrase: phrase, isLearned: isLearned)
      return GrammarFinding(details: details, range: issue.range, passage: passage.range)
    }

    let issues = model.checker.issues(in: passage)
    var learned: [GrammarFinding] = []
    for placed in weighs ? model.sentences(in: passage, forHints: reportsLikely) : [] {
      for proposal in model.proposals(for: placed.sentence, withHints: reportsLikely) {
        var issue = proposal.issue
        issue.range = issue.range.shifted(by: placed.offset)
        // A mistake that is known makes the words beside it look wrong.
        let beside = issue.range.lowerBound - 1..<issue.range.upperBound + 1
        guard !issues.contains(where: { $0.range.touches(beside) }),
          !rejected.contains(where: issue.range.overlaps),
          let found = finding(
            issue, as: proposal.isSure ? .grammar : .unlikelyWord, isLearned: true)
        else { continue }
        learned.append(found)
      }
    }
    return (issues.compactMap { finding($0, as: .grammar, isLearned: false) }, learned)
  }

  /// The words at issue and one on each side, by which a finding is dismissed for good.
  private static func phrase(around range: Range<Int>, in passage: LabelledPassage) -> String {
    let words = passage.chunk.words[passage.words]
    let first = words.partitionPoint { $0.range.upperBound > range.lowerBound }
    let end = words.partitionPoint { $0.range.lowerBound >= range.upperBound }
    let spellings = (first - 1..<end + 1).clamped(to: passage.words).map(passage.chunk.spelling)
    return normalized(spellings.joined(separator: " "))
  }

  private static func normalized(_ phrase: String) -> String {
    phrase.lowercased().replacing("’", with: "'").split(whereSeparator: \.isWhitespace)
      .joined(separator: " ")
  }
}
