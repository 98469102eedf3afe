import LanguageModels
import Syntax
import TextModel

package struct GrammarIssue: Hashable, Sendable {
  /// The name by which the rule is turned off.
  package var rule: String
  /// The source that `correction` replaces.
  package var range: Range<Int>
  package var message: String
  /// Plain text, not yet escaped for its place.
  package var correction: String
}

protocol GrammarRule: Sendable {
  var name: String { get }
  var summary: String { get }
  /// The words at which it can find an issue. No two rules share one.
  var triggers: [UInt32] { get }

  func issue(at word: WordInContext, bigrams: BigramModel) -> GrammarIssue?
}

/// The rules of English that are exact. What it finds in a passage depends on that passage alone.
package struct GrammarChecker: Sendable {
  private static let allRules: [any GrammarRule] = [ArticleRule(), ModalOfRule(), CapitalRule()]

  /// Each rule's name and a one-line summary, and then those of the model's findings.
  package static let rules: [(name: String, summary: String)] =
    [(RepeatedWordRule.name, RepeatedWordRule.summary)] + allRules.map { ($0.name, $0.summary) }
    + LearnedRule.all

  /// The language that the rules are for.
  package static let language = "en"

  private let repeatedWordRule: RepeatedWordRule?
  private let rulesByTrigger: [UInt32: any GrammarRule]
  /// A Bloom filter of the triggers, which spares most words the slower `rulesByTrigger`. A hash's
  /// top six bits pick the element, and its low six the bit.
  private let triggerFilter: [UInt64]

  package init(disabledRules: Set<String>) {
    repeatedWordRule = disabledRules.contains(RepeatedWordRule.name) ? nil : RepeatedWordRule()
    var rulesByTrigger: [UInt32: any GrammarRule] = [:]
    var triggerFilter = [UInt64](repeating: 0, count: 64)
    for rule in Self.allRules where !disabledRules.contains(rule.name) {
      for trigger in Set(rule.triggers) {
        let other = rulesByTrigger.updateValue(rule, forKey: trigger)
        assert(other == nil, "\(rule.name) shares a trigger with \(other?.name ?? "")")
        triggerFilter[Int(trigger >> 26)] |= 1 &<< trigger
      }
    }
    self.rulesByTrigger = rulesByTrigger
    self.triggerFilter = triggerFilter
  }

  /// Ascending, and never overlapping.
  package func issues(in passage: Passage, of chunk: ProseChunk, text: Bytes, bigrams: BigramModel)
    -> [GrammarIssue]
  {
    guard passage.kind != .identifier else { return [] }
    // The quote that closes a string cites nothing.
    let text = passage.kind == .string ? text[0..<passage.range.upperBound] : text
    return chunk.words[passage.words].withUnsafeBufferPointer { words in
      chunk.decodedBytes.withBytes {
        issues(
          among: words, decoded: $0, text: text, isInProse: passage.kind == .prose, bigrams: bigrams
        )
      }
    }
  }

  private func issues(
    among words: UnsafeBufferPointer<Word>, decoded: Bytes, text: Bytes, isInProse: Bool,
    bigrams: BigramModel
  ) -> [GrammarIssue] {
    var issues: [GrammarIssue] = []
    var previous: UInt32 = 0
    for index in words.indices {
      let word = WordInContext(index, among: words, decoded: decoded, text: text)
      let hash = word.hash
      defer { previous = hash }
      let mayTrigger = triggerFilter[Int(hash >> 26)] & (1 &<< hash) != 0
      guard mayTrigger || hash == previous else { continue }
      guard word.standsAlone,
        let issue = hash == previous
          ? repeatedWordRule?.issue(at: word, isInProse: isInProse)
          : rulesByTrigger[hash]?.issue(at: word, bigrams: bigrams),
        !Markup(text: text).cites(issue.range)
      else { continue }
      if issues.last?.range.overlaps(issue.range) == true { issues.removeLast() }
      issues.append(issue)
    }
    return issues
  }
}
